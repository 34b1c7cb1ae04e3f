"""What references to single resources and to nested stacks give."""

from __future__ import annotations

from collections.abc import Collection

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import did_you_mean
from heatc.intrinsics import logic
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir import types
from heatc.ir.nodes import Stage, Template
from heatc.ir.operations import Op
from heatc.ir.program import Resource
from heatc.ir.types import Type
from heatc.ir.values import OMIT, Unknown, Value
from heatc.passes.typecheck.context import Context, Handle, Lookup
from heatc.passes.typecheck.paths import follow_path
from heatc.passes.typecheck.state import Scope
from heatc.passes.typecheck.written import Written


def select(context: Context, value: Value, path: list[Value], at: Lookup) -> Value:
    return follow_path(
        context, value, path, otherwise=None, span=at.span, steps=at.steps, optional=at.optional
    )


def no_attribute(
    context: Context, owner: str, name: str, names: Collection[str], at: Lookup, stage: Stage
) -> Unknown:
    help = did_you_mean(name, names, else_list=True)
    related = [Related("in this function", at.span)] if at.span.line != at.name_span.line else []
    message = f"{owner} has no attribute `{name}`"
    return context.fault(Code.UNKNOWN_ATTRIBUTE, at.name_span, message, help, related, stage)


class CloudHandle(Handle):
    """A resource whose id and attributes come from the cloud."""

    def __init__(self, resource: Resource, resource_type: ResourceType) -> None:
        super().__init__(resource)
        self.type = resource_type
        self.written: Written | None = None
        # Attributes that this resource has, or knows better, because of its properties.
        self.own_attributes: dict[str, Type] = {}
        self._made: dict[str | None, Unknown] = {}

    def ref(self, context: Context, span: Span) -> Value:
        if self.resource.external_id is not None:
            return self.resource.external_id
        if None not in self._made:
            secret = bool(self.type.facts.get("secret_ref"))
            self._made[None] = Unknown(
                Op.REF, (self.resource.address,), self.type.ref, secret=secret
            )
        return self._made[None]

    def attribute(self, context: Context, name: str, path: list[Value], at: Lookup) -> Value:
        if name not in self._made:
            type_ = (
                self.own_attributes.get(name)
                or self.type.attribute(name)
                or self.undeclared(context, name, at)
            )
            if type_ is None:
                return no_attribute(
                    context,
                    f"`{self.type.name}`",
                    name,
                    self.type.attribute_names,
                    at,
                    Stage.VALIDATE,
                )
            if context.session.target == "heat":
                type_ = types.nullable(type_)
            secret = name in self.type.facts.get("secret_attributes", ())
            self._made[name] = Unknown(Op.ATTR, (self.resource.address, name), type_, secret=secret)
        return select(context, self._made[name], path, at)

    def undeclared(self, context: Context, name: str, at: Lookup) -> Type | None:
        return None

    def attribute_names(self) -> Collection[str] | None:
        return [name for name in self.type.attribute_names if name != "show"]

    def placeholder(self) -> Value:
        return None if self.type.facts.get("null_placeholder") else self.resource.name


class DeploymentHandle(CloudHandle):
    """A software deployment, which also has the outputs that its config declares."""

    # Unset while the config is not one that this tree makes.
    config: Span | None = None

    def undeclared(self, context: Context, name: str, at: Lookup) -> Type | None:
        if self.config is not None:
            message = f"the deployment's config declares no output `{name}`"
            help = did_you_mean(
                name, [*self.own_attributes, *self.type.attribute_names], else_list=True
            )
            related = [Related("the config, if there is one", self.config)]
            # An agent may still send a value under any name, so this is not certain.
            context.warn(Code.UNKNOWN_ATTRIBUTE, at.name_span, message, help, related)
        return types.ANY


class NoneHandle(CloudHandle):
    def attribute(self, context: Context, name: str, path: list[Value], at: Lookup) -> Value:
        return None


class ValueHandle(CloudHandle):
    """An `OS::Heat::Value`, whose attribute is its property as it was given."""

    def attribute(self, context: Context, name: str, path: list[Value], at: Lookup) -> Value:
        if name != "value":
            return super().attribute(context, name, path, at)
        if self.written is None:
            return cyclic(context, self.resource, at.span)
        return select(context, self.written.value, path, at)

    def origin(self, attribute: str) -> Written | None:
        return self.written


def cyclic(context: Context, resource: Resource, span: Span) -> Value:
    """A value that is asked for while it is being computed. A true cycle is reported later."""
    if context.certain or context.cell == ("resource", resource.name):
        return failure("this depends on itself")
    return context.unlowerable(
        span, "this depends on itself, unless conditions that are not known yet rule that out"
    )


