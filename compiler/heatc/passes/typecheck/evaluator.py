"""The evaluator: an expression to a value, with an Unknown for each part that must wait."""

from __future__ import annotations

import copy
from collections.abc import Callable, Collection
from itertools import chain
from typing import Any, assert_never

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Owner, Related, Subject, enclosing
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import Remedy, advise, did_you_mean
from heatc.intrinsics import logic, shapes
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir import nodes, types
from heatc.ir.nodes import Const, Expr, ResourceDecl, Stage
from heatc.ir.operations import Op
from heatc.ir.program import Edge
from heatc.ir.values import OMIT, Unknown, Value, make_map, shapes_of
from heatc.passes.typecheck.calls import apply_call
from heatc.passes.typecheck.context import AttributeUse, Context, Deferred, Handle
from heatc.passes.typecheck.paths import follow_path

_LISTS_OF_STRINGS = ("availability_zones", "notification_arns")
# The same in every stack of a tree.
_SHARED_FACTS = ("region", "account_id", "partition", "url_suffix", "project_id")


def _name_in(truth: nodes.Truth) -> str | None:
    """What a message calls a condition that is a name, or just a parameter."""
    operand = truth.operand
    if isinstance(operand, Const) and isinstance(operand.value, str):
        return f"condition `{operand.value}`"
    if isinstance(operand, nodes.GetParam) and (name := nodes.parameter_name(operand)):
        return f"`{name}`"
    return None


def condition_label(truth: nodes.Truth, holds: bool) -> str:
    subject = _name_in(truth) or f"the condition on line {truth.span.line}"
    return f"{subject} is {'true' if holds else 'false'}"


