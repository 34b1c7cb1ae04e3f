"""`heatc check`."""

from __future__ import annotations

import argparse
import contextlib
import functools
import os
import sys
from collections.abc import Sequence

from heatc.cli import summary
from heatc.cli.output import CannotRun, Progress, refuse_to_overwrite, say, write_result
from heatc.cli.reports import render
from heatc.cli.stacks import Project, flags_of, has_semicolons, open_project, stacks_called
from heatc.diagnostics.wording import counted, did_you_mean, listing, relative
from heatc.ir.nodes import Target
from heatc.pipeline import Compiler, Request
from heatc.project.baseline import Entry, baseline_text, read_baseline
from heatc.project.config import WARNINGS, ProjectError
from heatc.project.documents import Documents
from heatc.project.gate import Gate, Tally, survey_tree, together
from heatc.project.jinja import rendered_name
from heatc.project.jobs import StackJob
from heatc.project.root import is_under
from heatc.project.verdict import Checked, judge
from heatc.recursion import with_deep_stack
from heatc.rules.loading import every_code, is_code
from heatc.source.guard import STANDARD_INPUT
from heatc.source.tree import SourceError
from heatc.source.workspace import Workspace


def run(arguments: argparse.Namespace) -> int:
    for name in arguments.deny:
        if name != WARNINGS and not is_code(name):
            help = (
                did_you_mean(name, [WARNINGS, *every_code()]) or "`heatc explain` lists the codes"
            )
            raise CannotRun(f"`--deny` takes `warnings` or a code, not `{name}`; {help}")
    if arguments.write_baseline and arguments.no_baseline:
        raise CannotRun("`--write-baseline` and `--no-baseline` do not go together")
    _check_fixing_flags(arguments)
    if arguments.os_cloud is not None:
        if arguments.snapshot is not None:
            raise CannotRun("`--snapshot` and `--os-cloud` do not go together")
        from heatc.cli.cloud import connected, snapshot_of

        with connected(arguments.os_cloud) as cloud:
            arguments.snapshot = snapshot_of(cloud)
    try:
        # One thread for all the stacks, not one for each.
        return with_deep_stack(lambda: _check(arguments))
    except ProjectError as problem:
        raise CannotRun(str(problem)) from None


def _check_fixing_flags(arguments: argparse.Namespace) -> None:
    if not (arguments.fix or arguments.diff):
        if arguments.unsafe_fixes:
            raise CannotRun("`--unsafe-fixes` needs `--fix` or `--diff`")
    elif "-" in (*arguments.templates, *arguments.named):
        raise CannotRun("standard input cannot be fixed; name a file")
    elif arguments.diff and (arguments.write_baseline or arguments.format != "text"):
        flag = "--write-baseline" if arguments.write_baseline else "--format"
        raise CannotRun(f"`--diff` and `{flag}` do not go together")


def _check(arguments: argparse.Namespace) -> int:
    named = list(dict.fromkeys([*arguments.templates, *arguments.named]))
    changed = []
    if arguments.changed is not None:
        # pre-commit puts a hook's own flags between `--changed` and the files.
        files = [*arguments.changed, *(name for name in named if not os.path.isdir(name))]
        named = [name for name in named if name not in files]
        if not files:
            raise CannotRun("`--changed` needs the files, as from `git diff --name-only`")
        changed = [os.path.abspath(path) for path in files]
    project = open_project(arguments, named or changed, for_check=True)
    root = os.path.abspath(project.settings.root)
    baseline = None if arguments.no_baseline else arguments.baseline or project.baseline()
    stored = _stored(baseline, arguments, project)
    look = functools.partial(_look, arguments, project, named, changed, baseline, stored)
    fixed = None
    if arguments.fix or arguments.diff:
        from heatc.cli import fixing

        first = look()
        fixed = fixing.mended(first, look, project, arguments)
        checked = fixed.checked
        if arguments.write_baseline:
            checked = look(checked.files, accept_all=True)
    else:
        checked = look(accept_all=arguments.write_baseline)
    tally, verdict = checked.tally, checked.verdict
    accept_all = arguments.write_baseline and not tally.failures
    values = [path for job in checked.jobs for path in job.stack.files]
    for output in (arguments.output, baseline if accept_all else None):
        refuse_to_overwrite(
            output, [*tally.files, *values, project.config.path], "one of the files being checked"
        )
    if fixed and arguments.diff:
        fixing.show_diff(first, fixed, arguments)
    else:
        if fixed:
            fixing.save(fixed, arguments)
        write_result(render(arguments, checked, project.config, root), arguments.output)
    # Where both streams go to one log, the summary must still come last.
    sys.stdout.flush()
    if accept_all and baseline:
        write_result(baseline_text(verdict.baseline), baseline)
        say(f"wrote {counted(len(verdict.baseline), 'finding')} to `{relative(baseline)}`")
    elif verdict.mended:
        gone = counted(verdict.mended, "finding")
        say(f"note: the baseline has {gone} no longer found; `--write-baseline` drops such")
    if any(found.severity == "error" for found in verdict.diagnostics):
        _point_to_stacks(checked.jobs, project)
    for line in summary.lines(tally, verdict):
        say(line)
    has_errors = any(one.severity == "error" for one in verdict.diagnostics)
    return (
        2 if tally.failures else int(has_errors or bool(arguments.diff and fixed and fixed.changes))
    )


