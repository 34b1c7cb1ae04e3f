"""Evaluating a resource's properties as Heat does before it has made anything.

Heat then has placeholders for ids, and null for attributes. It validates the result, which is its
precheck, and derives its implicit edges from it. The rule `heat-precheck` reports what it refuses.
"""

from __future__ import annotations

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import Span
from heatc.intrinsics.conform import conform
from heatc.intrinsics.schemas import part_of
from heatc.ir import nodes
from heatc.ir.nodes import (
    MapExpr,
    Stage,
)
from heatc.ir.values import (
    Value,
    make_map,
    witness,
)
from heatc.model.records import Precheck, ResourceInstance
from heatc.passes.typecheck.context import Context
from heatc.passes.typecheck.evaluator import Evaluator
from heatc.passes.typecheck.references import (
    CloudHandle,
)


class _PlaceholderEvaluator(Evaluator):
    is_trial = True

    def __init__(self, context: Context) -> None:
        super().__init__(context.scope, context.owner)
        self.situation = context.situation._replace(certain=True)
        self.evaluated = {}
        self.refusals: list[Diagnostic] = []
        self.placeholders: list[Span] = []

    def get_attr(self, expr: nodes.GetAttr) -> Value:
        self.placeholders.append(expr.span)
        return None

    def get_resource(self, expr: nodes.GetResource) -> Value:
        self.placeholders.append(expr.span)
        name = self.present(expr.resource)
        handle = self.scope.handles.get(name) if isinstance(name, str) else None
        if handle is None:
            return self.anything()
        is_null = isinstance(handle, CloudHandle) and handle.type.facts.get("null_placeholder")
        return None if is_null else handle.resource.name

    def report(self, found: Diagnostic, stage: Stage = Stage.EVALUATE) -> None:
        if found.severity == "error" and self.certain:
            self.refusals.append(found)


def evaluate_with_placeholders(context: Context, definition: ResourceInstance) -> None:
    """Set the resource's `precheck` and `placeholders`, if they differ from the real values."""
    resource, found = definition.resource, definition.resolved
    expr = definition.given.expr
    if context.session.for_other_values or not isinstance(expr, MapExpr):
        return
    if not any(edge.why == "reference" for edge in resource.edges):
        return
    if any(witness(guard.value) is False for guard in context.situation.guards):
        return
    if isinstance(found, ResourceType) and found.is_a("OS::Heat::None"):
        return
    evaluator = _PlaceholderEvaluator(context)
    early: dict[str, Value] = {}
    from_attributes: set[str] = set()
    for name, part in zip(expr.keys, expr.values, strict=True):
        before = len(evaluator.placeholders)
        kinds = set(map(type, nodes.walk(part)))
        if nodes.GetAttr in kinds:
            from_attributes.add(name)
        if nodes.GetAttr in kinds or nodes.GetResource in kinds:
            early[name] = evaluator.value(part)
        if evaluator.refusals:
            placeholder = next(iter(evaluator.placeholders[before:]), None)
            definition.precheck = Precheck(evaluator.refusals[0], placeholder)
            return
    if isinstance(found, ResourceType) and isinstance(resource.properties, dict):
        schema, budget = part_of(found.properties), context.session.budget
        converted, problems = conform(make_map(early), schema, "property", budget, constrain=False)
        for problem in problems:
            if problem.code is Code.TYPE_MISMATCH and not problem.guards and not problem.doubtful:
                definition.precheck = Precheck(mismatch=(problem.path, problem.message))
                return
        assert isinstance(converted, dict)
        resource.placeholders = make_map(resource.properties | converted)
        emptied = {
            name: value
            for name, value in converted.items()
            if name in from_attributes and not (isinstance(value, str) and value)
        }
        if emptied:
            definition.precheck = Precheck(emptied=emptied)