class Evaluator(Context):
    def value(self, expr: Expr) -> Value:
        """The expression's value, which may be OMIT or an Unknown that may be. It is recorded."""
        if type(expr) is Const:
            return expr.value
        value = self._compute(expr)
        self.evaluated[id(expr)] = (expr, value, self.situation)
        return value

    def _compute(self, expr: Expr) -> Value:
        match expr:
            case nodes.GetParam():
                return self.get_param(expr)
            case nodes.MapExpr():
                values = [e.value if type(e) is Const else self.value(e) for e in expr.values]
                return logic.build_map(dict(zip(expr.keys, values, strict=True)))
            case nodes.ListExpr():
                return logic.build_list(
                    [e.value if type(e) is Const else self.value(e) for e in expr.items]
                )
            case nodes.Call():
                return self.call(expr)
            case nodes.If():
                return self.choose(expr)
            case nodes.GetAttr():
                return self.get_attr(expr)
            case nodes.GetResource():
                return self.get_resource(expr)
            case nodes.Truth():
                return self.truth(expr)
            case nodes.Pseudo():
                return self.pseudo(expr.name)
            case nodes.GetFile():
                return self.get_file(expr)
            case nodes.Facade():
                if self.scope.facade is None:
                    message = "only a nested template has a resource around it to read"
                    subject = Subject("facade", expr.name)
                    return self.fault(Code.BAD_ARGUMENT, expr.span, message, subject=subject)
                return self.scope.facade[expr.name]
            case Const():
                return expr.value
            case nodes.Invalid():
                return self.fail(expr.diagnostic, expr.stage)
            case _:
                assert_never(expr)

    def present(self, expr: Expr) -> Value:
        """The value, where being left out means null."""
        value = self.value(expr)
        return logic.otherwise(value, None) if value is OMIT or type(value) is Unknown else value

    def call(self, call: nodes.Call) -> Value:
        if call.op in (Op.AND, Op.OR):
            return self.junction(call)
        if call.op is Op.NOT:
            return logic.negation(self.value(call.args[0]))
        if call.op is Op.EXTERNAL:
            return self.external(call)
        if call.op is Op.MACRO:
            return self.cannot_plan(
                call.span, f"what `{call.spelling}` gives is up to a macro, so it is not checked"
            )
        if call.op is Op.FILTER:
            return self.filter(call)
        return apply_call(self, call, tuple([self.present(arg) for arg in call.args]))

    def filter(self, call: nodes.Call) -> Value:
        """If there is nothing to filter, the engine validates the unwanted items, and no more."""
        items, reader = self.present(call.args[1]), self
        if not items:
            reader = copy.copy(self)
            reader.stage, reader.failures, reader.deferred = min(self.stage, Stage.VALIDATE), [], []
        unwanted = reader.present(call.args[0])
        return apply_call(self, call, (unwanted, items)) if items else items

    def external(self, call: nodes.Call) -> Value:
        """Something that another stack holds."""
        kind, key = (self.present(arg) for arg in call.args)
        if self.forbid_resources(call.args[1], f"the argument of `{call.spelling}`") or is_failure(
            key
        ):
            return self.failures[-1] if self.failures else key
        if kind == "export":
            if not shapes.can_be(key, shapes.SCALAR):
                message = f"the name of an export must be a string, not {shapes.describe(key)}"
                return self.fault(Code.TYPE_MISMATCH, call.args[1].span, message)
            if self.certain:
                self.session.program.imports.append((key, call.span))
        return Unknown(Op.EXTERNAL, (kind, key), types.STRING, secret=getattr(key, "secret", False))

    def forbid_resources(self, expr: Expr, what: str) -> bool:
        for found in nodes.walk(expr):
            if isinstance(found, (nodes.GetResource, nodes.GetAttr)):
                self.fault(Code.LATE_VALUE, found.span, f"{what} cannot depend on a resource")
                return True
        return False

    def pseudo(self, name: str) -> Value:
        if name in self.session.options.pseudo_parameters:
            return self.session.options.pseudo_parameters[name]
        address = "" if name in _SHARED_FACTS else self.scope.place.address
        type_ = types.ListOf(types.STRING) if name in _LISTS_OF_STRINGS else types.STRING
        return Unknown(Op.STACK, (address, name), type_)

    def get_file(self, expr: nodes.GetFile) -> Value:
        text = self.session.loader.text(expr.location, expr.span)
        if text is not None:
            return text
        if "://" in expr.location:
            self.needs_url(expr.location, expr.span)
            return self.anything(types.STRING)
        return failure("a file is missing")

    # Parameters

    def get_param(self, expr: nodes.GetParam) -> Value:
        arguments = self.present(expr.arguments)
        name, path = (
            (arguments[0], arguments[1:])
            if isinstance(arguments, list) and arguments
            else (arguments, [])
        )
        scope = self.scope
        if isinstance(name, str) and name in scope.parameters:
            value = scope.parameters[name]
            if name in scope.choices:
                self.depends_on_values()
        else:
            value = self.other_parameter(name, expr, whole=name is arguments)
        if not path:
            return value
        steps = [nodes.part(expr.arguments, index + 1) or expr for index in range(len(path))]
        declared = scope.template.parameters.get(name) if isinstance(name, str) else None
        # With an empty default, the template has to work whichever keys it is given.
        optional = bool(declared and declared.default and not declared.default.value)
        return follow_path(
            self, value, path, otherwise="", span=expr.span, steps=steps, optional=optional
        )

    def other_parameter(self, name: Value, expr: nodes.GetParam, whole: bool) -> Value:
        template = self.scope.template
        span = (nodes.part(expr.arguments, 0) or expr.arguments).span
        if is_failure(name):
            return name
        if not shapes.can_be(
            name, shapes.STRING | (shapes.LIST if whole and type(name) is Unknown else set())
        ):
            message = f"the name of a parameter must be a string, not {shapes.describe(name)}"
            return self.fault(Code.BAD_ARGUMENT, expr.span, message)
        if not isinstance(name, str):
            if whole and shapes_of(name) != shapes.STRING:
                return self.cannot_plan(
                    expr.span, "which parameter this reads is not known until run time"
                )
            everything = make_map(dict(self.scope.parameters))
            return self.apply(Op.SELECT, (everything, logic.build_list([name]), "exact"), expr.span)
        if name in template.pseudo:
            return self.value(template.pseudo[name])
        if template.open_ended:
            return self.anything()
        resources = template.resources if expr.or_resource else ()
        names = chain(template.parameters, template.pseudo, resources)
        help = _as_list(name, template.parameters) or did_you_mean(name, names)
        if name in template.resources and not expr.or_resource:
            help = f"`{name}` is a resource; use `get_resource`"
        what = "resource or parameter" if expr.or_resource else "parameter"
        related, subject = (
            enclosing("in this function", expr.span, span),
            Subject("parameter", name),
        )
        return self.fault(
            Code.UNKNOWN_PARAMETER,
            span,
            f"there is no {what} `{name}`",
            help,
            related,
            subject=subject,
        )

    # Conditions

    def truth(self, truth: nodes.Truth) -> Value:
        value = self.as_condition(self.present(truth.operand), truth)
        self.evaluated[id(truth)] = (truth, value, self.situation)
        return value

    @property
    def condition_stage(self) -> Stage:
        """A condition is decided when its user is parsed, but a definition only if it is used."""
        return Stage.EVALUATE if self.owner.kind == "condition" else Stage.PARSE

    def as_condition(self, value: Value, truth: nodes.Truth) -> Value:
        if isinstance(value, str):
            value = self.condition(value, truth.span)
        elif not shapes.can_be(value, shapes.BOOLEAN | shapes.STRING | shapes.NULL):
            message = f"a condition must be a boolean or a name, not {shapes.describe(value)}"
            named = isinstance(value, dict) and len(value) == 1
            help = "to name a condition, write just its name" if named else ""
            return self.fault(
                Code.BAD_CONDITION, truth.span, message, help, stage=self.condition_stage
            )
        elif value is None:
            value = True
        elif type(value) is Unknown and shapes_of(value) == shapes.STRING:
            value = self.condition_named_late(value, truth.span)
        elif type(value) is Unknown and value.type is not types.BOOLEAN:
            value = self.apply(Op.EXPECT, (value, "boolean"), truth.span)
        if type(value) is not Unknown:
            self.depends_on_values()
        return value

    def condition_named_late(self, name: Unknown, span: Span) -> Value:
        conditions = self.scope.conditions
        settled = [one for one in self.scope.template.conditions if conditions.get(one, True)]
        table = make_map({one: self.named_condition(one).value for one in settled})
        chosen = self.apply(Op.SELECT, (table, logic.build_list([name]), "exact"), span)
        return self.apply(Op.EXPECT, (chosen, "boolean"), span)

    def condition(self, name: str, span: Span) -> Value:
        template = self.scope.template
        if name not in template.conditions:
            if template.open_ended:
                return self.anything(types.BOOLEAN)
            help = did_you_mean(name, template.conditions, else_list=True)
            return self.fault(
                Code.UNKNOWN_CONDITION,
                span,
                f"there is no condition `{name}`",
                help,
                stage=self.condition_stage,
            )
        if self.scope.conditions.get(name, True) is None:
            return self.fault(Code.CYCLE, span, f"condition `{name}` is defined in terms of itself")
        deferred = self.named_condition(name)
        for found in deferred.faults:
            self.report(found, self.condition_stage)
        return deferred.value

    def named_condition(self, name: str) -> Deferred:
        scope = self.scope
        deferred = scope.conditions.get(name)
        if deferred is None:
            scope.conditions[name] = None
            inner = Evaluator(scope, Owner("condition", name), Stage.VALIDATE)
            definition = scope.template.conditions[name]
            value = self.session.descent.step(inner.present, definition)
            if not shapes.can_be(value, shapes.BOOLEAN):
                message = (
                    f"condition `{name}` must give true or false, not {shapes.describe(value)}"
                )
                value = inner.fault(
                    Code.BAD_CONDITION, definition.span, message, "compare the value with `equals`"
                )
            elif type(value) is Unknown and value.type is not types.BOOLEAN:
                value = inner.apply(Op.EXPECT, (value, "boolean"), definition.span)
            elif self.session.for_other_values and definition == Const(False):
                value = inner.anything(types.BOOLEAN)
            deferred = scope.conditions[name] = Deferred(
                inner.failures[0] if inner.failures else value, tuple(inner.deferred)
            )
        return deferred

    def junction(self, call: nodes.Call) -> Value:
        """Every operand is evaluated, but their values are read as conditions only as needed."""
        decisive = call.op is Op.OR
        truths = [
            arg if isinstance(arg, nodes.Truth) else nodes.Truth(arg, arg.span) for arg in call.args
        ]
        operands: list[Value] = []
        reader = self
        for value, truth in [(self.present(truth.operand), truth) for truth in truths]:
            operands.append(reader.as_condition(value, truth))
            self.evaluated[id(truth)] = (truth, operands[-1], reader.situation)
            if operands[-1] is decisive:
                break
            if type(operands[-1]) is Unknown:
                reader = reader.assuming(
                    logic.negation(operands[-1]) if decisive else operands[-1], ""
                )
        return logic.any_of(operands) if decisive else logic.all_of(operands)

    def choose(self, expr: nodes.If) -> Value:
        condition = self.truth(expr.condition)
        if is_failure(condition):
            return condition
        if type(condition) is Unknown:
            if not self.can_hold(condition):
                condition = False
            elif not self.can_hold(logic.negation(condition)):
                condition = True
        if type(condition) is not Unknown:
            self.scope.decisions[id(expr)] = bool(condition)
            return self.value(expr.then if condition else expr.otherwise)
        labels = (condition_label(expr.condition, True), condition_label(expr.condition, False))
        self.session.model.condition_labels.setdefault(id(condition), (condition, *labels))
        arms = []
        guards = (condition, logic.negation(condition))
        for guard, label, arm in zip(guards, labels, (expr.then, expr.otherwise), strict=True):
            branch = self.assuming(guard, label)
            value = branch.value(arm)
            arms.append(branch.failures[0] if branch.failures else value)
        return logic.choice(condition, *arms)

    # Resources

    def presence(self, declared: ResourceDecl) -> Value:
        """Whether the resource exists."""
        if declared.condition is None:
            return True
        known = self.scope.presence
        if declared.name not in known:
            known[declared.name] = Evaluator(self.scope, Owner("resource", declared.name)).truth(
                declared.condition
            )
        return known[declared.name]

    def declared(self, name: str, span: Span, stage: Stage) -> ResourceDecl | Unknown:
        template = self.scope.template
        if name in template.resources:
            return template.resources[name]
        if template.open_ended:
            return self.anything()
        help = _as_list(name, template.resources) or did_you_mean(name, template.resources)
        if name in template.parameters:
            help = f"`{name}` is a parameter, not a resource"
        return self.fault(
            Code.UNKNOWN_RESOURCE, span, f"there is no resource `{name}`", help, stage=stage
        )

    def reference(
        self, expr: nodes.GetResource | nodes.GetAttr, read: Callable[[Handle], Any] | None
    ) -> Value:
        """Depend on the resource that `expr` names, and `read` it where it exists."""
        name = self.present(expr.resource)
        # In an output, only `get_attr` is looked at before it is evaluated.
        early = self.edges is not None or isinstance(expr, nodes.GetAttr)
        stage = Stage.LINK if early else Stage.EVALUATE
        if is_failure(name):
            return name
        if not shapes.can_be(name, shapes.STRING):
            message = f"the name of a resource must be a string, not {shapes.describe(name)}"
            return self.fault(Code.BAD_ARGUMENT, expr.span, message, stage=stage)
        if not isinstance(name, str):
            return self.cannot_plan(
                expr.span, "which resource this reads is not known until run time"
            )
        declared = self.declared(name, expr.resource.span, stage)
        if isinstance(declared, Unknown):
            return declared
        when = self.presence(declared)
        absent = None
        if declared.condition is not None:
            self.depends_on_values()
            if is_failure(when):
                return when
            absent = self.if_absent(declared, declared.condition, when, expr.span, stage)
            if absent is not None and (when is False or not self.can_hold(when)):
                return absent
        if self.edges is not None:
            self.edges.append(Edge(name, "reference", logic.all_of(self.edge_guards), expr.span))
        if read is None:
            return None
        value = read(self.scope.handles.get(name) or self.session.define(self.scope, declared))
        return value if absent is None else logic.choice(when, value, absent)

    def if_absent(
        self, declared: ResourceDecl, condition: nodes.Truth, when: Value, span: Span, stage: Stage
    ) -> Unknown | None:
        """The failure of a reference to a resource that its condition may switch off."""
        off = logic.negation(when)
        if off is False or (off is not True and not self.can_hold(off)):
            return None
        label = condition_label(condition, False)
        sure = off is True or not self.can_hold(when)
        context = self if sure else self.assuming(off, label)
        if not context.certain:
            # A resource or an output gets one warning per condition, not one per reference.
            key = (self.scope.template, self.owner, _name_in(condition) or condition.span)
            if key in self.session.absences:
                return failure(f"resource `{declared.name}` does not exist")
            self.session.absences.add(key)
        message = f"resource `{declared.name}` does not exist{f', as {label}' if sure else ''}"
        help = "put the reference under the same condition"
        related = [Related("its condition", condition.span)]
        return context.fault(Code.DISABLED_RESOURCE, span, message, help, related, stage)

    def get_resource(self, expr: nodes.GetResource) -> Value:
        return self.reference(expr, lambda handle: handle.ref(self, expr.span))

    def get_attr(self, expr: nodes.GetAttr) -> Value:
        edges_before = len(self.edges or ())
        path = [self.present(step) for step in expr.path]
        read = {edge.target for edge in (self.edges or [])[edges_before:]}
        value = self.reference(expr, lambda handle: self.attribute(handle, expr, path))
        if read and not expr.select_after and not is_failure(value):
            return self.session.check_attribute_path(self, expr, read) or value
        return value

    def attribute(self, handle: Handle, expr: nodes.GetAttr, path: list[Value]) -> Value:
        name = path[0] if path else None
        at = AttributeUse(expr.span, expr.path[0].span if path else expr.span, expr.path[1:])
        if is_failure(name):
            return name
        if isinstance(name, str):
            if not expr.select_after:
                return handle.attribute(self, name, path[1:], at)
            whole = handle.attribute(self, name, [], at)
            return follow_path(
                self, whole, path[1:], otherwise=None, span=expr.span, steps=at.steps
            )
        if not shapes.can_be(name, shapes.STRING | shapes.NULL):
            message = f"the name of an attribute must be a string, not {shapes.describe(name)}"
            return self.fault(Code.BAD_ARGUMENT, at.name_span, message, stage=Stage.VALIDATE)
        names = handle.attribute_names()
        if names is None:
            if is_failure(found := handle.ref(self, expr.span)):
                return found
            return self.cannot_plan(
                expr.span, "which attributes this reads is not known until run time"
            )
        everything = make_map({one: handle.attribute(self, one, [], at) for one in names})
        if name is None:
            return everything
        chosen = self.apply(Op.SELECT, (everything, logic.build_list([name]), "exact"), expr.span)
        return follow_path(self, chosen, path[1:], otherwise=None, span=expr.span, steps=at.steps)

    def skim(self, expr: Expr) -> None:
        """Go through an expression that the engine parses, and may link, but never evaluates."""
        if isinstance(expr, nodes.Invalid):
            if expr.stage <= self.stage:
                self.fail(expr.diagnostic, expr.stage)
        elif isinstance(expr, nodes.If):
            condition = self.truth(expr.condition)
            for holds, arm in ((True, expr.then), (False, expr.otherwise)):
                guard = condition if holds else logic.negation(condition)
                if guard is True:
                    self.skim(arm)
                elif guard is not False and not is_failure(guard) and self.can_hold(guard):
                    self.assuming(guard, condition_label(expr.condition, holds)).skim(arm)
        else:
            if isinstance(expr, (nodes.GetAttr, nodes.GetResource)) and self.edges is not None:
                self.reference(expr, None)
            for part in nodes.children(expr):
                self.skim(part)


def _as_list(name: str, names: Collection[str]) -> str:
    """Help for a name such as `a, b`, which is a list without its brackets."""
    first, comma, _ = name.partition(",")
    if not comma or first.strip() not in names:
        return ""
    return advise("if this is meant as a list, put it in brackets", Remedy("list"))
