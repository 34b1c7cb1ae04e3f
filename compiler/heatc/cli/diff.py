"""`heatc diff`."""

from __future__ import annotations

import argparse
from fnmatch import fnmatchcase

import attrs

from heatc.cli.output import CannotRun, refuse_to_overwrite, say, write_result
from heatc.cli.plans import inputs_for, open_plan
from heatc.diagnostics.wording import listing
from heatc.plan.contents import Contents, PlanError
from heatc.plan.preview import Change, Preview, compare, rendering
from heatc.plan.preview.table import read_type
from heatc.recursion import with_deep_stack

_FORMATS = {"text": rendering.as_text, "json": rendering.as_json, "markdown": rendering.as_markdown}
_GATED = ("create", "update", "replace", "delete")
_FOR_COMPILING = (
    *("target", "require_parameters", "region", "account"),
    *("input", "map_url", "allow_dir", "types", "allow_type"),
)


@attrs.frozen
class _Gate:
    """One `--fail-on`. What may happen counts as if it will."""

    actions: frozenset[str]
    types: str

    def stops(self, change: Change) -> bool:
        possible = {*change.outcomes, change.action.removeprefix("may_")}
        return not self.actions.isdisjoint(possible) and fnmatchcase(change.type, self.types)


def run(arguments: argparse.Namespace) -> int:
    try:
        return with_deep_stack(lambda: _run(arguments))
    except PlanError as problem:
        raise CannotRun(str(problem)) from None


def _run(arguments: argparse.Namespace) -> int:
    gates = {text: _gate(text) for text in arguments.fail_on}
    preview = _of_plans(arguments) if arguments.base is None else _of_commit(arguments)
    if preview is None:
        return 1
    write_result(_FORMATS[arguments.format](preview), arguments.output)
    if preview.refused:
        say("the engine would refuse this update")
    stopped = False
    for text, gate in gates.items():
        if addresses := [change.address for change in preview.changes if gate.stops(change)]:
            say(f"`--fail-on {text}` is met by {listing(addresses)}")
            stopped = True
    return int(preview.refused or stopped)


def _gate(text: str) -> _Gate:
    listed, colon, types = text.partition(":")
    actions = frozenset(action.strip() for action in listed.split(","))
    if not actions.issubset(_GATED) or (colon and (not types or "," in types)):
        raise CannotRun(
            f"`--fail-on {text}` must list some of {listing(_GATED)}, "
            "and may end in one pattern of types, as in `replace,delete:OS::Cinder::*`"
        )
    return _Gate(actions, types or "*")


def _of_plans(arguments: argparse.Namespace) -> Preview:
    if len(arguments.templates) != 2 or arguments.named:
        raise CannotRun("`diff` takes two plans, or a template and `--base GIT_REF`")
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


def _of_commit(arguments: argparse.Namespace) -> Preview | None:
    from heatc.cli.diff_base import compile_both

    sides = compile_both(arguments)
    if sides is None:
        return None
    refuse_to_overwrite(arguments.output, sides.files, "one of the files compared")
    preview = compare(sides.old, sides.new, limits=sides.limits)
    return attrs.evolve(preview, assumptions=(*sides.assumptions, *preview.assumptions))
