"""Names and ids that the cloud lacks, has twice, or has already."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple

from heatc.catalog.inventory import Inventory
from heatc.diagnostics.wording import Remedy, advise, closest, listing, suggest
from heatc.ir import nodes
from heatc.model.stack_views import WholeStack
from heatc.model.views import ResourceView
from heatc.rules.addresses import parse_address
from heatc.rules.cloud.name_uses import Use, kinds_of_parameter, uses_in
from heatc.rules.cloud.things import (
    GROUP_KIND,
    KINDS,
    Kind,
    all_of,
    folded,
    id_of,
    look_up,
    makers_of,
    name_of,
    sure_maker,
)
from heatc.rules.rule import Finding, note, resource_rule, stack_rule

_UUID = re.compile("[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_MOST_LISTED = 8
_MOST_COMPARED = 2500


class _Fault(NamedTuple):
    code: Literal["missing-in-cloud", "ambiguous-name"]
    finding: Finding
    # Set if the cloud has nothing like it, so that the finding has no help yet.
    is_absent: bool = False


def _nearest(cloud: Inventory, kind: Kind, text: str, own_only: bool) -> str:
    things = all_of(cloud, kind) or ()
    if own_only:
        things = [one for one in things if one.project_id in ("", cloud.contents.project.id)]
    spelt = id_of if _UUID.fullmatch(text) else name_of
    names = sorted({spelt(one) for one in things} - {"", text})
    if not names or len(names) > _MOST_COMPARED:
        return "" if things else "it has none that this project can use"
    by_case = {folded(name): name for name in names}
    near = [by_case[one] for one in difflib.get_close_matches(folded(text[:200]), by_case, 3, 0.6)]
    if near:
        if len(near) == 1:
            return suggest(closest(text, near, likeness=0))
        return f"did you mean {listing(near, 'or')}?"
    return "" if spelt is id_of else f"it has {listing(names, most=_MOST_LISTED)}"


def _in_snapshot(cloud: Inventory, use: Use, text: str) -> _Fault | None:
    """What is wrong with a name or an id, if the stack itself makes nothing of that name."""
    kind, value = use.kind, use.value
    exact, loose = look_up(cloud, kind, text, own_only=use.own_only)
    if any(folded(id_of(one)) == folded(text) != folded(name_of(one)) for one in loose):
        return None
    if exact and id_of(exact[0]) == text:
        return None
    if exact and (use.ids_only or not kind.takes_names):
        message = f"`{value}` is the {kind.noun}'s name, and only its id works here"
        return _Fault("missing-in-cloud", Finding(value, message, suggest(id_of(exact[0]))))
    if len(exact) > 1:
        message = f"the cloud has {len(exact)} of that name, so `{value}` names no one {kind.noun}"
        help = f"give the id of one: {listing([*map(id_of, exact)], 'or', 3)}"
        return _Fault("ambiguous-name", Finding(value, message, help))
    if exact:
        return None
    if loose and kind.may_ignore_case and kind.takes_names and not use.own_only:
        message = f"the cloud has the {kind.noun} `{value}` only if its database ignores case"
        found = Finding(value, message, suggest(name_of(loose[0])), certain=False)
        return _Fault("missing-in-cloud", found)
    # An administrator can use other projects' servers and volumes, which no snapshot lists.
    is_hidden = not kind.takes_names and cloud.may_be_administrator and _UUID.fullmatch(text)
    message = f"the cloud has no {kind.noun} `{value}`"
    return _Fault(
        "missing-in-cloud", Finding(value, message, certain=not is_hidden), is_absent=True
    )


def _with_help(cloud: Inventory, fault: _Fault, use: Use, text: str) -> Finding:
    """The search for near names is slow, so it waits until a fault is sure to be reported."""
    if not fault.is_absent:
        return fault.finding
    return fault.finding._replace(help=cloud.once(_nearest, use.kind, text, use.own_only))


def _is_left_to_others(use: Use, text: str) -> bool:
    """Whether it is no plain name, or has a form that a rule without a snapshot reports."""
    match use.kind.field:
        case "compute_zones":
            return ":" in text  # An administrator may add a host and a node.
        case "security_groups":
            return text == "default"  # Neutron makes it when it is first needed.
        case "floating_ips":
            return use.ids_only and parse_address(text) is not None
        case "server_groups":
            return not _UUID.fullmatch(text)
        case _:
            return False


def _is_looked_for_first(cloud: Inventory, resource: ResourceView, use: Use) -> bool:
    """Heat checks a constraint before the create, unless the property refers to a resource."""
    declared = resource.declared
    if cloud.contents.resource_types is None or not use.is_constrained:
        return False
    if declared is None or declared.properties is None:
        return False
    written = nodes.follow(declared.properties, (use.top,))[0]
    return not any(
        isinstance(one, nodes.GetAttr | nodes.GetResource) for one in nodes.walk(written)
    )


def _may_be_made_outside(asker: ResourceView, stack_address: str, kind: Kind, text: str) -> bool:
    """What a nested stack names is looked for when its turn comes, so a parent can make it."""
    makers = makers_of(asker, kind, text) if stack_address else ()
    return any(not maker.address.startswith(f"{stack_address}/") for maker in makers)


def _fault_of(cloud: Inventory, resource: ResourceView, use: Use, text: str) -> _Fault | None:
    fault = _in_snapshot(cloud, use, text)
    sure = sure_maker(resource, use.kind, text)
    if fault is None:
        return _second_of_its_name(cloud, resource, use, sure)
    is_absent = not look_up(cloud, use.kind, text).exact
    makers = list(islice(makers_of(resource, use.kind, text), 2))
    is_early = _is_looked_for_first(cloud, resource, use)
    if is_early and not _may_be_made_outside(resource, resource.stack_address, use.kind, text):
        if sure and is_absent:
            message = f"Heat looks for the {use.kind.noun} `{use.value}` before it makes anything"
            help = "refer to it with `get_resource`"
            related = [note(f"`{sure.address}` would make it", sure)]
            return _Fault(fault.code, Finding(use.value, message, help, related))
        return fault if resource.sees_everything or not resource.stack_address else None
    if is_absent and sure and len(makers) == 1 and not resource.waits_for(sure):
        message = f"`{sure.address}` makes the {use.kind.noun} `{use.value}`, but may come later"
        help = "refer to it with `get_resource`, or add a `depends_on`"
        ours, theirs = resource.meets(sure)
        if ours == resource and not theirs.waits_for(ours):
            help = advise(help, Remedy("wait", ours.name, theirs.name))
        found = Finding(use.value, message, help, [note("it is made here", sure)], False)
        return _Fault(fault.code, found)
    if is_absent and (makers or not (resource.sees_everything or _UUID.fullmatch(text))):
        return None
    # What is deployed already is looked for again only if a constraint says so.
    if not use.is_constrained and not cloud.is_new(resource.address):
        return fault._replace(finding=fault.finding._replace(certain=False))
    return fault


def _second_of_its_name(
    cloud: Inventory, resource: ResourceView, use: Use, maker: ResourceView | None
) -> _Fault | None:
    """The cloud has one of that name, and the stack makes another before it looks."""
    exact = look_up(cloud, use.kind, use.value.text or "", own_only=use.own_only).exact
    if not exact or id_of(exact[0]) == use.value.text or cloud.may_own(id_of(exact[0])):
        return None
    if maker is not None and use.kind.field not in _UNIQUE.values():
        message = (
            f"the cloud has the {use.kind.noun} `{use.value}`, and `{maker.address}` makes another"
        )
        help = "refer to the new one with `get_resource`, or give it another name"
        # Heat may have put the id in the place of any other name while there was only one.
        certain = use.kind is GROUP_KIND and use.own_only and resource.waits_for(maker)
        found = Finding(use.value, message, help, [note("it is made here", maker)], certain)
        return _Fault("ambiguous-name", found)
    return None


def _is_a_checked_parameter(resource: ResourceView, use: Use) -> bool:
    """Whether the fault is reported at a parameter, which Heat checks first."""
    stack = resource.stack
    for name, parameter in stack.template.parameters.items() if not stack.address else ():
        if use.kind in kinds_of_parameter(parameter.schema):
            value = stack.parameter(name)
            if value is not None and value.identity == use.value.identity:
                return True
    return False


def _is_known(cloud: Inventory, use: Use) -> bool:
    """A project with no security group has no list of them, but still can name none of its own."""
    if all_of(cloud, use.kind) is not None:
        return True
    groups = (cloud.contents.network_quotas or {}).get("security_group")
    has_none = groups is not None and groups.used == 0
    return use.own_only and has_none and not _UUID.fullmatch(use.value.text or "")


def _in_properties(resource: ResourceView, code: str) -> Iterator[Finding]:
    cloud = resource.snapshot
    for use in uses_in(resource) if cloud else ():
        assert cloud is not None
        if not _is_known(cloud, use) or not (text := use.value.text):
            continue
        fault = None if _is_left_to_others(use, text) else _fault_of(cloud, resource, use, text)
        if fault is None or fault.code != code:
            continue
        plain = Use(use.kind, use.value)
        if not (_in_snapshot(cloud, plain, text) and _is_a_checked_parameter(resource, use)):
            yield _with_help(cloud, fault, use, text)


@resource_rule("missing-in-cloud", severity="error")
def missing_in_properties(resource: ResourceView) -> Iterator[Finding]:
    """A property names something that the cloud lacks."""
    return _in_properties(resource, "missing-in-cloud")


@resource_rule("ambiguous-name", severity="error")
def ambiguous_in_properties(resource: ResourceView) -> Iterator[Finding]:
    """A property has a name that several things in the cloud share."""
    return _in_properties(resource, "ambiguous-name")


@resource_rule("missing-in-cloud", severity="error", always=True)
def missing_external(resource: ResourceView) -> Iterator[Finding]:
    """An `external_id` is not that of anything in the cloud."""
    cloud, given = resource.snapshot, resource.external_id
    if cloud is None or resource.type is None or not resource.is_external or not given.text:
        return
    made = resource.type.facts.get("ref")
    kind = KINDS.get(made.get("id", "")) if isinstance(made, dict) else None
    if kind is not None and all_of(cloud, kind) is not None:
        use = Use(kind, given, ids_only=True)
        if fault := _in_snapshot(cloud, use, given.text):
            yield _with_help(cloud, fault, use, given.text)


def _empty(cloud: Inventory, use: Use) -> _Fault | None:
    """A parameter's constraint looks for an empty name too, and a thing without a name would do."""
    field, extensions = use.kind.field, cloud.contents.network_extensions or ()
    # Without the extension, Neutron ignores an empty filter.
    is_sought = field in ("images", "flavors") or (
        field in ("networks", "subnets", "routers") and "empty-string-filtering" in extensions
    )
    if not is_sought or look_up(cloud, use.kind, "").exact:
        return None
    message = f"the value is empty, and the cloud has no {use.kind.noun} with an empty name"
    help = "give it a value, or remove the `custom_constraint`"
    return _Fault("missing-in-cloud", Finding(use.value, message, help))


