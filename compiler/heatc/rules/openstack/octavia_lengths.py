"""The longest texts that Octavia's API takes. No operator can change them."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.openstack import octavia_parts as parts
from heatc.rules.rule import Finding, resource_rule

LONGEST_TEXT = 255
_OTHER_LIMITS = {"provider": 64, "flavor_data": 4096, "availability_zone_data": 4096}
# The properties that have a limit. That of a list holds for each of its members.
_LIMITED = {
    parts.LOAD_BALANCER: ("name", "description", "provider"),
    parts.LISTENER: ("name", "description", "default_tls_container_ref", "sni_container_refs"),
    parts.POOL: ("name", "description", "session_persistence.cookie_name"),
    parts.MEMBER: ("tags",),
    parts.POLICY: ("name", "description"),
    parts.L7_RULE: ("key", "value"),
    parts.FLAVOR: ("name", "description"),
    parts.ZONE: ("name", "description"),
    parts.FLAVOR_PROFILE: ("name", "provider_name", "flavor_data"),
    parts.ZONE_PROFILE: ("name", "provider_name", "availability_zone_data"),
}


def _texts_at(resource: ResourceView, path: str) -> Iterator[tuple[str, ValueView]]:
    value = resource.properties
    for step in path.split("."):
        value = value[step]
    yield f"`{path}`", value
    yield from ((f"a member of `{path}`", member) for member in value)


@resource_rule("octavia-text-too-long", *_LIMITED, severity="error")
def text_too_long(resource: ResourceView) -> Iterator[Finding]:
    """A text is longer than Octavia takes."""
    for path in _LIMITED[resource.type_name]:
        limit = _OTHER_LIMITS.get(path, LONGEST_TEXT)
        for what, value in _texts_at(resource, path):
            if (value.length or 0) > limit and value.text is not None:
                yield Finding(
                    value,
                    f"{what} has {value.length:,} characters, which is more than Octavia takes",
                    f"shorten it to {limit:,}",
                )
