"""`heatc diff`."""

from __future__ import annotations

import argparse

import attrs

from heatc.cli.diff_gate import Gate, read_gate
from heatc.cli.output import CannotRun, refuse_to_overwrite, say, write_result
from heatc.cli.plans import inputs_for, open_plan
from heatc.plan.contents import Contents, PlanError
from heatc.plan.preview import Preview, compare, rendering, several
from heatc.plan.preview.table import read_type
from heatc.recursion import with_deep_stack

_FORMATS = {"text": rendering.as_text, "json": rendering.as_json, "markdown": rendering.as_markdown}
_FORMATS_FOR_SEVERAL = {
    "text": several.as_text,
    "json": several.as_json,
    "markdown": several.as_markdown,
}
_FOR_COMPILING = (
    *("target", "require_parameters", "region", "account"),
    *("input", "no_guess_urls", "map_url", "allow_dir", "types", "allow_type", "snapshot"),
)


def run(arguments: argparse.Namespace) -> int:
    try:
        return with_deep_stack(lambda: _run(arguments))
    except PlanError as problem:
        raise CannotRun(str(problem)) from None


def _run(arguments: argparse.Namespace) -> int:
    gates = [read_gate(text) for text in dict.fromkeys(arguments.fail_on)]
    if arguments.base is not None and arguments.os_cloud is not None:
        raise CannotRun("the old side comes from `--base` or from `--os-cloud`, not from both")
    if arguments.base is None and (arguments.stack, arguments.os_cloud) != (None, None):
        from heatc.cli import diff_stack

        if (compared := diff_stack.preview_named(arguments)) is None:
            return 1
        preview, has_gaps = compared.preview, compared.has_gaps
    elif arguments.base is None:
        preview, has_gaps = _of_plans(arguments), False
    elif not (arguments.templates or arguments.named):
        return _run_on_touched(arguments, gates)
    else:
        from heatc.cli.diff_base import preview_named

        if (compared := preview_named(arguments)) is None:
            return 1
        preview, has_gaps = compared.preview, compared.has_gaps
    write_result(_FORMATS[arguments.format](preview), arguments.output)
    return _judge(preview, gates, has_gaps=has_gaps)


def _run_on_touched(arguments: argparse.Namespace, gates: list[Gate]) -> int:
    from heatc.cli.diff_touched import preview_touched

    stacks, notes = preview_touched(arguments)
    render = _FORMATS_FOR_SEVERAL[arguments.format]
    write_result(render([one.shown for one in stacks], notes), arguments.output)
    statuses = [0]
    for shown, status, has_gaps in stacks:
        lead = f"`{shown.name}`: "
        if shown.problem:
            say(f"{lead}not compared: {shown.problem}")
        statuses += status, _judge(shown.preview, gates, has_gaps=has_gaps, lead=lead)
    return max(statuses)


def _judge(preview: Preview, gates: list[Gate], *, has_gaps: bool, lead: str = "") -> int:
    objections = ["the engine would refuse this update"] if preview.refused else []
    objections += filter(None, (gate.objection(preview, has_gaps=has_gaps) for gate in gates))
    for objection in objections:
        say(lead + objection)
    return int(bool(objections))


def _of_plans(arguments: argparse.Namespace) -> Preview:
    if len(arguments.templates) != 2 or arguments.named:
        raise CannotRun("`diff` takes two plans, `--base GIT_REF` or `--stack NAME`")
    for name in _FOR_COMPILING:
        if getattr(arguments, name):
            raise CannotRun(f"`--{name.replace('_', '-')}` needs `--base`: plans are compiled")
    refuse_to_overwrite(arguments.output, arguments.templates, "one of the files compared")
    old, new = map(_open, arguments.templates)
    both = attrs.evolve(new, inputs={**old.inputs, **new.inputs})
    return compare(old, new, inputs_for(both, arguments))


def _open(path: str) -> Contents:
    plan = open_plan(path)
    try:
        # Read here as well, so that the error names the file.
        for name, entry in plan.resource_types.items():
            read_type(name, entry)
    except PlanError as problem:
        raise CannotRun(f"`{path}`: {problem}") from None
    return plan
