"""A whole check: running its jobs, and adding up what they find."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from heatc import lean
from heatc.diagnostics.report import Report
from heatc.diagnostics.span import Span
from heatc.pipeline import Compiler
from heatc.project.config import Config, Stack
from heatc.project.jobs import Job, Outcome, StackJob, unreadable
from heatc.project.root import is_git_root, is_under
from heatc.project.workers import run_jobs

if TYPE_CHECKING:
    from heatc.project.discovery import Tree
    from heatc.project.schedule import Schedule, Selection
    from heatc.project.walk import Walk
    from heatc.rules.aws.exports_between_stacks import Exports


@lean.dataclass
class Tally:
    """What has been checked so far. Paths are absolute."""

    report: Report = lean.field(default_factory=Report)
    stacks: int = 0
    # Each template, with the number of resources that it declares.
    templates: dict[str, int] = lean.field(default_factory=dict)
    environments: set[str] = lean.field(default_factory=set)
    # Nested templates that no stack reached, so that they were checked with no parent.
    parts: list[str] = lean.field(default_factory=list)
    # Files that also belong to stacks that were not checked.
    partly_checked: set[str] = lean.field(default_factory=set)
    # Files of the stacks that were held against a snapshot.
    with_snapshot: set[str] = lean.field(default_factory=set)
    # The names that were taken on trust, and the paths that were skipped, by their kind.
    assumed: dict[str, set[str]] = lean.field(default_factory=lambda: defaultdict(set))
    skipped: dict[str, list[str]] = lean.field(default_factory=lambda: defaultdict(list))
    # What one stack hides is masked in the excerpts for every other stack too.
    hidden: list[Span] = lean.field(default_factory=list)
    failures: list[str] = lean.field(default_factory=list)
    # Those of the failures that are bugs in heatc.
    bugs: set[str] = lean.field(default_factory=set)
    exports: list[Exports] = lean.field(default_factory=list)

    @property
    def files(self) -> set[str]:
        return self.templates.keys() | self.environments

    def add(self, job: Job, outcome: Outcome) -> None:
        if outcome.failure is not None:
            self.fail(outcome.failure, is_bug=outcome.is_bug)
            return
        if isinstance(job, StackJob) and job.is_part:
            self.parts.append(job.stack.template)
        elif isinstance(job, StackJob):
            self.stacks += 1
        self.report.extend(outcome.diagnostics)
        self.hidden += outcome.hidden
        self.templates.update(outcome.templates)
        self.environments.update(outcome.environments)
        if outcome.had_snapshot:
            self.with_snapshot.update(outcome.templates, outcome.environments)
        self.exports += [] if outcome.exports is None else [outcome.exports]
        for kind, names in outcome.assumed.items():
            self.assumed[kind] |= names

    def fail(self, why: str, *, is_bug: bool = False) -> None:
        if is_bug:
            self.bugs.add(why)
        if why not in self.failures:
            self.failures.append(why)


def survey_tree(
    compiler: Compiler, config: Config, folders: Sequence[str], *, skips_other_projects: bool = True
) -> tuple[Walk, Tree]:
    """Parents and environments may lie outside the folders, so a known root is searched whole."""
    from heatc.project.discovery import Tree
    from heatc.project.patterns import Patterns
    from heatc.project.walk import Walk

    root = os.path.abspath(compiler.settings.root)
    walk = Walk(
        root, Patterns(root, config.exclude) if config.exclude else None, skips_other_projects
    )
    for folder in [root] * bool(config.path or is_git_root(root)) + [*folders]:
        walk.enter(folder)
    tree = Tree(compiler)
    tree.add(walk.files)
    return walk, tree


@lean.dataclass
class Gate:
    compiler: Compiler
    # Told how many jobs are done, how many there are so far, and which is next.
    progress: Callable[[int, int, str], None]
    tally: Tally = lean.field(default_factory=Tally)
    skips_other_projects: bool = True
    _started: int = 0

    def check(self, jobs: Sequence[Job]) -> None:
        for job, outcome in self._run(jobs):
            self.tally.add(job, outcome)

    def check_tree(
        self, config: Config, flags: Stack, selection: Selection, named: Sequence[Job]
    ) -> bool:
        """Check the named jobs and all that is selected. False if the tree has nothing at all."""
        from heatc.project.schedule import Schedule
        from heatc.project.unset_parameters import unset_parameters

        tally = self.tally
        self.progress(0, 0, "looking for templates")
        walk, tree = self._survey(config, selection.folders or [os.getcwd()])
        schedule = Schedule(tree, config, flags, selection)
        taken = {job.name for job in named}
        first = [job for job in schedule.first() if job.name not in taken]
        self.check(together([*named, *first]))
        tally.report.extend(unset_parameters(tree, first))
        while jobs := schedule.next(tally.templates):
            self.check(jobs)
        for found in schedule.unpaired(tally.environments):
            if not found.certain:
                tally.skipped["unread"].append(found.path)
            elif found.parameters or found.defaults:
                tally.skipped["unpaired"].append(found.path)
        self.check(schedule.environments(tally.environments))
        self._confirm(schedule)
        tally.partly_checked |= schedule.used_elsewhere
        for kind, paths in (
            ("jinja", tree.jinja),
            ("unparsed", tree.unparsed),
            ("excluded", walk.excluded),
            ("links", walk.links_out),
        ):
            tally.skipped[kind] += filter(selection.holds, sorted(paths))
        tally.skipped["projects"] += (
            folder
            for folder in walk.other_projects
            if selection.holds(folder) or any(is_under(path, folder) for path in selection.files)
        )
        for problem in (*walk.unreadable, *tree.unreadable):
            if selection.holds(problem.filename):
                tally.fail(unreadable(problem))
        for path, why in tree.stray_deployments.items():
            if selection.holds(path):
                tally.fail(why)
        return bool(config.stacks or tree.templates)

    def check_exports(self) -> None:
        if len(self.tally.exports) > 1:
            from heatc.rules.aws.exports_between_stacks import check_exports

            self.tally.report.extend(check_exports(self.tally.exports))

    def _survey(self, config: Config, folders: Sequence[str]) -> tuple[Walk, Tree]:
        return survey_tree(
            self.compiler, config, folders, skips_other_projects=self.skips_other_projects
        )

    def _confirm(self, schedule: Schedule) -> None:
        """A fault in a nested template that today's values switch off is a warning. It becomes
        an error if the template, checked alone, fails there whatever it is given."""
        from heatc.project.assumptions import place_of

        doubted = {
            place_of(found): found
            for found in self.tally.report.sorted()
            if found.severity == "warning" and found.chain and found.conditions
        }
        paths = {path for path, *_ in doubted} & schedule.tree.templates.keys()
        for _, outcome in self._run([schedule.part_job(path) for path in sorted(paths)]):
            if outcome.failure is not None:
                self.tally.fail(outcome.failure, is_bug=outcome.is_bug)
            self.tally.report.extend(
                lean.replace(found, chain=doubted[place_of(found)].chain)
                for found in outcome.diagnostics
                if found.severity == "error" and place_of(found) in doubted
            )

    def _run(self, jobs: Sequence[Job]) -> Iterable[tuple[Job, Outcome]]:
        outcomes, before = run_jobs(self.compiler, jobs), self._started
        self._started += len(jobs)
        for done, job in enumerate(jobs, before):
            self.progress(done, self._started, job.name)
            yield job, next(outcomes)


def together(jobs: Sequence[Job]) -> list[Job]:
    """Stacks that are checked together may import one another's exports."""
    return [
        lean.replace(job, shares_exports=True) if isinstance(job, StackJob) and jobs[1:] else job
        for job in jobs
    ]
