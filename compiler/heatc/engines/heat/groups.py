"""Resources that generate a stack of members: groups, chains and scaling groups."""

from __future__ import annotations

import contextlib
import copy
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from heatc import lean
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.wording import did_you_mean
from heatc.engines.heat import group_references as handles
from heatc.engines.heat.member_functions import reparsed
from heatc.intrinsics import logic, shapes
from heatc.intrinsics.operation import is_failure
from heatc.ir import types
from heatc.ir.environment import RegistryEntry
from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.program import EACH, Edge, Resource, Stack, address_in
from heatc.ir.values import (
    OMIT,
    OPEN,
    Container,
    Unknown,
    Value,
    make_list,
    make_map,
    shapes_of,
    unknowns,
    witness,
)
from heatc.model.records import Place, ResourceInstance, Traced, World
from heatc.passes.typecheck.context import Context, Handle
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.nesting import inner_place
from heatc.passes.typecheck.options import Abort
from heatc.passes.typecheck.references import CloudHandle, OpaqueHandle
from heatc.passes.typecheck.resources import create_member

_REPARSED = ("OS::Heat::ResourceGroup", "OS::Heat::ResourceChain", "OS::Heat::AutoScalingGroup")
_ENOUGH_TO_TELL = 20
# Where more members of a list or a map than this are still to come, the index is put into all of
# them at once, at run time.
_MOST_FILLED_SINGLY = 100
_SCALED = "OS::Heat::ScaledResource"
_LAUNCH_CONFIGURATION = "AWS::AutoScaling::LaunchConfiguration"


@lean.dataclass(frozen=True)
class _Member:
    type_name: Traced
    properties: Traced
    metadata: Value = None


class SharedValues:
    """By id, the lists and maps that need no work for any member, so that each is searched once."""

    def __init__(self) -> None:
        self.without_functions: dict[int, Value] = {}
        self.without_placeholder: dict[str | None, dict[int, Value]] = defaultdict(dict)


