"""The pass as a whole: a linked template and its environment to a typed program."""

from __future__ import annotations

import os
from collections.abc import Collection

import attrs

from heatc.catalog.registry import Registry
from heatc.catalog.resource_types import Catalog
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, warning
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.ir import nodes
from heatc.ir.environment import Environment
from heatc.ir.nodes import Template
from heatc.ir.operations import Op
from heatc.ir.program import Output, Program
from heatc.ir.values import OMIT, Unknown
from heatc.passes.link import Loader
from heatc.passes.typecheck import cloudformation, lints, resources, stacks, what_if
from heatc.passes.typecheck.context import Context
from heatc.passes.typecheck.parameters import bind_root
from heatc.passes.typecheck.state import Abort, Options, Place, Scope, Session


@attrs.frozen
class Checked:
    program: Program
    diagnostics: list[Diagnostic]
    # Every template that was looked into, the root first.
    templates: list[Template]
    # Every type name that was looked up, before any mapping.
    type_names: set[str] = attrs.Factory(set)


def typecheck(
    template: Template,
    environment: Environment,
    loader: Loader,
    catalog: Catalog,
    options: Options,
    hidden: Collection[str] = (),
) -> Checked:
    """`hidden` names the parameters that any template of the tree hides."""
    secret_sources = {f"parameter_defaults/{name}" for name in hidden}
    while True:
        known = set(secret_sources)
        session = Session(
            template.target,
            loader,
            environment,
            options,
            os.path.dirname(template.path),
            secret_sources,
            resources.define,
            Budget(options.limits),
            Program(template.target),
        )
        registry = Registry.of(catalog, environment.registry, environment.resources)
        try:
            _evaluate_root(
                Scope(session, template, Place("", registry, templates=(template.path,)))
            )
        except Abort as passed:
            return Checked(
                session.program, [*session.report.sorted(), passed.diagnostic], [template]
            )
        if secret_sources == known:
            what_if.check_other_values(session)
        # A value that turned out to reach a hidden parameter has been used in the open so far.
        if secret_sources == known:
            break
    session.report.extend(filter(None, session.lookups.values()))
    return Checked(
        session.program, session.report.sorted(), list(session.first_uses), session.type_names
    )


def _evaluate_root(scope: Scope) -> None:
    template, session, program = scope.template, scope.session, scope.session.program
    if not template.broken:
        bind_root(scope)
        place = scope.place
        cloudformation.apply_transforms(scope)
        if refused := cloudformation.refused_defaults(scope):
            inputs = session.options.inputs | refused
            session.options = attrs.evolve(session.options, inputs=inputs)
            _evaluate_root(Scope(session, template, place))
            return
        template = scope.template
    stacks.report_template(scope)
    if template.broken:
        return
    program.checks = stacks.check_assertions(scope)
    program.root = stacks.evaluate_stack(scope)
    for name, cell in scope.outputs.items():
        span = template.outputs[name].span
        lints.check_output(Context(scope, ("output", name)), cell.value, span)
        value, when = cell.value, True
        if session.target == "heat":
            value = logic.otherwise(value, None)
        elif type(value) is Unknown and value.op is Op.IF and value.args[2] is OMIT:
            when, value, _ = value.args
        if value is not OMIT:
            program.outputs[name] = Output(value, when, scope.exports.get(name), span)
    program.inputs = [declared for declared, _ in session.inputs.values()]


def unused_parameters(template: Template) -> list[Diagnostic]:
    written = [*template.conditions.values()]
    for resource in template.resources.values():
        written += filter(None, [resource.condition, *resource.expressions()])
    for output in template.outputs.values():
        written += filter(None, [output.condition, output.value, output.export])
    for assertion in template.assertions:
        written += filter(None, [assertion.condition, assertion.claim])
    reads = (one for expr in written for one in nodes.walk(expr) if isinstance(one, nodes.GetParam))
    used = {*map(nodes.parameter_name, reads), *template.expanded_from}
    if None in used or template.open_ended:
        return []
    return [
        warning(Code.UNUSED_PARAMETER, parameter.span, f"nothing reads the parameter `{name}`")
        for name, parameter in template.parameters.items()
        if name not in used
    ]
