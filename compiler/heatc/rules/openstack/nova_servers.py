"""A server's name, metadata, tags and scheduler hints, and the groups that servers are put in."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.addresses import parse_address
from heatc.rules.openstack.networking import SERVER
from heatc.rules.openstack.nova_formats import (
    LONGEST_TEXT,
    NOVA_KEY,
    key_faults,
    name_faults,
    too_long,
)
from heatc.rules.rule import Finding, resource_rule

_GROUP = "OS::Nova::ServerGroup"
_LONGEST_TAG = 60
_MOST_TAGS = 50
_HINTS_WITH_IDS = {"group": "server group", "different_host": "server", "same_host": "server"}


@resource_rule("server-name-invalid", SERVER, _GROUP, severity="error")
def name_invalid(resource: ResourceView) -> Iterator[Finding]:
    """A name is too long, has a character that cannot be printed, or has a space at an end."""
    yield from name_faults(resource["name"], "the name")
    yield from name_faults(resource["availability_zone"], "the availability zone")


@resource_rule("server-metadata-invalid", SERVER, severity="error")
def metadata_invalid(server: ResourceView) -> Iterator[Finding]:
    """A server's `metadata` has a key that Nova does not allow, or a value that is too long."""
    yield from key_faults(server["metadata"], "`metadata`", NOVA_KEY)
    for key, value in server["metadata"].entries():
        if value.size_in_bytes is not None:
            yield from too_long(value, f"`{key}` in `metadata`")
        elif (length := len(json.dumps(value.data))) > LONGEST_TEXT:
            yield Finding(
                value,
                f"`{key}` in `metadata` has {length:,} characters as the JSON that Heat sends, "
                f"and at most {LONGEST_TEXT} are allowed",
                "spread it over several keys, or pass it in `user_data`",
            )


@resource_rule("server-tag-invalid", SERVER, severity="error")
def tag_invalid(server: ResourceView) -> Iterator[Finding]:
    """A server has too many tags, or one that is empty, too long, or has a comma or a slash."""
    tags = server["tags"]
    if (count := tags.length or 0) > _MOST_TAGS:
        yield Finding(tags.key, f"there are {count:,} tags, and at most {_MOST_TAGS} are allowed")
    for tag in tags:
        if tag.text == "":
            yield Finding(tag, "a tag cannot be empty")
    for tag in (*tags, *(entry["tag"] for entry in server["networks"])):
        yield from too_long(tag, "the tag", _LONGEST_TAG)
        if found := re.search("[,/]", tag.text or ""):
            yield Finding(tag, f"the tag `{tag}` cannot have `{found[0]}`")


def _is_not_an_id(value: ValueView) -> bool:
    """Nova takes a UUID in any case, with or without its dashes, braces and `urn:uuid:`."""
    if value.text is None:
        return False
    return not re.fullmatch("[0-9a-fA-F]{32}", re.sub("urn:|uuid:|[-{}]", "", value.text))


@resource_rule("server-hint-invalid", SERVER, severity="error")
def hint_invalid(server: ResourceView) -> Iterator[Finding]:
    """A scheduler hint does not have the form that Nova wants."""
    hints = server["scheduler_hints"]
    for name, thing in _HINTS_WITH_IDS.items():
        # The API checks `same_host` only where it is a list.
        values = [*hints[name]] if name == "same_host" else [hints[name], *hints[name]]
        for value in filter(_is_not_an_id, values):
            given = "an empty text" if value.is_unset else f"`{value}`"
            yield Finding(
                value,
                f"the hint `{name}` takes the id of a {thing}, but is given {given}",
                "leave the hint out when there is none"
                if value.is_unset
                else "Heat looks up no names in hints; use `get_resource` or the id",
            )
    near, size = hints["build_near_host_ip"], hints["cidr"]
    if near.text is not None and parse_address(near.text) is None:
        yield Finding(near, f"the hint `build_near_host_ip` takes an IP address, not `{near}`")
    if size.text is not None and not re.match("/[0-9a-f.:]+$", size.text):
        yield Finding(size, f"the hint `cidr` takes a prefix length such as `/24`, not `{size}`")


@resource_rule("server-group-without-policy", _GROUP, severity="error")
def group_without_policy(group: ResourceView) -> Iterator[Finding]:
    """A server group has an empty list of policies."""
    if group["policies"].data == []:
        help = "name a policy, or leave `policies` out for `anti-affinity`"
        yield Finding(group["policies"], "`policies` cannot be empty", help)


@resource_rule("server-group-rule-invalid", _GROUP, severity="error")
def group_rule_invalid(group: ResourceView) -> Iterator[Finding]:
    """`max_server_per_host` is below 1, or is given with a policy other than `anti-affinity`."""
    # Heat sends only the first policy.
    most, policy = group["rules"]["max_server_per_host"], group["policies"][0]
    if most.is_set and policy.text not in (None, "anti-affinity"):
        message = f"`max_server_per_host` goes only with `anti-affinity`, not with `{policy}`"
        yield Finding(most.key, message, "remove `rules`, or change the policy")
    elif isinstance(most.data, (int, float)) and most.data < 1:
        yield Finding(most, f"`max_server_per_host` is {most}, and must be at least 1")
