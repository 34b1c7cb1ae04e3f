"""What references to Heat's resources and nested stacks give."""

from __future__ import annotations

import functools
from collections.abc import Collection

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import did_you_mean
from heatc.intrinsics import logic
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir import types
from heatc.ir.program import Resource
from heatc.ir.types import Type
from heatc.ir.values import (
    Unknown,
    Value,
)
from heatc.model.records import Traced
from heatc.passes.typecheck.context import AttributeUse, Context, Handle
from heatc.passes.typecheck.references import (
    OUTPUTS_PREFIX,
    CloudHandle,
    StackHandle,
    cyclic,
    select,
)


class HeatHandle(CloudHandle):
    """Heat gives null for an attribute that a service does not report."""

    def __init__(self, resource: Resource, resource_type: ResourceType) -> None:
        super().__init__(resource, resource_type, nullable=True)


class DeploymentHandle(HeatHandle):
    """A software deployment, which also has the outputs that its config declares."""

    # Unset while the config is not one that this tree makes.
    config: Span | None = None

    def undeclared(self, context: Context, name: str, at: AttributeUse) -> Type | None:
        if self.config is not None:
            message = f"the deployment's config declares no output `{name}`"
            help = did_you_mean(
                name, [*self.own_attributes, *self.type.attribute_names], else_list=True
            )
            related = [Related("the config, if there is one", self.config)]
            # An agent may still send a value under any name, so this is not certain.
            context.warn(Code.UNKNOWN_ATTRIBUTE, at.name_span, message, help, related)
        return types.ANY


class NoneHandle(HeatHandle):
    """An `OS::Heat::None`, which takes any properties, and gives null for any attribute."""

    evaluates_properties = False

    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        return None


class ValueHandle(HeatHandle):
    """An `OS::Heat::Value`, whose attribute is its property as it was given."""

    # Unset until the property has been evaluated.
    stored: Traced | None = None

    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        if name != "value":
            return super().attribute(context, name, path, at)
        if self.stored is None:
            return cyclic(context, self.resource, at.span)
        return select(context, self.stored.value, path, at)


class UrlStackHandle(StackHandle):
    """An `AWS::CloudFormation::Stack` that Heat deploys."""

    prefix = OUTPUTS_PREFIX
    id_fact = "stack_arn"


class TemplateHandle(StackHandle):
    """A resource whose type is a template."""

    id_fact = "stack_arn"

    def ref(self, context: Context, span: Span) -> Value:
        chosen = self.scope.outputs.get("OS::stack_id")
        if chosen is not None and not is_failure(chosen.value):
            return logic.otherwise(chosen.value, None)
        return super().ref(context, span)

    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        if name.startswith("resource."):
            return self.inner(context, name, path, at)
        return super().attribute(context, name, path, at)

    @functools.cached_property
    def present(self) -> tuple[dict[str, Handle], Value]:
        """The resources inside that may exist, and whether any does."""
        handles = self.scope.handles.items()
        present = {key: one for key, one in handles if one.resource.when is not False}
        return present, logic.any_of([one.resource.when for one in present.values()])

    def inner(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        """`resource.NAME`. Of a stack with no resources at all, Heat gives null for any."""
        present, not_empty = self.present
        if not present:
            message = f"this gives null: `{self.resource.name}` holds no resources"
            context.warn(Code.EMPTY_LOOKUP, at.name_span, message)
            return None
        wanted = name.split(".", 2)[1]
        member = present.get(wanted)
        if member is None and not_empty is not True:
            context = context.assuming(not_empty, f"`{self.resource.name}` holds any resource")
        value = member_attribute(context, self.resource, member, present, name, path, at)
        if member is not None:
            absent = failure(f"`{self.resource.name}` holds no resource `{wanted}`")
            value = logic.choice(member.resource.when, value, absent)
        return logic.choice(not_empty, value, None)

    def attribute_names(self) -> Collection[str] | None:
        return [name for name in self.scope.outputs if name != "show"]


def member_attribute(
    context: Context,
    holder: Resource,
    member: Handle | None,
    names: Collection[str],
    attribute: str,
    path: list[Value],
    at: AttributeUse,
) -> Value:
    """`resource.NAME`, the id of a resource inside another, or `resource.NAME.ATTRIBUTE`."""
    _, name, *rest = attribute.split(".", 2)
    if member is None:
        message = f"`{holder.name}` holds no resource `{name}`"
        return context.fault(
            Code.UNKNOWN_RESOURCE, at.name_span, message, did_you_mean(name, names, else_list=True)
        )
    if rest:
        return member.attribute(context, rest[0], path, at)
    return (
        first_step_as_attribute(context, member, path, at) if path else member.ref(context, at.span)
    )


def first_step_as_attribute(
    context: Context, member: Handle, path: list[Value], at: AttributeUse
) -> Value:
    if is_failure(path[0]):
        return path[0]
    if type(path[0]) is Unknown:
        return context.cannot_plan(
            at.span, "which attribute this reads is not known until run time"
        )
    return member.attribute(context, str(path[0]), path[1:], at.shifted())
