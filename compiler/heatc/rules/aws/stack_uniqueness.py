"""One name, one item of a list or one tag key, used twice."""

from __future__ import annotations

import functools
from collections.abc import Hashable, Iterator, Sequence

from heatc.catalog.aws_uniqueness import uniqueness_of
from heatc.diagnostics.wording import listing
from heatc.model.outlines import has_gap
from heatc.model.value_views import Spot, ValueView
from heatc.model.views import Index, ResourceView
from heatc.rules.clashes import repeats
from heatc.rules.rule import Finding, note, resource_rule

_LONGEST_TAG_KEY = 128
_LONGEST_TAG_VALUE = 256
# Services that are known to refuse a tag past the usual limits. The others' limits vary.
_STRICT_ABOUT_TAGS = tuple(
    f"AWS::{service}::"
    for service in ("ApiGateway", "AutoScaling", "DynamoDB", "EC2", "ECS", "IAM", "RDS", "S3")
)


def _identifier(resource: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    """What tells the resource from others of its type, and where, if all of that is given."""
    identities = []
    for name in uniqueness_of(resource.type_name).identifier:
        value = resource[name.removesuffix("?")]
        if value.identity is None and not (name.endswith("?") and value.is_unset):
            return
        identities.append(value.identity)
    yield tuple(identities), value.spot


@functools.cache
def _by_identifier(type_name: str) -> Index[Spot]:
    return Index([type_name], _identifier)


@resource_rule("physical-name-twice", severity="error")
def physical_name_twice(resource: ResourceView) -> Iterator[Finding]:
    """Two resources of one type have the same physical name."""
    facts = uniqueness_of(resource.type_name)
    for key, spot in _identifier(resource) if facts.identifier else ():
        first = next(resource.find(_by_identifier(resource.type_name), key), None)
        if first is None or first.resource == resource:
            continue
        names = [name.removesuffix("?") for name in facts.identifier]
        same = listing([name for name in names if not resource[name].is_unset])
        yield Finding(
            spot,
            f"`{first.resource.address}` has the same {same} as `{resource.address}`",
            "" if facts.is_refused_twice else "one of the two fails, or overwrites the other",
            [note("it is first used here", first.item)],
            certain=facts.is_refused_twice,
        )


def _at(value: ValueView, path: Sequence[str]) -> Iterator[ValueView]:
    if value.is_unset:
        return
    if not path:
        yield value
        return
    for member in value if path[0] == "*" else [value[path[0]]]:
        yield from _at(member, path[1:])


def _identity(item: ValueView, keys: Sequence[str]) -> Hashable:
    identities = tuple(part.identity for part in [item[key] for key in keys] or [item])
    return None if None in identities else identities


@resource_rule("item-twice", severity="error")
def item_twice(resource: ResourceView) -> Iterator[Finding]:
    """A list whose items must differ has one twice."""
    facts = uniqueness_of(resource.type_name)
    for path, keys, most in facts.lists:
        for items in _at(resource.properties, path) if most is None else ():
            for item, first in repeats(items, functools.partial(_identity, keys=keys)):
                what = f"an item with this {listing(keys)}" if keys else "this item"
                yield Finding(
                    item[keys[0]] if keys else item,
                    f"`{path[-1]}` already has {what}",
                    related=[note("the first one", first)],
                    certain=facts.is_schema_enforced,
                )


def _known_end(arn: ValueView) -> str | None:
    """The whole text, or else what follows its last colon."""
    end = arn.outline.rpartition(":")[2]
    return arn.literal or (None if has_gap(end) else end)


@resource_rule("too-many-different-items", "AWS::CloudWatch::Alarm", severity="error")
def too_many_different_items(resource: ResourceView) -> Iterator[Finding]:
    """A list has more different items than its service takes."""
    for path, _, most in uniqueness_of(resource.type_name).lists:
        for items in _at(resource.properties, path):
            # Only known ends of texts, and ids of different resources, are certain to differ.
            different = {resource.source_of(one) or _known_end(one) for one in items} - {None}
            if most is not None and len(different) > most:
                message = f"`{path[-1]}` has {len(different)} different items, and may have {most}"
                yield Finding(items.key, message)


def _tags(resource: ResourceView) -> ValueView | None:
    """None for a type whose `Tags` may be anything, such as a custom resource."""
    has_tags = resource.type is not None and "Tags" in resource.type.properties.get("fields", ())
    return resource["Tags"] if has_tags else None


@resource_rule("tag-key-twice", severity="error")
def tag_key_twice(resource: ResourceView) -> Iterator[Finding]:
    """A resource has two tags with the same key."""
    if (tags := _tags(resource)) is None:
        return
    ignores_case = resource.is_a("AWS::IAM::Role", "AWS::IAM::User")

    def identity(key: ValueView) -> Hashable:
        return key.literal.lower() if ignores_case and key.literal else key.identity

    for tag, first in repeats(tags, lambda one: identity(one["Key"])):
        is_same = tag["Key"].identity == first["Key"].identity
        yield Finding(
            tag["Key"],
            "an earlier tag has the same key" + ("" if is_same else ", as IAM ignores its case"),
            related=[note("the earlier tag", first["Key"])],
            # Many services keep the last one.
            certain=resource.type_name.startswith("AWS::IAM::"),
        )


@resource_rule("tag-not-allowed", severity="error")
def tag_not_allowed(resource: ResourceView) -> Iterator[Finding]:
    """A tag's key is reserved for AWS, or its key or its value is too long."""
    if (tags := _tags(resource)) is None:
        return
    is_certain = resource.type_name.startswith(_STRICT_ABOUT_TAGS)
    pairs = [(tag["Key"].literal or "", tag["Key"], tag["Value"]) for tag in tags]
    for key, place, value in (*pairs, *((key, one, one) for key, one in tags.entries())):
        if key.startswith("aws:"):
            message = "a tag's key cannot start with `aws:`, which is reserved"
            yield Finding(place, message, certain=is_certain)
        elif len(key) > _LONGEST_TAG_KEY:
            message = f"a tag's key may have at most {_LONGEST_TAG_KEY} characters"
            yield Finding(place, message, certain=is_certain)
        elif (value.length or 0) > _LONGEST_TAG_VALUE and value.literal:
            message = f"a tag's value may have at most {_LONGEST_TAG_VALUE} characters"
            yield Finding(value, message, certain=is_certain)