class _Group:
    """One group as it is being expanded. `properties` have been conformed to its schema."""

    def __init__(
        self,
        engine: Engine,
        context: Context,
        definition: ResourceInstance,
        group_type: ResourceType,
        shared: SharedValues,
    ) -> None:
        self.context = context
        self.definition = definition
        self.resource = definition.resource
        self.type = group_type
        self.engine = engine
        self.shared = shared
        self.written = definition.given
        self.span = self.resource.span
        self.running = context.session.options.groups.get(self.resource.address)

    def get(self, holder: Value, name: str, otherwise: Value = None) -> Value:
        holder = logic.members_of(holder)
        if isinstance(holder, dict):
            return logic.otherwise(holder.get(name, OMIT), otherwise)
        return self.context.apply(Op.SELECT, (holder, [name], "exact", otherwise), self.span)

    def property(self, name: str, otherwise: Value = None) -> Value:
        return self.get(self.resource.properties, name, otherwise)

    def numbered(self, count: Value, skipped: Value) -> Value:
        if self.running and self.running.as_it_is:
            return sorted(self.running.members, key=lambda name: (len(name), name))
        return self.context.apply(Op.NAMES, (count, skipped), self.span)

    def expand(
        self, handle: handles.GroupHandle, names: Value, member: Callable[[Value], _Member]
    ) -> Handle:
        """Make each member; or, if their names are Unknown, one that stands for all."""
        context, resource, session = self.context, self.resource, self.context.session
        if is_failure(names):
            return Handle(resource)
        place = inner_place(context, self.definition)
        if self.type.is_a("OS::Heat::InstanceGroup"):
            scaled = RegistryEntry(_SCALED, "AWS::EC2::Instance", self.span)
            place = place._replace(registry=place.registry.with_entry(scaled))
        handle.names = names
        resource.stack = Stack()
        late = not isinstance(names, list)
        listed = names if isinstance(names, list) else [EACH]
        if late:
            resource.stack.members = names
            context = handle.any_member(context)
        elif not names:
            context.depends_on_values()
            if self.type.name in ("OS::Heat::ResourceGroup", "OS::Heat::AutoScalingGroup"):
                self.find_secrets(place, member)
        smallest = session.options.limits.resources
        for name in listed:
            count_before = session.resource_count
            written = member(
                Unknown(Op.MEMBER, (resource.address,), types.STRING) if late else name
            )
            made, handle.members[name] = self.create(context, place, name, written)
            self.definition.members.append(made)
            smallest = min(smallest, session.resource_count - count_before)
            if not late and len(handle.members) >= _ENOUGH_TO_TELL:
                # Refuse now what would be refused after making a great many members.
                to_come = smallest * (len(listed) - len(handle.members))
                if session.resource_count + to_come > session.options.limits.resources:
                    raise Abort(
                        session.options.limits, "resources", self.span, "the number of resources"
                    )
            resource.stack.resources.append(made.resource)
            if session.for_other_values and self.type.name != "OS::Heat::ResourceChain":
                break
        return OpaqueHandle(resource) if session.for_other_values else handle

    def create(
        self, context: Context, place: Place, name: str, written: _Member
    ) -> tuple[ResourceInstance, Handle]:
        address = address_in(self.resource.address, name)
        inner = Resource(name, address, "", self.span, metadata=written.metadata)
        own = copy.copy(context)
        own.failures, own.edges = [], None
        properties = written.properties
        if self.type.name in _REPARSED:
            generated = place._replace(situation=place.situation._replace(certain=own.certain))
            properties = reparsed(own, properties, generated, self.shared.without_functions)
        made = ResourceInstance(inner, context.scope, place, written.type_name, properties)
        handle = create_member(self.engine, own, made)
        inner.checks += own.failures[:1]
        return made, handle

    def find_secrets(self, place: Place, member: Callable[[Value], _Member]) -> None:
        """Make one member of an empty group and throw it away, to see what it would hide."""
        scratch = copy.copy(self.context)
        scratch.session, scratch.failures = scratch.session.scratch(for_other_values=True), []
        with contextlib.suppress(Abort):
            world = World("scratch", place.world)
            self.create(scratch, place._replace(world=world), "0", member("0"))

    def resource_group(self) -> Handle:
        handle = handles.GroupHandle(self.resource, self.type)
        handle.removed = self.context.apply(
            Op.REMOVED, (self.property("removal_policies"),), self.span
        )
        if self.running and isinstance(listed := witness(handle.removed), list):
            forgets = witness(self.property("removal_policies_mode")) == "update"
            handle.removed = self.running.removed_after(listed, forgets=forgets)
        definition = self.property("resource_def")
        written = self.written.part("resource_def", definition)
        type_name = written.part("type", self.get(definition, "type"))
        properties = _without_nulls(self.context, self.get(definition, "properties", {}), written)
        indexer = _Indexer(self.context, self.property("index_var"), written, self.shared)
        metadata = self.get(definition, "metadata")
        return self.expand(
            handle,
            self.numbered(self.property("count"), handle.removed),
            lambda name: _Member(
                type_name,
                written.part("properties", indexer.fill(properties, name, is_outermost=True)),
                metadata,
            ),
        )

    def chain(self) -> Handle:
        type_names = self.property("resources")
        if is_failure(type_names):
            return Handle(self.resource)
        if not isinstance(type_names, list):
            self.context.cannot_plan(
                self.written.span(("resources",)),
                "the chain's types are not known until run time, so its members are not checked",
            )
            return OpaqueHandle(self.resource)
        listed = self.written.part("resources", type_names)
        properties = self.written.part(
            "resource_properties", self.property("resource_properties", {})
        )
        made = self.expand(
            handles.GroupHandle(self.resource, self.type),
            self.numbered(len(type_names), []),
            lambda name: _Member(
                listed.part(int(str(name)), type_names[int(str(name))]), properties
            ),
        )
        in_turn = logic.negation(self.property("concurrent"))
        members = (
            self.resource.stack.resources if self.resource.stack and in_turn is not False else []
        )
        for earlier, later in pairwise(members):
            later.edges.append(Edge(earlier.name, "depends_on", in_turn, self.span))
        return made

    def size(self, desired: str, least: str, most: str) -> Value:
        """A desired capacity of zero counts as none. A running group then keeps its size."""
        wanted, fallback = self.property(desired, 0), self.property(least)
        if self.running and isinstance(fallback, int):
            if isinstance(highest := self.property(most), int):
                fallback = min(max(len(self.running.members), fallback), highest)
        none = self.context.apply(Op.EQUALS, (wanted, 0), self.span)
        return self.numbered(logic.choice(none, fallback, wanted), [])

    def scaling_group(self) -> Handle:
        definition = self.property("resource")
        written = self.written.part("resource", definition)
        if isinstance(definition, dict) and "type" not in definition:
            self.context.fault(
                Code.MISSING_PROPERTY, written.key_span(()), "the group's `resource` needs a `type`"
            )
            return Handle(self.resource)
        entries = definition if isinstance(definition, dict) else {}
        for key in ("properties", "metadata"):
            if not shapes.can_be(entries.get(key, {}), shapes.MAP):
                message = f"`{key}` must be a map, not {shapes.describe(entries[key])}"
                self.context.fault(Code.TYPE_MISMATCH, written.span((key,)), message)
                return Handle(self.resource)
        member = _Member(
            written.part("type", self.get(definition, "type")),
            written.part("properties", self.get(definition, "properties", {})),
            self.get(definition, "metadata"),
        )
        handle = handles.ScalingGroupHandle(self.resource, self.type)
        names = self.size("desired_capacity", "min_size", "max_size")
        return self.expand(handle, names, lambda name: member)

    def instance_group(self) -> Handle:
        handle = handles.InstanceGroupHandle(self.resource, self.type)
        scaling = self.type.is_a("AWS::AutoScaling::AutoScalingGroup")
        name = self.property("LaunchConfigurationName")
        configuration = self.launch_configuration(name) if name else None
        settings = configuration and logic.members_of(configuration.resource.properties)
        if (
            configuration is None
            or not configuration.has_properties
            or not isinstance(settings, dict)
        ):
            if self.context.failures or is_failure(name):
                return Handle(self.resource)
            self.context.cannot_plan(
                self.span, "what the group's instances are made from is not known until run time"
            )
            return OpaqueHandle(self.resource)
        properties = dict(settings)
        properties.pop("InstanceId", None)
        properties["Tags"] = self.tags(scaling)
        if scaling and (subnets := self.property("VPCZoneIdentifier")):
            properties["SubnetId"] = self.context.apply(
                Op.SELECT, (subnets, [0], "exact", OMIT), self.span
            )
        member = _Member(
            self.written.holding(_SCALED),
            configuration.given.holding(logic.build_map(properties)),
            configuration.resource.metadata,
        )
        names = (
            self.size("DesiredCapacity", "MinSize", "MaxSize")
            if scaling
            else self.numbered(self.property("Size"), [])
        )
        return self.expand(handle, names, lambda name: member)

    def tags(self, scaling: bool) -> Value:
        given, name = self.property("Tags", []), self.resource.name
        keys = [self.get(tag, "Key") for tag in given] if isinstance(given, list) else []
        metered = any(isinstance(key, str) and key.startswith("metering.") for key in keys)
        added = [
            *(() if metered else ["groupname"]),
            *(["AutoScalingGroupName"] if scaling else ()),
        ]
        more = [{"Key": f"metering.{key}", "Value": name} for key in added]
        return self.context.apply(Op.CONCAT, (make_list([given, more]), False), self.span)

    def launch_configuration(self, name: Value) -> ResourceInstance | None:
        """Heat finds the configuration by its id, which only a reference gives."""
        context = self.context
        span = self.written.span(("LaunchConfigurationName",))
        if type(name) is Unknown and (name.op is not Op.REF or context.session.for_other_values):
            return None
        address = name.args[0] if type(name) is Unknown else None
        found = context.scope.handles.get(address.rpartition("/")[2]) if address else None
        if found is not None and found.resource.address != address:
            found = None
        if isinstance(found, CloudHandle) and found.type.is_a(_LAUNCH_CONFIGURATION):
            return context.scope.resources[found.resource.name]
        declared = context.scope.template.resources
        if type(name) is Unknown:
            if type(found) is not Handle:
                context.fault(
                    Code.WRONG_KIND,
                    span,
                    "this must refer to a launch configuration of the same stack",
                )
        elif name in declared:
            message = (
                f"`{name}` is only text here, so the group cannot find its launch configuration"
            )
            help = f"refer to it, with `{{get_resource: {name}}}` or `{{Ref: {name}}}`"
            context.fault(
                Code.MISSING_REFERENCE,
                span,
                message,
                help,
                [Related("the resource", declared[name].span)],
            )
        else:
            message = f"`{name}` is not a reference to a launch configuration of this stack"
            context.fault(Code.MISSING_REFERENCE, span, message, did_you_mean(name, declared))
        return None

    def deployment_group(self) -> Handle:
        servers = self.property("servers")
        structured = self.type.is_a("OS::Heat::StructuredDeploymentGroup")
        type_name = self.written.holding(
            f"OS::Heat::{'Structured' if structured else 'Software'}Deployment"
        )
        fields = [name for name in self.type.properties["fields"] if name != "servers"]
        # Heat passes on every property, and those that are unset as null.
        shared = {name: self.property(name) for name in fields}

        def member(name: Value) -> _Member:
            server = self.context.apply(Op.SELECT, (servers, make_list([name]), "exact"), self.span)
            return _Member(type_name, self.written.holding(make_map(shared | {"server": server})))

        names = self.context.apply(Op.KEYS, (servers,), self.span)
        if isinstance(names, list) and any("/" in name for name in names):
            self.context.fault(
                Code.BAD_NAME,
                self.written.span(("servers",)),
                "the keys of `servers` name resources, so they cannot hold `/`",
            )
            return Handle(self.resource)
        return self.expand(handles.DeploymentGroupHandle(self.resource, self.type), names, member)


