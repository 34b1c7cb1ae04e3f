"""Checking what today's values switch off.

Each template is gone through once more, with Unknowns for the parameters that decide its form.
Only the resources and outputs that met a condition are evaluated again, and all that is found
is a warning that names the condition.
"""

from __future__ import annotations

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Owner, warning
from heatc.intrinsics.operation import is_failure
from heatc.ir import nodes
from heatc.ir.nodes import Expr, Template
from heatc.ir.operations import Op
from heatc.ir.program import Program
from heatc.ir.values import MISSING, Unknown, witness
from heatc.model.records import World
from heatc.passes.typecheck import stacks
from heatc.passes.typecheck.context import Scope, Session
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.options import Abort
from heatc.passes.typecheck.parameters import open_parameter


def check_other_values(engine: Engine, real: Session) -> None:
    session = lean.replace(
        real,
        for_other_values=True,
        program=Program(engine.name),
        inputs=dict(real.inputs),
        resource_count=0,
    )
    done = 0
    try:
        # Branches that are switched off bring in further templates, which join the list.
        while waiting := list(session.first_uses.values())[done:]:
            done += len(waiting)
            for scope in waiting:
                if scope.conditional:
                    _check_again(engine, session, scope)
    except Abort as passed:
        found = passed.diagnostic
        message = f"with other parameter values {found.message}, so those are not checked further"
        session.report.add(warning(Code.LIMIT_EXCEEDED, found.span, message, found.help))


def _check_again(engine: Engine, session: Session, real: Scope) -> None:
    template = real.template
    entries = set(real.conditional)
    place = real.place._replace(
        world=World("other values", real.place.world),
        situation=real.place.situation._replace(certain=False),
    )
    scope = Scope(session, template, place)
    scope.parameters, scope.facade = dict(real.parameters), real.facade
    scope.input_keys, scope.origins = real.input_keys, real.origins
    deciding = _deciding_parameters(template, entries) | real.choices
    for name, parameter in template.parameters.items():
        value = real.parameters[name]
        # An empty value usually belongs to a branch that is off, and would only fail there.
        today = witness(value)
        is_idle = today in ("", 0, [], {}) or (
            today is not MISSING and engine.is_stand_in(real, name, today)
        )
        if (name in deciding or is_idle) and parameter.schema and not parameter.stored:
            if not is_failure(value) and not (
                type(value) is Unknown and value.op is Op.INPUT and not value.secret
            ):
                scope.parameters[name] = open_parameter(
                    parameter, f"{place.address}?{name}", engine.parameter_rules
                )
    stacks.check_assertions(scope)
    for name, declared in template.resources.items():
        if Owner("resource", name) in entries and name not in scope.handles:
            session.define(scope, declared)
    for name, output in template.outputs.items():
        if Owner("output", name) in entries:
            stacks.evaluate_output(engine, scope, output)


def _deciding_parameters(template: Template, entries: set[Owner]) -> set[str]:
    """The parameters that the template's conditions, or inline ones in these entries, read."""
    written: list[Expr | None] = []
    for kind, name in entries:
        if kind == "resource":
            written += [template.resources[name].condition, *template.resources[name].expressions()]
        elif kind == "output":
            written += [template.outputs[name].condition, template.outputs[name].value]
    inline = [
        one for expr in written if expr for one in nodes.walk(expr) if isinstance(one, nodes.Truth)
    ]
    return {
        nodes.parameter_name(found) or ""
        for condition in (*template.conditions.values(), *inline)
        for found in nodes.walk(condition)
        if isinstance(found, nodes.GetParam)
    }