def _look(
    arguments: argparse.Namespace,
    project: Project,
    named: Sequence[str],
    changed: Sequence[str],
    baseline: str | None,
    stored: Sequence[Entry] | None,
    files: Workspace | None = None,
    *,
    accept_all: bool = False,
) -> Checked:
    """One whole check. `files` stand in for those on disk."""
    root = os.path.abspath(project.settings.root)
    compiler = Compiler(project.settings, files)
    folders = [name for name in named if os.path.isdir(name) and _is_no_stack(name, project)]
    with Progress() as progress:
        gate = Gate(compiler, lambda *state: progress.show(summary.progress(*state)))
        gate.skips_other_projects = not (arguments.no_config or arguments.config)
        tally = gate.tally
        jobs = _named_jobs([one for one in named if one not in folders], project, arguments, tally)
        if "-" in named:
            # Before any worker is forked, as a worker's standard input is closed.
            with contextlib.suppress(SourceError):
                compiler.files.read(os.path.abspath(STANDARD_INPUT))
        folders = [os.path.abspath(one) for one in folders]
        if not named and arguments.changed is None:
            folders = [os.getcwd() if is_under(os.getcwd(), root) else root]
        if _bears_on_everything(changed, project, baseline):
            folders.append(root)
        has_stacks = False
        if folders or arguments.changed is not None:
            from heatc.project.schedule import Selection

            selection = Selection(folders, frozenset(changed))
            flags = flags_of(arguments, ".", _common_target(arguments, project, compiler, folders))
            has_stacks = gate.check_tree(project.config, flags, selection, jobs)
        else:
            gate.check(together(jobs))
            if project.config.stacks.keys() - {job.name for job in jobs}:
                tally.partly_checked |= tally.files
        # The stack that exports a name need not be among those that have changed.
        if folders or arguments.changed is None:
            gate.check_exports()

    documents = Documents(compiler.files, [job.stack.template for job in jobs], tally.environments)
    # A commit that touches no stack is fine. A run that finds no template is not.
    if not (tally.templates or tally.failures or (has_stacks and arguments.changed is not None)):
        tally.fail("found no template to check")
    verdict = judge(
        tally,
        project.policy,
        documents,
        root,
        stored,
        accept_all=accept_all and not tally.failures,
        whole_project=any(is_under(root, folder) for folder in folders),
    )
    return Checked(compiler.files, jobs, tally, documents, verdict)


def _common_target(
    arguments: argparse.Namespace, project: Project, compiler: Compiler, folders: Sequence[str]
) -> Target | None:
    """AWS, if the flags depend on the engine and every template of the tree is for that one."""
    if not has_semicolons(arguments):
        return None
    tree = survey_tree(compiler, project.config, folders or [os.getcwd()])[1]
    requests = (
        Request(template=one, target=project.config.defaults.target) for one in tree.templates
    )
    return "aws" if {*map(compiler.target_of, requests)} == {"aws"} else None


def _is_no_stack(name: str, project: Project) -> bool:
    """A stack is often named after its folder. `./NAME` then names the folder."""
    return not project.config.stacks_named(name)


def _named_jobs(
    names: Sequence[str], project: Project, arguments: argparse.Namespace, tally: Tally
) -> list[StackJob]:
    jobs: dict[str, StackJob] = {}
    for name in names:
        if rendered_name(name) and os.path.isfile(name):
            tally.skipped["jinja"].append(os.path.abspath(name))
            continue
        for full, stack in stacks_called(name, project.config, arguments).items():
            label = full if full in project.config.stacks else relative(full or ".")
            jobs[label] = StackJob(label, stack)
    return list(jobs.values())


def _stored(
    baseline: str | None, arguments: argparse.Namespace, project: Project
) -> list[Entry] | None:
    if baseline is None:
        return None
    is_named = arguments.baseline or project.config.baseline
    if os.path.isfile(baseline) or (is_named and not arguments.write_baseline):
        return read_baseline(baseline)
    return None


def _bears_on_everything(changed: Sequence[str], project: Project, baseline: str | None) -> bool:
    common = [project.config.path, baseline, *project.settings.type_files]
    return any(os.path.abspath(path) in changed for path in common if path)


def _point_to_stacks(jobs: Sequence[StackJob], project: Project) -> None:
    """A named file is a root with no environments, which its errors may be due to."""
    stacks = project.config.stacks
    for job in jobs:
        path = os.path.abspath(job.stack.template)
        names = [name for name, stack in stacks.items() if stack.template == path]
        if names and job.name not in stacks and not job.stack.environments:
            say(f"note: to check `{job.name}` as it is configured, name {listing(names, 'or', 3)}")
