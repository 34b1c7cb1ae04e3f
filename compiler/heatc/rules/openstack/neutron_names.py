"""The names, descriptions and tags that Neutron refuses."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.clashes import repeats
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.rule import Finding, note, resource_rule


def _types(*names: str) -> tuple[str, ...]:
    return tuple(f"OS::Neutron::{name}" for name in names)


_TAGGED = _types("Net", "ProviderNet", "Subnet", "SubnetPool", "Port", "Router")
_NAMED = _TAGGED + _types("Trunk", "QoSPolicy", "Segment", "AddressScope", "MeteringLabel")
_LONGEST = 255
# By type, where it is not the usual.
_LONGEST_DESCRIPTION = {"OS::Neutron::MeteringLabel": 1024}
_MOST_TAGS = 50
# Unicode's categories. Unassigned characters are refused too, but which they are differs by cloud.
_UNPRINTABLE = ("Cc", "Cf", "Co", "Cs", "Zl", "Zp")
_LAST_CHARACTER = "\ufffe"


def _fault_in_name(name: str) -> str | None:
    # Neutron's pattern lets one final newline through.
    name = name.removesuffix("\n")
    for character in name:
        if character > _LAST_CHARACTER or unicodedata.category(character) in _UNPRINTABLE:
            return f"cannot hold the character U+{ord(character):04X}"
    return "cannot start or end with a space" if name != name.strip() else None


@resource_rule("neutron-text-invalid", *_NAMED, severity="error")
def neutron_text_invalid(resource: ResourceView) -> Iterator[Finding]:
    """A name or a description is too long, or a name has a character that Neutron refuses."""
    longest = _LONGEST_DESCRIPTION.get(resource.type_name, _LONGEST)
    for key, most in (("name", _LONGEST), ("description", longest)):
        value = sent(resource, key)
        text = value.text or ""
        if len(text) > most:
            yield Finding(value, f"`{key}` has {len(text)} characters, and Neutron allows {most}")
        elif key == "name" and (fault := _fault_in_name(text)):
            yield Finding(value, f"a name in Neutron {fault}")


@resource_rule("neutron-tags-invalid", *_TAGGED, severity="error")
def neutron_tags_invalid(resource: ResourceView) -> Iterator[Finding]:
    """A tag is too long or is listed twice, or there are too many."""
    tags = resource["tags"]
    if (tags.length or 0) > _MOST_TAGS:
        yield Finding(tags.key, f"there are {tags.length} tags, and Neutron allows {_MOST_TAGS}")
    for tag in tags:
        if (tag.length or 0) > _LONGEST:
            yield Finding(tag, f"a tag has {tag.length} characters, and Neutron allows {_LONGEST}")
    for tag, first in repeats(tags, lambda one: one.identity):
        message = f"the tag `{tag}` is listed twice"
        yield Finding(tag, message, "remove one", [note("first here", first)])
