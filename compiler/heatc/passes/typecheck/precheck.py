"""Predicting Heat's own precheck, which evaluates with placeholders for what does not exist yet.

This is a second evaluation, kept apart from the real one. It only ever gives warnings.
"""

from __future__ import annotations

from collections.abc import Iterable

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.span import Span
from heatc.intrinsics import logic
from heatc.intrinsics.conform import conform, show_path
from heatc.intrinsics.schemas import part_of
from heatc.ir import nodes
from heatc.ir.nodes import MapExpr, ResourceDecl, Stage
from heatc.ir.values import Value, make_map, witness
from heatc.passes.typecheck.context import Context
from heatc.passes.typecheck.definitions import Definition
from heatc.passes.typecheck.evaluator import Evaluator
from heatc.passes.typecheck.state import Scope

_WAY_ROUND = "pass the value to a nested template and use it there; in `yaql`, use `coalesce`"
_WAY_ROUND_RULES = "move the resource into a nested template and pass the value in"


class _PlaceholderEvaluator(Evaluator):
    silent = True

    def __init__(self, scope: Scope, cell: tuple[str, str]) -> None:
        super().__init__(scope, cell)
        self.refusals: list[Diagnostic] = []
        self.placeholders: list[Span] = []

    def get_attr(self, expr: nodes.GetAttr) -> Value:
        self.placeholders.append(expr.span)
        return None

    def get_resource(self, expr: nodes.GetResource) -> Value:
        self.placeholders.append(expr.span)
        name = self.present(expr.resource)
        handle = self.scope.handles.get(name) if isinstance(name, str) else None
        return self.anything() if handle is None else handle.placeholder()

    def report(self, found: Diagnostic, stage: Stage = Stage.EVALUATE) -> None:
        if found.severity == "error" and self.certain:
            self.refusals.append(found)


def check_resource(context: Context, declared: ResourceDecl, definition: Definition) -> None:
    """Warn if the precheck refuses a resource in which the real evaluation found no fault."""
    resource, expr = definition.resource, declared.properties
    if context.session.target != "heat" or context.session.what_if or not isinstance(expr, MapExpr):
        return
    if not any(edge.why == "reference" for edge in resource.edges):
        return
    if any(witness(guard.value) is False for guard in context.guards):
        return
    found = definition.resolved
    if isinstance(found, ResourceType) and found.is_a("OS::Heat::None"):
        return
    evaluator = _PlaceholderEvaluator(context.scope, context.cell)
    evaluator.guards, evaluator.certain = context.guards, True
    early: dict[str, Value] = {}
    from_attributes: set[str] = set()
    for name, part in zip(expr.keys, expr.values, strict=True):
        before = len(evaluator.placeholders)
        kinds = set(map(type, nodes.walk(part)))
        if nodes.GetAttr in kinds:
            from_attributes.add(name)
        if nodes.GetAttr in kinds or nodes.GetResource in kinds:
            early[name] = evaluator.value(part)
        for refusal in evaluator.refusals[:1]:
            related = [note for note in refusal.related[:1] if note.message.startswith("in this")]
            for placeholder in evaluator.placeholders[before:][:1]:
                if placeholder is not refusal.span:
                    related.append(Related("this is a placeholder then", placeholder))
            _warn(context, refusal.span, refusal.message, _WAY_ROUND, related)
            return
    if isinstance(found, ResourceType) and isinstance(resource.properties, dict):
        _check_properties(context, definition, found, early, from_attributes)


def _check_properties(
    context: Context,
    definition: Definition,
    found: ResourceType,
    early: dict[str, Value],
    from_attributes: set[str],
) -> None:
    from heatc.catalog import rules

    resource, written = definition.resource, definition.properties
    budget = context.session.budget
    schema = part_of(found.properties)
    converted, problems = conform(make_map(early), schema, "property", budget, constrain=False)
    for problem in problems:
        if problem.code is Code.TYPE_MISMATCH and not problem.guards and not problem.doubtful:
            message = f"property `{show_path(problem.path)}` {problem.message}"
            _warn(context, written.span(problem.path), message, _WAY_ROUND)
            return
    resource.placeholders = make_map(resource.properties | converted)
    # Heat's own rules allow for the empty id of a new network, so only attributes matter here.
    emptied = {
        name: value
        for name, value in converted.items()
        if name in from_attributes and not (isinstance(value, str) and value)
    }
    given = logic.members_of(written.value)
    for broken in rules.check(found.name, resource.properties | emptied, given) if emptied else ():
        if broken.certain and not broken.at_create:
            paths = (one for one in (broken.path, *broken.others) if one and one[0] in emptied)
            path = next(paths, broken.path)
            span = written.span(path) if path else written.owner
            _warn(context, span, broken.message, _WAY_ROUND_RULES)
            return


def _warn(
    context: Context, span: Span, why: str, help: str, related: Iterable[Related] = ()
) -> None:
    message = f"this is sound, but Heat's precheck refuses it, as it has only placeholders: {why}"
    when = "" if context.certain else context.circumstance()
    context.warn(Code.HEAT_PRECHECK, span, message + when, help, related)
