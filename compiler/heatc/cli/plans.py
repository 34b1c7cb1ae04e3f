"""Plan files and their inputs, for the commands that start from a plan."""

from __future__ import annotations

import argparse
from collections.abc import Mapping

from heatc.cli.output import CannotRun, say
from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import listing
from heatc.ir.environment import Environment
from heatc.ir.values import Data
from heatc.plan.contents import Contents, NotAPlan, PlanError
from heatc.plan.reader import parse_plan, read_plan
from heatc.source.guard import read_file


def open_plan(path: str) -> Contents:
    try:
        return read_plan(parse_plan(read_file(path)))
    except PlanError as problem:
        hint = "; for a template, `heatc compile` it first" if isinstance(problem, NotAPlan) else ""
        raise CannotRun(f"`{path}`: {problem}{hint}") from None


def inputs_for(plan: Contents, arguments: argparse.Namespace) -> Mapping[str, Data]:
    """The plan's inputs from `-e` and `-P`, which rank as they do for Heat."""
    flags = ("environment", "parameter", "parameter_file", "parameters")
    if not any(getattr(arguments, flag) for flag in flags):
        return {}
    from heatc.cli.stacks import given_parameters

    given = given_parameters(argparse.Namespace(**vars(arguments) | {"target": plan.target}), ".")
    environment = _environment(plan, arguments.environment, given)
    if fixed := [
        name for name, one in environment.parameters.items() if one.span and name not in plan.inputs
    ]:
        say(f"note: not inputs, so they keep their compiled values: {listing(fixed)}")
    # An environment also holds what was compiled in, but a value on the command line must count.
    inputs: dict[str, Data] = dict(given)
    for key, declared in plan.inputs.items():
        if declared.name in given and declared.name not in plan.inputs:
            inputs.setdefault(key, inputs.pop(declared.name))
        elif declared.source == "parameter" or key not in given:
            own = environment.parameters if declared.source == "parameter" else {}
            settings = (own.get(declared.name), environment.defaults.get(declared.name))
            values = (one.value for one in settings if one and one.value is not None)
            if (value := next(values, None)) is not None:
                inputs[key] = value
    return inputs


def _environment(plan: Contents, paths: list[str], given: Mapping[str, Data]) -> Environment:
    from heatc.frontend.heat.environment import read_environments
    from heatc.frontend.heat.merging import merge_settings
    from heatc.limits import Limits
    from heatc.source.workspace import Workspace

    read = read_environments(paths, Workspace(".", Limits()))
    types = {one.name: one.schema["type"] for one in plan.inputs.values()}
    environment = merge_settings(read, given, types)
    # With no excerpts: without the templates, there is no telling which lines hold secrets.
    for found in read.diagnostics:
        message = f"{found.file}:{found.line}:{found.column}: {found.message}"
        if found.severity == "error":
            raise CannotRun(message)
        if found.code == Code.OVERRIDDEN_PARAMETER:
            say(f"warning: {message}")
    return environment
