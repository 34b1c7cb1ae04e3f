"""`heatc diff --base`: the preview of one stack, from a commit to the working tree.

Both plans hold their secrets, and neither leaves memory.
"""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Collection

import attrs

from heatc import lean
from heatc.cli.diff_past import Past, past_of
from heatc.cli.output import CannotRun, has_colour, refuse_to_overwrite, show_diagnostics
from heatc.cli.stacks import one_stack, open_project, stacks_called
from heatc.diagnostics.formats import text
from heatc.diagnostics.wording import counted, listing, relative
from heatc.ir.nodes import Target
from heatc.pipeline import Analysis, Compiler, Request
from heatc.plan.contents import Contents, PlanError, Step
from heatc.plan.preview import Preview, compare
from heatc.plan.preview.salvage import may_have_lost_secrets, salvage, without_old_values
from heatc.plan.reader import read_plan
from heatc.project.config import ProjectError, Stack
from heatc.project.jobs import request_for
from heatc.project.root import folder_of, is_under


@attrs.frozen
class Compared:
    preview: Preview
    # Whether the old side may have had resources that the preview does not list.
    has_gaps: bool = False


@attrs.frozen
class _Old:
    """`plan` is None if errors leave nothing of it."""

    plan: Contents | None
    errors: int = 0
    parameters: Collection[str] = ()


def preview_named(arguments: argparse.Namespace) -> Compared | None:
    """None if today's stack has errors, which have then been shown."""
    if "-" in (*arguments.templates, *arguments.named):
        raise CannotRun("`--base` needs a template that git knows, so not standard input")
    compiler, request = one_stack(arguments)
    name: str = (arguments.templates or arguments.named)[0]
    project = open_project(arguments, [name])
    with past_of(project, folder_of(request.template), arguments) as past:
        analysis = compiler.analyse(lean.replace(request, is_update=True)).for_a_plan()
        show_diagnostics(analysis.diagnostics)
        if analysis.has_errors:
            return None
        refuse_to_overwrite(arguments.output, analysis.files, "one of the files compared")
        config, settings = past.configuration()
        stack = None
        if not os.path.isfile(name):
            (full,) = project.config.stacks_named(name)
            stack = past.with_flags(config.stacks[full]) if full in config.stacks else None
        elif os.path.exists(past.then(name)):
            (stack,) = stacks_called(past.then(name), config, arguments).values()
        stack = stack and lean.replace(stack, snapshot=request.snapshot)
        return preview_since(past, name, Compiler(settings), stack, plan_of(compiler, analysis))


def plan_of(compiler: Compiler, analysis: Analysis) -> Contents:
    return read_plan(compiler.plan(analysis, embed_secrets=True))


def preview_since(
    past: Past, name: str, compiler: Compiler, stack: Stack | None, new: Contents | None
) -> Compared:
    """From the old `stack`, which `compiler` reads, to `new`. Either is None if there is none."""
    stack = stack and past.as_it_was(stack)
    if stack is None:
        past.assume(f"`{name}` is not in `{past.ref}`, so all of it is new")
        old = _Old(_empty(new.target if new else "heat"))
    else:
        old = _compile(past, compiler, stack, new.target if new else None)
    if new is None:
        past.assume(f"`{name}` is no longer in the project, so it is taken to be deleted")
        new = _empty(old.plan.target if old.plan else "heat")
    limits = past.project.settings.limits
    if old.plan is not None and not old.errors:
        return Compared(_noted(compare(old.plan, new, limits=limits), past))

    salvaged = salvage(old.plan, new)
    past.assume(
        f"the stack has {counted(old.errors, 'error')} at `{past.ref}`, so it may not be what is "
        "deployed, and what an error spoils is taken to have been anything"
    )
    if salvaged.gaps:
        place = "the stack" if "" in salvaged.gaps else listing(salvaged.gaps)
        past.assume(f"{place} could not be read there, so deletions may be missing from this list")
    preview = compare(salvaged.plan, new, limits=limits, old_has_errors=True)
    if old.plan is not None and may_have_lost_secrets(salvaged, new, old.parameters):
        preview = without_old_values(preview)
    return Compared(attrs.evolve(_noted(preview, past), incomplete=True), bool(salvaged.gaps))


def _empty(target: Target) -> Contents:
    return Contents(target, {}, Step("", steps={}), {}, {}, {}, {})


def _noted(preview: Preview, past: Past) -> Preview:
    return attrs.evolve(preview, assumptions=(*past.take_assumptions(), *preview.assumptions))


def _compile(past: Past, compiler: Compiler, stack: Stack, target: Target | None) -> _Old:
    """Errors are shown here."""
    try:
        request = lean.replace(
            request_for(stack), require_parameters=False, is_held_against_snapshot=False
        )
    except ProjectError as problem:
        sys.stderr.write(f"{past.respelt(str(problem))}\n")
        return _Old(None, errors=1)
    if target is not None:
        request = _with_declared_values(lean.replace(request, target=target), compiler)
    analysis = compiler.analyse(request).for_a_plan()
    elsewhere = (one for one in analysis.templates if not is_under(one, past.folder))
    if todays := [relative(one) for one in elsewhere if past.then(one) != one]:
        past.assume(f"both sides use today's {listing(todays)}, as named from outside git")
    if past.arguments.parameter:
        past.assume("the values given with `-P` are assumed unchanged")
    errors = [found for found in analysis.diagnostics if found.severity == "error"]
    if not errors:
        return _Old(plan_of(compiler, analysis))
    sys.stderr.write(past.respelt(text.render(errors, colour=has_colour(sys.stderr))))
    model = analysis.model
    # With an environment unread, every value and every type is in doubt.
    if not (model.is_complete and model.templates) or model.environment.incomplete:
        return _Old(None, len(errors))
    parameters = {name for template in model.templates for name in template.parameters}
    try:
        return _Old(plan_of(compiler, analysis), len(errors), parameters)
    except PlanError:
        return _Old(None, len(errors))


def _with_declared_values(request: Request, compiler: Compiler) -> Request:
    """The command line may give a parameter that has been added since."""
    assert request.target is not None
    declared = compiler.loader.root(request.template, request.target, request.parameters).parameters
    return lean.replace(
        request,
        parameters={name: one for name, one in request.parameters.items() if name in declared},
        inputs=request.inputs.intersection(declared),
    )