def _in_parameters(whole: WholeStack, code: str) -> Iterator[Finding]:
    cloud, seen = whole.snapshot, set[tuple[Kind, str]]()
    holders = {one.address: one for one in whole.resources() if one.holds_stack}
    for stack, situation in whole.stacks_made():
        for name, parameter in stack.template.parameters.items():
            for kind in kinds_of_parameter(parameter.schema):
                value = stack.parameter(name)
                if cloud is None or value is None or all_of(cloud, kind) is None:
                    continue
                text, use = value.text, Use(kind, value)
                if text is None or (kind, text) in seen or _is_left_to_others(use, text):
                    continue
                fault = _in_snapshot(cloud, use, text) if text else _empty(cloud, use)
                if fault is None or fault.code != code:
                    continue
                if stack.address and _may_be_made_first(holders.get(stack.address), kind, text):
                    continue
                seen |= {(kind, text)} if situation.certain else set()
                related = [note(f"the parameter `{name}` must name one", parameter.span)]
                at = value.spot._replace(situation=situation)
                yield _with_help(cloud, fault, use, text)._replace(at=at, related=related)


def _may_be_made_first(holder: ResourceView | None, kind: Kind, text: str) -> bool:
    if holder is None or not holder.sees_everything:
        return True
    return _may_be_made_outside(holder, holder.address, kind, text)


