"""What turns out to be secret because it flows into a hidden parameter.

A hidden parameter's own value is marked where it is bound. But on its way there a value may pass
through parameters that are not hidden, and be used in other places. So the checker follows each
argument of a hidden parameter back to its sources, and checks the stack again if it finds new ones.
"""

from __future__ import annotations

from collections.abc import Iterable

from heatc.diagnostics.span import Span
from heatc.intrinsics import logic
from heatc.ir import nodes
from heatc.ir.nodes import Const, Expr, Facade, GetAttr, GetParam, GetResource, If, Truth
from heatc.ir.values import Value, make_list, make_map
from heatc.model.records import Instance, Traced
from heatc.source.tree import Node

# The output with which a nested template chooses what a reference to it gives.
STACK_ID = "OS::stack_id"


class Hidden:
    """It lasts through every round of checking one stack, and only grows."""

    def __init__(self, inputs: Iterable[str]) -> None:
        # The keys of the plan's inputs whose values are secret.
        self.inputs = set(inputs)
        # By id, the places of the constants that reach a hidden parameter, whole or in part.
        self.spans: dict[int, Span] = {}
        # The ids of the places of those that reach one whole, and so are secrets themselves.
        self._literals: set[int] = set()
        # The ids of the functions whose results flow into one.
        self.functions: set[int] = set()
        # The parameters that flow into one, by template and name, and whether they do so whole.
        self.parameters: dict[tuple[str, str], bool] = {}
        # How often something was found to be secret after it had been used in the open.
        self.late_finds = 0
        self._followed: set[tuple[Instance | None, int, bool]] = set()

    def follow(self, written: Traced, *, whole: bool = True, is_direct: bool = False) -> None:
        """Note the sources of an argument. `is_direct` says that the caller marks it right away."""
        expr, rest = nodes.follow(written.expr, written.path)
        self._follow(expr, written.instance, whole and not rest, is_direct)

    def follow_elsewhere(self, instances: Iterable[Instance]) -> None:
        """A parameter that flows into a hidden one in one instance is secret in every instance."""
        paths = {path for path, _ in self.parameters}
        for instance in (one for one in instances if one.template.path in paths):
            for name in instance.template.parameters:
                whole = self.parameters.get((instance.template.path, name))
                if whole is not None:
                    self._follow_parameter(instance, name, whole)

    def covers(self, span: Span) -> bool:
        """Whether what is written at a place may be a secret, or a part of one."""
        own = (one for one in self.spans.values() if one.file is span.file)
        return any(one.holds(span) for one in (*span.file.masked, *own))

    def is_within(self, span: Span) -> bool:
        """Whether a constant flows into a hidden parameter, or has a member that does."""
        own = (one for one in self.spans.values() if one.file is span.file)
        return any(span.holds(one) or one.holds(span) for one in own if isinstance(span, Node))

    def is_literal(self, written: Traced) -> bool:
        """Whether the value is written out here, and goes on to a hidden parameter."""
        return bool(self._literals) and id(written.span()) in self._literals

    def conceal(self, value: Value, written: Traced) -> Value:
        """The value, with each part marked as secret that is such a literal."""
        if not self._literals or written.deepest()[1]:
            return value
        if self.is_literal(written):
            return logic.secret(value)
        if isinstance(value, dict):
            return make_map({k: self.conceal(v, written.part(k, v)) for k, v in value.items()})
        if isinstance(value, list):
            return make_list([self.conceal(v, written.part(n, v)) for n, v in enumerate(value)])
        return value

    def _follow(self, expr: Expr, instance: Instance | None, whole: bool, is_direct: bool) -> None:
        if isinstance(expr, Const):
            if expr.value not in (None, "", [], {}):
                self.spans[id(expr.span)] = expr.span
                if whole and id(expr.span) not in self._literals:
                    self._literals.add(id(expr.span))
                    self.late_finds += not is_direct
            return
        if instance is None or (instance, id(expr), whole) in self._followed:
            return
        self._followed.add((instance, id(expr), whole))
        self.functions.add(id(expr))
        if isinstance(expr, If):
            for arm in (expr.then, expr.otherwise):
                self._follow(arm, instance, whole, is_direct)
        elif isinstance(expr, GetParam):
            if name := instance.parameter_read_by(expr):
                self._follow_parameter(instance, name, whole and not nodes.part(expr.arguments, 1))
        elif isinstance(expr, GetAttr):
            self._follow_attribute(expr, instance, whole)
        elif isinstance(expr, GetResource):
            other = instance.resources.get(str(instance.value_of(expr.resource)))
            if other and other.inner and (origin := other.origin(STACK_ID)):
                self.follow(origin, whole=whole)
        elif isinstance(expr, Facade):
            holder = instance.holder
            if holder and (declared := holder.declared):
                policy = declared.policies.get(expr.name.removesuffix("_policy"))
                if written := declared.metadata if expr.name == "metadata" else policy:
                    self._follow(written, holder.instance, False, False)
        elif not isinstance(expr, Truth):
            for part in nodes.children(expr):
                # A constant at the function's own place is a setting of the operation.
                if part.span is not expr.span or not isinstance(part, Const):
                    self._follow(part, instance, False, is_direct)

    def _follow_attribute(self, expr: GetAttr, instance: Instance, whole: bool) -> None:
        other = instance.resources.get(str(instance.value_of(expr.resource)))
        if other is None:
            return
        name = instance.value_of(expr.path[0]) if expr.path else None
        # With no name, or one that is not known, it may be any attribute.
        outputs = other.inner.template.outputs if other.inner else [""]
        for one in [name] if isinstance(name, str) else outputs:
            if origin := other.origin(one):
                self.follow(origin, whole=whole and one is name and not expr.path[1:])

    def _follow_parameter(self, instance: Instance, name: str, whole: bool) -> None:
        declared = instance.template.parameters.get(name)
        if declared is None:
            return
        if not declared.hidden:
            key = (instance.template.path, name)
            self.parameters[key] = whole or self.parameters.get(key, False)
        if name in instance.input_keys:
            if instance.input_keys[name] not in self.inputs:
                self.inputs.add(instance.input_keys[name])
                self.late_finds += not declared.hidden
        elif name in instance.origins:
            self.follow(instance.origins[name], whole=whole, is_direct=declared.hidden)
