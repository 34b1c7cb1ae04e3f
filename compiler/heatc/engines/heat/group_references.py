"""What references to groups give, whether or not their members are known yet."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.engines.heat.references import (
    HeatHandle,
    first_step_as_attribute,
    member_attribute,
)
from heatc.intrinsics import logic
from heatc.intrinsics.operation import is_failure
from heatc.ir import types
from heatc.ir.nodes import Stage
from heatc.ir.operations import Op
from heatc.ir.program import EACH, Resource
from heatc.ir.values import Unknown, Value, is_secret, make_list, make_map, type_of
from heatc.passes.typecheck.context import AttributeUse, Context, Handle
from heatc.passes.typecheck.references import (
    no_attribute,
    select,
)

Read = Callable[[Context, Handle], Value]


class GroupHandle(HeatHandle):
    """A ResourceGroup or a ResourceChain. If `names` is Unknown, `members` has only `EACH`."""

    def __init__(self, resource: Resource, resource_type: ResourceType) -> None:
        super().__init__(resource, resource_type)
        self.names: Value = []
        self.members: dict[str, Handle] = {}
        self.removed: Value = []

    def any_member(self, context: Context) -> Context:
        """The context of what is evaluated only if the group turns out to have members."""
        empty = context.apply(Op.EQUALS, (self.names, []), self.resource.span)
        return context.assuming(logic.negation(empty), f"`{self.resource.name}` has members")

    def each(self, context: Context, read: Read) -> Value:
        if type(self.names) is not Unknown:
            return make_list([read(context, member) for member in self.members.values()])
        value = read(self.any_member(context), self.members[EACH])
        type_ = types.ListOf(type_of(value))
        return Unknown(Op.EACH, (self.resource.address, value), type_, secret=is_secret(value))

    def by_name(self, context: Context, read: Read, at: AttributeUse) -> Value:
        values = self.each(context, read)
        if not isinstance(values, list):
            return context.apply(Op.ZIP, (self.names, values), at.span)
        return make_map(dict(zip(self.members, values, strict=True)))

    def one(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        """`resource.NAME`, with or without an attribute."""
        _, wanted, *rest = name.split(".", 2)
        if isinstance(self, ScalingGroupHandle) and re.fullmatch("-[0-9]{1,9}", wanted):
            wanted = (
                str(len(self.members) + int(wanted)) if type(self.names) is not Unknown else wanted
            )
        # Of an empty ResourceGroup, Heat gives null for the attribute of any member.
        lenient = self.type.name == "OS::Heat::ResourceGroup" and bool(rest or path)
        if type(self.names) is not Unknown:
            if lenient and not self.members:
                message = f"this gives null: `{self.resource.name}` has no members"
                context.warn(Code.EMPTY_LOOKUP, at.name_span, message)
                return None
            member = self.members.get(wanted)
            return member_attribute(context, self.resource, member, self.members, name, path, at)

        def read(inner: Context, each: Handle) -> Value:
            own_name = Unknown(Op.MEMBER, (self.resource.address,), types.STRING)
            value = member_attribute(inner, self.resource, each, [], name, path, at)
            return logic.choice(inner.apply(Op.EQUALS, (own_name, wanted), at.span), value, None)

        found = context.apply(
            Op.SELECT, (self.by_name(context, read, at), [wanted], "exact"), at.span
        )
        empty = context.apply(Op.EQUALS, (self.names, []), at.span)
        return logic.choice(empty, None, found) if lenient else found

    def refs(self, at: AttributeUse) -> Read:
        return lambda context, member: member.ref(context, at.span)

    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        if name.startswith("resource."):
            return self.one(context, name, path, at)
        at = at._replace(optional=self.type.name == "OS::Heat::ResourceChain")
        if name == "refs":
            return select(context, self.each(context, self.refs(at)), path, at)
        if name == "attributes":
            if not path:
                return self.needs_a_path(context, name, at)
            return self.by_name(
                context, lambda inner, member: first_step_as_attribute(inner, member, path, at), at
            )
        # These two take no notice of a path.
        if name == "refs_map" and name in self.type.attribute_names:
            return self.by_name(context, self.refs(at), at)
        if name == "removed_rsrc_list" and name in self.type.attribute_names:
            return self.removed
        return self.each(context, lambda inner, member: member.attribute(inner, name, path, at))

    def needs_a_path(self, context: Context, name: str, at: AttributeUse) -> Value:
        message = f"`{name}` must be followed by the name of a member's attribute"
        return context.fault(Code.UNKNOWN_ATTRIBUTE, at.name_span, message)

    def attribute_names(self) -> Collection[str] | None:
        left_out = ("show", "attributes", "outputs", "outputs_list")
        return [name for name in self.type.attribute_names if name not in left_out]


class ScalingGroupHandle(GroupHandle):
    """An `OS::Heat::AutoScalingGroup`."""

    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        def output(inner: Context, member: Handle) -> Value:
            return first_step_as_attribute(inner, member, path, at)

        if name.startswith("resource."):
            return self.one(context, name, path, at)
        if name == "current_size":
            return context.apply(Op.LENGTH, (self.names,), at.span)
        if name in ("refs", "refs_map"):
            return (
                self.each(context, self.refs(at))
                if name == "refs"
                else self.by_name(context, self.refs(at), at)
            )
        if name not in ("outputs", "outputs_list"):
            names = [one for one in self.type.attribute_names if one != "show"]
            return no_attribute(context, f"`{self.type.name}`", name, names, at, Stage.EVALUATE)
        if not path:
            return self.needs_a_path(context, name, at)
        return (
            self.each(context, output)
            if name == "outputs_list"
            else self.by_name(context, output, at)
        )


class InstanceGroupHandle(GroupHandle):
    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        if name != "InstanceList":
            return HeatHandle.attribute(self, context, name, path, at)
        addresses = self.each(
            context, lambda inner, member: member.attribute(inner, "PublicIp", [], at)
        )
        text = context.apply(Op.JOIN, (",", make_list([addresses]), "strings"), at.span)
        if is_failure(text):
            return text
        return select(
            context,
            logic.choice(context.apply(Op.EQUALS, (text, ""), at.span), None, text),
            path,
            at,
        )


class DeploymentGroupHandle(GroupHandle):
    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        own = (
            name[:-1]
            if name in ("deploy_stdouts", "deploy_stderrs", "deploy_status_codes")
            else name
        )
        table = self.by_name(
            context, lambda inner, member: member.attribute(inner, own, [], at), at
        )
        return select(context, table, path, at)