# Most specific first: each of these is derived from one further down.
_KINDS: tuple[tuple[str, Callable[[_Group], Handle]], ...] = (
    ("OS::Heat::SoftwareDeploymentGroup", _Group.deployment_group),
    ("OS::Heat::ResourceGroup", _Group.resource_group),
    ("OS::Heat::ResourceChain", _Group.chain),
    ("OS::Heat::AutoScalingGroup", _Group.scaling_group),
    ("OS::Heat::InstanceGroup", _Group.instance_group),
)


def is_group(resource_type: ResourceType) -> bool:
    return any(resource_type.is_a(name) for name, _ in _KINDS)


def create_group(
    engine: Engine,
    context: Context,
    definition: ResourceInstance,
    group_type: ResourceType,
    shared: SharedValues,
) -> Handle:
    if is_failure(definition.resource.properties):
        return Handle(definition.resource)
    expand = next(expand for name, expand in _KINDS if group_type.is_a(name))
    handle = expand(_Group(engine, context, definition, group_type, shared))
    # The group's own properties hold whatever its members pass to a hidden parameter.
    resource = definition.resource
    resource.properties = context.session.model.hidden.conceal(
        resource.properties, definition.given
    )
    return handle


def _without_nulls(context: Context, properties: Value, written: Traced) -> Value:
    """A ResourceGroup drops its members' null properties, so that their defaults apply."""
    entries = logic.members_of(properties)
    if not isinstance(entries, dict):
        return context.apply(Op.WITHOUT_NULLS, (properties,), written.owner)
    kept = {}
    for name, value in entries.items():
        if type(value) is Unknown and not shapes_of(value).isdisjoint({"null", "any"}):
            is_null = context.apply(Op.EQUALS, (logic.otherwise(value, None), None), written.owner)
            value = logic.choice(is_null, OMIT, value)
        kept[name] = OMIT if value is None else value
    return logic.build_map(kept)


