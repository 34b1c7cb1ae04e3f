"""`heatc diff --base` with no stack named: finding and previewing those that a change touches."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterator
from typing import NamedTuple

import attrs

from heatc import lean
from heatc.cli.diff_base import plan_of, preview_since
from heatc.cli.diff_past import Past, past_of
from heatc.cli.output import CannotRun, refuse_to_overwrite, show_diagnostics
from heatc.cli.stacks import flags_of, open_project
from heatc.diagnostics.wording import listing, relative
from heatc.pipeline import Compiler
from heatc.plan.contents import Contents, PlanError
from heatc.plan.preview.several import StackPreview
from heatc.project.baseline import read_baseline
from heatc.project.config import Config, ProjectError, Stack
from heatc.project.gate import survey_tree
from heatc.project.jobs import StackJob, request_for, unreadable
from heatc.project.pairing import Pair
from heatc.project.policy import ProjectCompiler
from heatc.project.root import is_under
from heatc.project.schedule import Schedule, Selection


class Touched(NamedTuple):
    shown: StackPreview
    # The exit status that this stack alone calls for, gates and refusals aside.
    status: int = 0
    has_gaps: bool = False


class _HasErrors(Exception):
    """Today's stack has errors, which have been shown."""


def preview_touched(arguments: argparse.Namespace) -> tuple[list[Touched], list[str]]:
    """Each stack's preview, and the notes that are about no one stack."""
    project = open_project(arguments, [])
    try:
        with past_of(project, os.path.abspath(project.settings.root), arguments) as past:
            change = _Change(past)
            return list(change.previews()), change.notes
    except ProjectError as problem:
        raise CannotRun(str(problem)) from None


class _Stacks:
    """A project's stacks at one time, as `heatc check` finds them, and those that use `files`."""

    def __init__(
        self, compiler: Compiler, config: Config, flags: Stack, files: set[str], past: Past
    ) -> None:
        self.compiler, self.config = compiler, config
        root = os.path.abspath(compiler.settings.root)
        skips = not (past.arguments.no_config or past.arguments.config)
        self.walk, self.tree = survey_tree(compiler, config, [root], skips_other_projects=skips)
        everything = Schedule(self.tree, config, flags, Selection([root], frozenset(files)))
        self.schedule = everything
        self.jobs = self._by_name(everything, past)
        common = (config.path, *compiler.settings.type_files)
        if files.isdisjoint(os.path.abspath(path) for path in common if path):
            chosen = Schedule(self.tree, config, flags, Selection(files=frozenset(files)))
            self.touched = set(self._by_name(chosen, past))
        else:
            self.touched = set(self.jobs)

    def _by_name(self, schedule: Schedule, past: Past) -> dict[str, StackJob]:
        jobs = (job for job in schedule.first() if isinstance(job, StackJob))
        return {self._name_of(job, past): job for job in jobs}

    def _name_of(self, job: StackJob, past: Past) -> str:
        """A stack that is not configured goes by the paths that its files have in the working tree.

        Its own environment is in the name only if the template is deployed in several ways.
        """
        if job.name in self.config.stacks:
            return job.name
        paths = [job.stack.template]
        if job.name != relative(job.stack.template):
            paths += job.stack.environments[-1:]
        return " with ".join(relative(past.now(path)) for path in paths)

    def files_of(self, job: StackJob) -> set[str]:
        environments = map(os.path.abspath, job.stack.environments)
        return {*job.stack.files, *self.tree.reach([job.stack.template], environments)}


