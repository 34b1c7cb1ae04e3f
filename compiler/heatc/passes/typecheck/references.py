"""What references to single resources and to nested stacks give."""

from __future__ import annotations

from collections.abc import Collection

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Owner, enclosing
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import did_you_mean
from heatc.intrinsics import logic
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir import types
from heatc.ir.nodes import Stage, Template
from heatc.ir.operations import Op
from heatc.ir.program import Resource
from heatc.ir.types import Type
from heatc.ir.values import Unknown, Value
from heatc.passes.typecheck.context import AttributeUse, Context, Handle, Scope
from heatc.passes.typecheck.paths import follow_path

# What the attributes of a stack that is nested by its URL start with.
OUTPUTS_PREFIX = "Outputs."


def select(context: Context, value: Value, path: list[Value], at: AttributeUse) -> Value:
    return follow_path(
        context, value, path, otherwise=None, span=at.span, steps=at.steps, optional=at.optional
    )


def no_attribute(
    context: Context, owner: str, name: str, names: Collection[str], at: AttributeUse, stage: Stage
) -> Unknown:
    help = did_you_mean(name, names, else_list=True)
    related = enclosing("in this function", at.span, at.name_span)
    message = f"{owner} has no attribute `{name}`"
    return context.fault(Code.UNKNOWN_ATTRIBUTE, at.name_span, message, help, related, stage)


class CloudHandle(Handle):
    """A resource whose id and attributes come from the cloud."""

    def __init__(self, resource: Resource, resource_type: ResourceType, *, nullable: bool) -> None:
        super().__init__(resource)
        self.type = resource_type
        # Whether the engine may give null for any attribute.
        self._nullable = nullable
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

    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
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
            if self._nullable:
                type_ = types.nullable(type_)
            secret = name in self.type.facts.get("secret_attributes", ())
            self._made[name] = Unknown(Op.ATTR, (self.resource.address, name), type_, secret=secret)
        return select(context, self._made[name], path, at)

    def undeclared(self, context: Context, name: str, at: AttributeUse) -> Type | None:
        return None

    def attribute_names(self) -> Collection[str] | None:
        return [name for name in self.type.attribute_names if name != "show"]


class UnfetchedStackHandle(CloudHandle):
    """A nested stack whose template is not at hand, so that it may have any output."""

    def undeclared(self, context: Context, name: str, at: AttributeUse) -> Type | None:
        return types.ANY if name.startswith(OUTPUTS_PREFIX) else None


def cyclic(context: Context, resource: Resource, span: Span) -> Value:
    """A value that is asked for while it is being computed. A true cycle is reported later."""
    if context.certain or context.owner == Owner("resource", resource.name):
        return failure("this depends on itself")
    return context.cannot_plan(
        span, "this depends on itself, unless conditions that are not known yet rule that out"
    )


class PendingHandle(Handle):
    """A nested stack or a group whose own properties are still being evaluated."""

    def ref(self, context: Context, span: Span) -> Value:
        return cyclic(context, self.resource, span)


class OpaqueHandle(Handle):
    """A resource that is not looked into. Its template, if given, names its attributes."""

    def __init__(
        self, resource: Resource, template: Template | None = None, prefix: str = ""
    ) -> None:
        super().__init__(resource)
        self.template = template
        self.prefix = prefix

    def ref(self, context: Context, span: Span) -> Value:
        return context.anything()

    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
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
    """A nested stack. Each output is an attribute, whose name starts with `prefix`."""

    prefix = ""
    # The fact about the stack that a reference to it gives.
    id_fact = "stack_id"

    def __init__(self, resource: Resource, scope: Scope) -> None:
        super().__init__(resource)
        self.scope = scope

    def ref(self, context: Context, span: Span) -> Value:
        return Unknown(Op.STACK, (self.resource.address, self.id_fact), types.STRING)

    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        outputs, output = self.scope.outputs, name.removeprefix(self.prefix)
        if not name.startswith(self.prefix) or output not in outputs:
            if self.scope.template.open_ended:
                return context.anything()
            names = [self.prefix + one for one in outputs]
            return no_attribute(context, f"`{self.resource.type}`", name, names, at, Stage.EVALUATE)
        value = context.read(outputs[output])
        if is_failure(value):
            context.failures.append(value)
        elif logic.may_be_absent(value):
            return self.conditional_output(context, output, value, path, at)
        return select(context, value, path, at)

    def conditional_output(
        self, context: Context, output: str, value: Value, path: list[Value], at: AttributeUse
    ) -> Value:
        """An output whose condition is false, or may be."""
        return select(context, logic.otherwise(value, None), path, at)

    def attribute_names(self) -> Collection[str] | None:
        return ()
