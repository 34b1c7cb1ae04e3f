"""Plan files and their inputs, for the commands that start from a plan."""

from __future__ import annotations

import argparse
from collections.abc import Mapping
from pathlib import Path

from heatc.cli.output import CannotRun, show_diagnostics
from heatc.ir.values import Data
from heatc.plan.model import Contents, PlanError
from heatc.plan.reader import parse_plan, read_plan


def open_plan(path: str) -> Contents:
    try:
        return read_plan(parse_plan(Path(path).read_bytes()))
    except PlanError as problem:
        raise CannotRun(f"`{path}`: {problem}") from None


def inputs_for(plan: Contents, arguments: argparse.Namespace) -> Mapping[str, Data]:
    """The plan's inputs from `-e` and `-P`, which rank as they do for Heat."""
    if not (
        arguments.environment
        or arguments.parameter
        or arguments.parameter_file
        or arguments.parameters
    ):
        return {}
    from heatc.cli.stacks import given_parameters
    from heatc.frontend.environment import read_environments
    from heatc.frontend.settings import merge_settings
    from heatc.limits import Limits
    from heatc.source.files import Files

    given = given_parameters(arguments, ".")
    read = read_environments(arguments.environment, Files(".", Limits()))
    environment = merge_settings(
        read, given, {one.name: one.schema["type"] for one in plan.inputs.values()}
    )
    if errors := [found for found in read.diagnostics if found.severity == "error"]:
        show_diagnostics(errors)
        raise CannotRun("the environment files cannot be used")
    # An environment also holds what was compiled in, but a value on the command line must count.
    inputs: dict[str, Data] = dict(given)
    for key, declared in plan.inputs.items():
        sections = [environment.parameters] * (declared.source == "parameter") + [
            environment.defaults
        ]
        settings = (section.get(declared.name) for section in sections)
        setting = next((one for one in settings if one and one.value is not None), None)
        if declared.name in given and declared.name not in plan.inputs:
            inputs[key] = inputs.pop(declared.name)
        elif setting is not None:
            inputs[key] = setting.value
    return inputs
