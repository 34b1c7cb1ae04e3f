"""The type checker as a whole: from a root template and its environment to the model."""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import partial

from heatc.catalog.registry import Registry
from heatc.catalog.resource_types import Catalog
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.intrinsics.budget import Budget
from heatc.ir.environment import Environment
from heatc.ir.nodes import Template
from heatc.ir.program import Output
from heatc.ir.values import OMIT
from heatc.model.hidden import Hidden
from heatc.model.model import Model
from heatc.model.records import Place
from heatc.passes.link import Loader
from heatc.passes.typecheck import other_values, resources, stacks, switched_off
from heatc.passes.typecheck.context import Scope, Session
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.options import Abort, Options
from heatc.passes.typecheck.parameters import bind_root


def typecheck(
    engine: Engine,
    template: Template,
    environment: Environment,
    loader: Loader,
    catalog: Catalog,
    options: Options,
    hidden_names: Collection[str] = (),
) -> tuple[Model, list[Diagnostic]]:
    """`hidden_names` are the parameters that any template of the tree hides."""
    hidden = Hidden(f"parameter_defaults/{name}" for name in hidden_names)
    registry = Registry.of(catalog, environment.registry, environment.resources)
    while True:
        model = Model(engine.name, environment, options.cloud, hidden)
        model.snapshot = options.snapshot
        session = Session(
            model,
            loader,
            options,
            os.path.dirname(template.path),
            Budget(options.limits),
            partial(resources.define, engine),
            engine.check_attribute_path,
            model.program,
        )
        finds_before = hidden.late_finds
        try:
            root = Place("", registry, model.today, (template.path,))
            _evaluate_root(engine, Scope(session, template, root))
        except Abort as passed:
            model.is_complete = False
            model.templates, found = [template], [*session.report.sorted(), passed.diagnostic]
        else:
            if hidden.late_finds == finds_before:
                other_values.check_other_values(engine, session)
                switched_off.find_secrets(engine, session)
                if options.evaluate_everything:
                    switched_off.evaluate_everything(session)
            model.templates, found = list(session.first_uses), session.report.sorted()
        hidden.follow_elsewhere(model.instances)
        # Otherwise a secret has been used in the open, so all that was made of it is thrown away.
        if hidden.late_finds == finds_before:
            return model, found


def _evaluate_root(engine: Engine, scope: Scope) -> None:
    template, session, program = scope.template, scope.session, scope.session.program
    if not template.broken:
        bind_root(engine, scope)
        place = scope.place
        engine.start_stack(scope)
        if names := engine.parameters_to_leave_open(scope):
            session.options = session.options._replace(inputs=session.options.inputs | names)
            session.model.instances.remove(scope)
            _evaluate_root(engine, Scope(session, template, place))
            return
    stacks.report_template(scope)
    if scope.template.broken:
        return
    program.checks = stacks.check_assertions(scope)
    program.root = stacks.evaluate_stack(engine, scope)
    for name, deferred in scope.outputs.items():
        value, when = engine.root_output(deferred.value)
        if value is not OMIT:
            span = scope.template.outputs[name].span
            program.outputs[name] = Output(value, when, scope.exports.get(name), span)
    program.inputs = [declared for declared, _ in session.inputs.values()]