class _Indexer:
    """Puts a member's name wherever `index_var` stands, sharing all that it does not touch."""

    def __init__(
        self, context: Context, placeholder: Value, written: Traced, shared: SharedValues
    ) -> None:
        self.context = context
        self.placeholder = placeholder
        self.span = written.owner
        known = placeholder if isinstance(placeholder, str) else None
        self.untouched = shared.without_placeholder[known]
        self.filled_at_once: dict[int, bool] = {}

    def fill(self, value: Value, name: Value, *, is_outermost: bool = False) -> Value:
        if id(value) in self.untouched or not isinstance(value, (str, list, dict, Unknown)):
            return value
        if isinstance(value, str):
            if isinstance(self.placeholder, str) and self.placeholder not in value:
                return value
        elif not isinstance(value, Unknown):
            if is_outermost or not self.is_filled_at_once(value):
                return self.fill_members(value, name)
        elif value.op is Op.COMPACT:
            return self.fill_members(value.args[0], name)
        elif value.op is Op.IF and value.args[1] is OMIT:
            return logic.choice(value.args[0], OMIT, self.fill(value.args[2], name))
        elif _is_left_alone(value):
            return value
        filled = self.context.apply(
            Op.SUBSTITUTE, (logic.otherwise(value, None), self.placeholder, name), self.span
        )
        if logic.may_be_absent(value):
            return logic.choice(
                self.context.apply(Op.EQUALS, (filled, None), self.span), OMIT, filled
            )
        return filled

    def is_filled_at_once(self, value: Container) -> bool:
        """Such as another group's addresses, of which each member would else get its own copy."""
        if len(value) <= _MOST_FILLED_SINGLY or type(value) not in OPEN:
            return False
        if id(value) not in self.filled_at_once:
            self.filled_at_once[id(value)] = not any(map(is_failure, unknowns(value))) and not any(
                all(map(_is_left_alone, unknowns(member))) for member in parts(value)
            )
        return self.filled_at_once[id(value)]

    def fill_members(self, value: Container, name: Value) -> Value:
        members = list(value.values() if isinstance(value, dict) else value)
        filled = [self.fill(member, name) for member in members]
        same = all(new is old for new, old in zip(filled, members, strict=True))
        if same and (type(value) not in OPEN or not any(map(logic.may_be_absent, members))):
            self.untouched[id(value)] = value
            return value
        return (
            logic.build_map(dict(zip(value, filled, strict=True)))
            if isinstance(value, dict)
            else logic.build_list(filled)
        )


def _is_left_alone(value: Unknown) -> bool:
    return value.op in (Op.REF, Op.FAIL) or _is_safe_from_text(value.type)


def _is_safe_from_text(type_: types.Type) -> bool:
    """Whether the type has no strings but ids, in which no placeholder can stand."""
    return all(
        _is_safe_from_text(member.item)
        if isinstance(member, types.ListOf)
        else isinstance(member, types.Id)
        or types.shape(member) in ("integer", "number", "boolean", "null", "absent")
        for member in types.members(type_)
    )