@stack_rule("missing-in-cloud", severity="error")
def missing_in_parameters(whole: WholeStack) -> Iterator[Finding]:
    """A parameter with a custom constraint names something that the cloud lacks."""
    return _in_parameters(whole, "missing-in-cloud")


@stack_rule("ambiguous-name", severity="error")
def ambiguous_in_parameters(whole: WholeStack) -> Iterator[Finding]:
    """A parameter with a custom constraint has a name that several things in the cloud share."""
    return _in_parameters(whole, "ambiguous-name")


# The types of which no two can have one name, each with the snapshot's list of them.
_UNIQUE = {
    "OS::Nova::KeyPair": "key_pairs",
    "OS::Nova::Flavor": "flavors",
    "OS::Cinder::VolumeType": "volume_types",
    "OS::Octavia::Flavor": "load_balancer_flavors",
    "OS::Octavia::AvailabilityZone": "load_balancer_zones",
}


@resource_rule("name-taken", *_UNIQUE, severity="error")
def name_taken(resource: ResourceView) -> Iterator[Finding]:
    """The cloud has something of this name already, and allows only one."""
    cloud = resource.snapshot
    kind = next(one for one in KINDS.values() if resource.type_name in one.makers)
    if cloud is None or not resource["user"].is_unset:
        return
    for key, spelt in (("name", name_of), ("flavorid", id_of)):
        value = resource[key]
        for thing in chain(*look_up(cloud, kind, value.text)) if value.text else ():
            if folded(spelt(thing)) != folded(value.text or ""):
                continue
            message = f"the cloud has a {kind.noun} with the `{key}` `{spelt(thing)}` already"
            if not cloud.may_own(id_of(thing)):
                help = "choose another; if this stack made it, name the stack with `--stack`"
            elif resource.address in cloud.replaced:
                help = "give the replacement another, since it is made before the old one goes"
            else:
                continue
            # Whether case tells two names apart is up to the database.
            yield Finding(value, message, help, certain=spelt(thing) == value.text)
