"""Names that Nova lets only one key pair, flavor or aggregate have."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot, ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.rule import Finding, note, resource_rule

_KEY_PAIR = "OS::Nova::KeyPair"
_FLAVOR = "OS::Nova::Flavor"
_AGGREGATE = "OS::Nova::HostAggregate"


def _unique_values(resource: ResourceView) -> Iterator[tuple[Hashable, str, ValueView]]:
    """Each value that must be unique: its key in the index, its property's name, and itself."""
    owner = None
    if resource.is_a(_KEY_PAIR) and not resource["user"].is_unset:
        if not resource["user"].is_set:
            return
        owner = resource["user"].identity
    for name in ("name", "flavorid"):
        text = resource[name].text
        if text and (name, text) != ("flavorid", "auto"):
            yield (resource.type_name, owner, name, text.lower()), name, resource[name]


@index(_KEY_PAIR, _FLAVOR, _AGGREGATE)
def _by_name(resource: ResourceView) -> Iterator[tuple[Hashable, tuple[str | None, Spot]]]:
    for key, _, value in _unique_values(resource):
        yield key, (value.text, value.spot)


def _taken(resource: ResourceView) -> Iterator[Finding]:
    for key, name, value in _unique_values(resource):
        first = next(resource.find(_by_name, key), None)
        if first is not None and first.resource != resource:
            text, spot = first.item
            # Whether case tells two names apart is up to the database. MySQL's default ignores it.
            is_same = text == value.text
            yield Finding(
                value,
                f"`{first.resource.address}` has the `{name}` `{value}` too"
                + ("" if is_same else ", but for its case"),
                "give each its own; in a group, put `%index%` in it",
                [note("it is first used here", spot)],
                certain=is_same,
            )
            return


@resource_rule("key-pair-name-twice", _KEY_PAIR, severity="error")
def key_pair_name_twice(key_pair: ResourceView) -> Iterator[Finding]:
    """Two key pairs of one user have the same name."""
    return _taken(key_pair)


@resource_rule("flavor-name-twice", _FLAVOR, severity="error")
def flavor_name_twice(flavor: ResourceView) -> Iterator[Finding]:
    """Two flavors have the same name or id."""
    return _taken(flavor)


@resource_rule("aggregate-name-twice", _AGGREGATE, severity="error")
def aggregate_name_twice(aggregate: ResourceView) -> Iterator[Finding]:
    """Two host aggregates have the same name."""
    return _taken(aggregate)
