"""What Neutron refuses in security groups. Their rules are in `neutron_security_rules`."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.openstack.networking import PORT, SERVER
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.openstack.routing import new_resource
from heatc.rules.openstack.security_rules import GROUP, RULE, rules_of
from heatc.rules.rule import Finding, note, resource_rule

_LONGEST_TEXT = 255


@resource_rule("security-group-name-reserved", GROUP, severity="error")
def name_reserved(group: ResourceView) -> Iterator[Finding]:
    """A security group is named `default` in other letter case."""
    name = group["name"]
    # Heat itself refuses the name in small letters.
    if name.text not in (None, "default") and (name.text or "").lower() == "default":
        yield Finding(
            name,
            f"a security group cannot be named `{name}`: Neutron keeps `default`, in any case",
            "choose another name",
        )


@resource_rule("security-group-text-too-long", GROUP, RULE, severity="error")
def text_too_long(owner: ResourceView) -> Iterator[Finding]:
    """The name or the description of a security group or of a rule is too long."""
    texts = [rule.fields["description"] for rule in rules_of(owner)]
    if owner.is_a(GROUP):
        texts += (owner["name"], owner["description"])
    for text in texts:
        if (text.length or 0) > _LONGEST_TEXT:
            yield Finding(
                text, f"this has {text.length} characters, and Neutron allows {_LONGEST_TEXT}"
            )


@resource_rule("security-group-mixed-state", PORT, SERVER, severity="error")
def mixed_state(owner: ResourceView) -> Iterator[Finding]:
    """A port has both stateful and stateless security groups."""
    given = sent(owner, "security_groups")
    groups = [group for one in given if (group := new_resource(owner, one, GROUP)) is not None]
    stateless = next((one for one in groups if one["stateful"].flag is False), None)
    if stateless is None:
        return
    stateful = next((one for one in groups if one["stateful"].flag), None)
    other = stateful or next((one for one in groups if one["stateful"].is_unset), None)
    if other is None:
        return
    # A server's groups go only on the ports that are made for it.
    has_port = owner.is_a(PORT) or any(
        entry["network"].is_set or entry["subnet"].is_set for entry in owner["networks"]
    )
    # A project can have its groups stateless by default.
    state = "is stateful" if stateful else "is stateful by default"
    yield Finding(
        given,
        f"`{stateless.name}` is stateless and `{other.name}` {state}; a port cannot have both",
        "give all of the groups the same `stateful`",
        [note("stateless", stateless["stateful"]), note("stateful", other)],
        certain=has_port and stateful is not None,
    )