class PendingHandle(Handle):
    """A nested stack or a group whose own properties are still being evaluated."""

    def ref(self, context: Context, span: Span) -> Value:
        return cyclic(context, self.resource, span)


class VagueHandle(Handle):
    """A resource that is not looked into. Its template, if given, names its attributes."""

    def __init__(
        self, resource: Resource, template: Template | None = None, prefix: str = ""
    ) -> None:
        super().__init__(resource)
        self.template = template
        self.prefix = prefix

    def ref(self, context: Context, span: Span) -> Value:
        return context.anything()

    def attribute(self, context: Context, name: str, path: list[Value], at: Lookup) -> Value:
        if (
            self.template is not None
            and not self.template.open_ended
            and not name.startswith("resource.")
        ):
            names = [self.prefix + output for output in self.template.outputs]
            if name not in names:
                return no_attribute(
                    context, f"`{self.resource.type}`", name, names, at, Stage.EVALUATE
                )
        return context.anything()


class StackHandle(Handle):
    """A nested stack. With a `prefix`, it is an `AWS::CloudFormation::Stack`."""

    def __init__(self, resource: Resource, scope: Scope, prefix: str = "") -> None:
        super().__init__(resource)
        self.scope = scope
        self.prefix = prefix

    def ref(self, context: Context, span: Span) -> Value:
        chosen = None if self.prefix else self.scope.outputs.get("OS::stack_id")
        if chosen is not None and not is_failure(chosen.value):
            return logic.otherwise(chosen.value, None)
        fact = "stack_id" if context.session.target == "aws" else "stack_arn"
        return Unknown(Op.STACK, (self.resource.address, fact), types.STRING)

    def attribute(self, context: Context, name: str, path: list[Value], at: Lookup) -> Value:
        if name.startswith("resource.") and not self.prefix:
            return self.inner(context, name, path, at)
        outputs, output = self.scope.outputs, name.removeprefix(self.prefix)
        if not name.startswith(self.prefix) or output not in outputs:
            if self.scope.template.open_ended:
                return context.anything()
            names = [self.prefix + one for one in outputs]
            return no_attribute(context, f"`{self.resource.type}`", name, names, at, Stage.EVALUATE)
        value = context.read(outputs[output])
        if is_failure(value):
            context.failures.append(value)
        elif context.session.target == "aws" and logic.may_be_absent(value):
            message = f"the nested stack has no output `{output}`, as its condition is false"
            related = [Related("the output", self.scope.template.outputs[output].span)]
            if value is OMIT:
                return context.fault(Code.UNKNOWN_ATTRIBUTE, at.span, message, related=related)
            return logic.otherwise(value, failure(message))
        return select(context, logic.otherwise(value, None), path, at)

    def inner(self, context: Context, name: str, path: list[Value], at: Lookup) -> Value:
        """`resource.NAME`. Of a stack with no resources at all, Heat gives null for any."""
        present = {
            key: one for key, one in self.scope.handles.items() if one.resource.when is not False
        }
        if not present:
            message = f"this gives null: `{self.resource.name}` holds no resources"
            context.warn(Code.EMPTY_LOOKUP, at.name_span, message)
            return None
        wanted = name.split(".", 2)[1]
        member = present.get(wanted)
        not_empty = logic.any_of([one.resource.when for one in present.values()])
        if member is None and not_empty is not True:
            context = context.assuming(not_empty, f"`{self.resource.name}` holds any resource")
        value = member_attribute(context, self.resource, member, list(present), name, path, at)
        if member is not None:
            absent = failure(f"`{self.resource.name}` holds no resource `{wanted}`")
            value = logic.choice(member.resource.when, value, absent)
        return logic.choice(not_empty, value, None)

    def attribute_names(self) -> Collection[str] | None:
        return () if self.prefix else [name for name in self.scope.outputs if name != "show"]

    def origin(self, attribute: str) -> Written | None:
        declared = self.scope.template.outputs.get(attribute.removeprefix(self.prefix))
        return (
            None if declared is None else Written(None, declared.value, self.scope, declared.span)
        )


def member_attribute(
    context: Context,
    holder: Resource,
    member: Handle | None,
    names: list[str],
    attribute: str,
    path: list[Value],
    at: Lookup,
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
    context: Context, member: Handle, path: list[Value], at: Lookup
) -> Value:
    if is_failure(path[0]):
        return path[0]
    if type(path[0]) is Unknown:
        return context.unlowerable(
            at.span, "which attribute this reads is not known until run time"
        )
    return member.attribute(context, str(path[0]), path[1:], at.shifted())
