"""Volume types, with their QoS specs and their encryption."""

from __future__ import annotations

import unicodedata
from collections.abc import Hashable, Iterator

from heatc.diagnostics.wording import did_you_mean
from heatc.model.value_views import Spot, ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.cinder_attachments import IS_TRUE, VOLUME_TYPE
from heatc.rules.openstack.cinder_volumes import too_long_when_trimmed
from heatc.rules.openstack.nova_formats import Alphabet, key_faults, shown, too_long, value_faults
from heatc.rules.rule import Finding, note, resource_rule

_QOS = "OS::Cinder::QoSSpecs"
_ASSOCIATION = "OS::Cinder::QoSAssociation"
_ENCRYPTION = "OS::Cinder::EncryptedVolumeType"
_SPEC_KEY = Alphabet("-_:.")
_CONSUMERS = ("front-end", "back-end", "both")


@resource_rule("volume-type-value-invalid", VOLUME_TYPE, severity="error")
def value_invalid(kind: ResourceView) -> Iterator[Finding]:
    """A volume type has a name, a description or metadata that Cinder refuses."""
    name, description, specs = kind["name"], kind["description"], kind["metadata"]
    if name.text is not None and not name.text.strip():
        yield Finding(name, "the name of a volume type cannot be blank")
    yield from too_long_when_trimmed(name, "the name")
    yield from too_long(description, "the description")
    for character in (description.text or "").removesuffix("\n"):
        if unicodedata.category(character) == "Cc":
            message = f"the description of a volume type cannot have {shown(character)}"
            yield Finding(description, message, "write it on one line, or fold it with `>`")
            break
    yield from key_faults(specs, "`metadata`", _SPEC_KEY)
    yield from value_faults(specs, "`metadata`", also="null")
    if specs["multiattach"].text == specs["cacheable"].text == IS_TRUE:
        message = "a volume type cannot be both `multiattach` and `cacheable`"
        yield Finding(specs["cacheable"].key, message)


@resource_rule("volume-qos-invalid", _QOS, severity="error")
def qos_invalid(qos: ResourceView) -> Iterator[Finding]:
    """QoS specs have a value that is no short string, or a `consumer` that Cinder does not know."""
    yield from value_faults(qos["specs"], "`specs`", also="null")
    consumer = qos["specs"]["consumer"]
    if consumer.text and consumer.text not in _CONSUMERS:
        help = did_you_mean(consumer.text, _CONSUMERS, else_list=True)
        yield Finding(consumer, f"Cinder has no consumer `{consumer}`", help)


def _are_in_order(one: ResourceView, other: ResourceView) -> bool:
    """Cinder looks for a clash before it writes, so two requests at once may both get through."""
    return one.waits_for(other) or other.waits_for(one)


@index(VOLUME_TYPE, _QOS)
def _by_name(resource: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    if resource["name"].is_set:
        yield (resource.type_name, resource["name"].identity), resource["name"].spot


@resource_rule("volume-type-name-twice", VOLUME_TYPE, _QOS, severity="error")
def name_twice(resource: ResourceView) -> Iterator[Finding]:
    """Two volume types, or two QoS specs, have the same name."""
    name = resource["name"]
    first = next(resource.find(_by_name, (resource.type_name, name.identity)), None)
    if first is not None and first.resource != resource:
        yield Finding(
            name,
            f"`{first.resource.address}` has the `name` `{name}` too",
            "give each its own; in a group, put `%index%` in it",
            [note("it is first used here", first.item)],
            certain=_are_in_order(resource, first.resource),
        )


def _types_set_by(setter: ResourceView) -> list[ValueView]:
    return [kind for kind in (setter["volume_type"], *setter["volume_types"]) if kind.is_set]


@index(_ASSOCIATION, _ENCRYPTION)
def _setters_by_type(setter: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    for kind in _types_set_by(setter):
        yield (setter.type_name, kind.identity), kind.spot


def _have_different_specs(one: ResourceView, other: ResourceView) -> bool:
    ours, theirs = (each.referent(each["qos_specs"], _QOS) for each in (one, other))
    if ours is None or theirs is None:
        return False
    return ours != theirs and not (ours.is_external and theirs.is_external)


@resource_rule("volume-type-set-twice", _ASSOCIATION, _ENCRYPTION, severity="error")
def set_twice(setter: ResourceView) -> Iterator[Finding]:
    """A volume type is given two QoS specs, or is given encryption twice."""
    what = "encryption" if setter.is_a(_ENCRYPTION) else "QoS specs"
    for kind in _types_set_by(setter):
        first = next(setter.find(_setters_by_type, (setter.type_name, kind.identity)), None)
        if first is None or first.resource == setter:
            continue
        if setter.is_a(_ENCRYPTION) or _have_different_specs(setter, first.resource):
            yield Finding(
                kind,
                f"the volume type `{kind}` gets its {what} from `{first.resource.address}` already",
                "merge the two, or make a volume type for each",
                [note("it is first named here", first.item)],
                certain=_are_in_order(setter, first.resource),
            )