class _Change:
    def __init__(self, past: Past) -> None:
        self._past = past
        project, flags = past.project, flags_of(past.arguments, ".")
        changed = past.repository.changed_since(past.folder, project.settings.limits.file_size)
        baseline = project.baseline()
        stored = read_baseline(baseline) if os.path.isfile(baseline) else []
        compiler = ProjectCompiler(project.settings, project.policy, stored)
        self._new = _Stacks(compiler, project.config, flags, changed, past)
        config, settings = past.configuration()
        # The flags are put over an old stack later, as they may name what has been added since.
        self._old = _Stacks(Compiler(settings), config, Stack(), set(map(past.then, changed)), past)
        self.notes = [*past.take_assumptions(), *self._left_out(changed)]

    def previews(self) -> Iterator[Touched]:
        old, new = self._old, self._new
        for name, job in new.jobs.items():
            if name in new.touched or name in old.touched:
                yield self._preview(name, job.stack.template, self._earlier(name, job), job)
        for name, job in old.jobs.items():
            template = self._past.now(job.stack.template)
            # A template that is still there has only become nested, or been given a name.
            if name not in new.jobs and (name in old.config.stacks or not os.path.exists(template)):
                yield self._preview(name, template, job.stack, None)

    def _earlier(self, name: str, job: StackJob) -> Stack | None:
        past, old = self._past, self._old
        if name in self._new.config.stacks:
            known = old.config.stacks.get(name)
            return known and past.with_flags(known)
        template = past.then(job.stack.template)
        if template not in old.tree.templates:
            return job.stack
        stack = old.schedule.root_job(template, self._earlier_pair(template, job)).stack
        # Today's list also has the environments that are not in git, and those of the flags.
        if set(map(past.now, stack.environments)) <= set(job.stack.files):
            return lean.replace(past.with_flags(stack), environments=job.stack.environments)
        return past.with_flags(stack)

    def _earlier_pair(self, template: str, job: StackJob) -> Pair:
        """The old template's pair with the job's own environment, or else one that has gone."""
        pairs = [one for one in self._old.schedule.pairs.get(template, ()) if one.environments]
        own = {self._past.now(one.environments[-1]): one for one in pairs}
        same = (one for path, one in own.items() if path in job.stack.environments)
        gone = (one for path, one in own.items() if not (one.is_option or os.path.exists(path)))
        return next(same, None) or next(gone, Pair(()))

    def _preview(
        self, name: str, template: str, old: Stack | None, new: StackJob | None
    ) -> Touched:
        """Whatever goes wrong is in the result, so that the other stacks are still compared."""
        status, shown = 2, StackPreview(name, relative(template))
        try:
            plan = self._plan(new) if new else None
            old = old and lean.replace(old, snapshot=new.stack.snapshot if new else None)
            compared = preview_since(self._past, name, self._old.compiler, old, plan)
            return Touched(attrs.evolve(shown, preview=compared.preview), 0, compared.has_gaps)
        except _HasErrors:
            status, problem = 1, "it has errors"
        except (ProjectError, PlanError) as fault:
            problem = str(fault)
        except OSError as fault:
            problem = unreadable(fault)
        self._past.take_assumptions()
        return Touched(attrs.evolve(shown, problem=self._past.respelt(problem)), status)

    def _plan(self, job: StackJob) -> Contents:
        compiler = self._new.compiler
        analysis = compiler.analyse(
            lean.replace(request_for(job.stack), is_update=True)
        ).for_a_plan()
        refuse_to_overwrite(
            self._past.arguments.output,
            [*analysis.files, *job.stack.files],
            "one of the files compared",
        )
        if not analysis.has_errors:
            return plan_of(compiler, analysis)
        if job.assumptions and (types := sorted(job.assumptions.open_types)):
            raise ProjectError(
                f"it needs an environment that maps {listing(types, most=3)}; "
                "name its environments in `heatc.toml`"
            )
        show_diagnostics([found for found in analysis.diagnostics if found.severity == "error"])
        raise _HasErrors

    def _left_out(self, changed: set[str]) -> Iterator[str]:
        """A gate that passes in silence must not have overlooked a changed file."""
        new = self._new
        used = {path for name in new.touched for path in new.files_of(new.jobs[name])}
        found = {*new.tree.templates, *new.tree.environments, *new.tree.jinja}
        if unused := sorted(map(relative, (changed & found) - used)):
            yield f"no stack is known to use these changed files: {listing(unused, most=20)}"
        others = [
            relative(folder)
            for folder in new.walk.other_projects
            if any(is_under(path, folder) for path in changed)
        ]
        if others:
            yield f"these projects have changed too, and need a run of their own: {listing(others)}"
        for problem in (*new.walk.unreadable, *new.tree.unreadable):
            yield unreadable(problem)
