"""A project that has files open: its configuration, and its thorough and its quick check."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence

from heatc.catalog.snapshot import Snapshot
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import relative
from heatc.lsp.files import Buffer, Damage, EditedFiles, stamp
from heatc.lsp.findings import Gap, despite_damage, essence
from heatc.lsp.jobs import EditorGate, Jobs
from heatc.model.model import Model
from heatc.project.baseline import BASELINE_NAME, Entry, read_baseline
from heatc.project.config import Config, ProjectError, Stack
from heatc.project.documents import Documents
from heatc.project.gate import Tally
from heatc.project.jobs import EnvironmentJob, Job, Outcome, StackJob
from heatc.project.policy import Policy
from heatc.project.root import leads_into
from heatc.project.schedule import Schedule, Selection
from heatc.project.settings import settings_for
from heatc.project.snapshots import read_snapshot
from heatc.project.verdict import Checked, Verdict, judge
from heatc.source.pasted_text import with_causes

# How much is checked on a keystroke, in the units of `Outcome.effort`: about a tenth of a second.
_QUICK_EFFORT = 2000
_MOST_MODELS = 4
_SHARES_VALUES = re.compile(r"\bExport\b|ImportValue")


class Project:
    """It lasts as long as its configuration stays the same."""

    def __init__(
        self,
        root: str,
        config: Config,
        buffers: Mapping[str, Buffer],
        checkpoint: Callable[[], None],
    ) -> None:
        self.root = root
        self.config = config
        self.policy = Policy(config, config.deny)
        settings = settings_for(config, self.policy, [], root)
        self.files = EditedFiles(settings, buffers, checkpoint)
        self.jobs = Jobs(settings, self.files)
        # The rest is what the last thorough check has learnt.
        self.schedule: Schedule | None = None
        self.failures: list[str] = []
        self.hidden: list[Span] = []
        self._tally: Tally | None = None
        # By the real path of each open file: the jobs that use it, each with its effort.
        self._users: dict[str, list[tuple[Job, int]]] = {}
        self._gaps: dict[str, Gap] = {}
        self._before_damage: set[tuple[str, str, str]] = set()
        self._baseline: tuple[object, list[Entry] | None] = (None, None)

    def label(self, path: str) -> str:
        return relative(path, self.root)

    def knows(self, path: str) -> bool:
        return path in self._users

    def check_thoroughly(self, paths: Collection[str]) -> dict[str, list[Diagnostic]]:
        """The findings, by real path, in every stack that uses one of these open files.

        Raises ProjectError if the baseline cannot be used.
        """
        gate = self.survey(paths)
        shown = {*paths}
        for _, outcome in gate.done:
            if not (used := self._files_of(outcome)).isdisjoint(paths):
                shown |= used
        found = self._judged(gate.tally)
        if not self._damage(gate.tally):
            self._before_damage = {essence(one) for some in found.values() for one in some}
        self._gaps = {
            path: Gap(found[path], self._quickly(path), self.files.buffers[path].text.lines)
            for path in paths
        }
        # A finding may also lie in a file that is no part of a stack, such as one of types.
        shown |= found.keys() - set(map(self.files.note, gate.tally.files))
        return {path: found[path] for path in shown}

    def survey(self, paths: Collection[str]) -> EditorGate:
        """Search the project, and run the jobs that use the open files."""
        self.jobs.catch_up(on_disk=True)
        gate = EditorGate(self.jobs, paths)
        # An export or an import is judged by all the stacks of the project.
        is_whole = any(_SHARES_VALUES.search(self.files.buffers[p].text.content) for p in paths)
        selection = Selection([self.root] * is_whole, frozenset(paths))
        gate.check_tree(self.config, Stack(), selection, [])
        if is_whole:
            gate.check_exports()
        used = [(job, outcome.effort, self._files_of(outcome)) for job, outcome in gate.done]
        self.schedule, self.hidden = gate.schedule, gate.tally.hidden
        self.failures, self._tally = gate.tally.failures, gate.tally
        self._users = {
            path: [(job, effort) for job, effort, files in used if path in files] for path in paths
        }
        self.jobs.keep_models_of(job for path in paths for job in self._stacks(path))
        return gate

    def check_quickly(self, path: str) -> list[Diagnostic] | None:
        """The findings in one open file. None before its first thorough check."""
        if path not in self._gaps or not self._users.get(path):
            return None
        self.jobs.catch_up(on_disk=False)
        return self._gaps[path].filled(self._quickly(path), self.files.buffers[path].text.lines)

    def as_checked(self, findings: list[Diagnostic]) -> Checked | None:
        """The last thorough check, with these findings, over the files as they are now."""
        if self._tally is None:
            return None
        self.jobs.catch_up(on_disk=True)
        documents = Documents(self.files, (), self._tally.environments)
        return Checked(self.files, (), self._tally, documents, Verdict(findings, 0, 0, 0, []))

    def models(self, path: str) -> list[Model]:
        """Those of the first few stacks that use an open file."""
        return [model for job in self._stacks(path) if (model := self.jobs.model(job))]

    def first_model(self, path: str, *, may_be_stale: bool = False) -> Model | None:
        stacks = self._stacks(path)
        return self.jobs.model(stacks[0], may_be_stale=may_be_stale) if stacks else None

    def _stacks(self, path: str) -> list[StackJob]:
        stacks = [job for job, _ in self._users.get(path, ()) if isinstance(job, StackJob)]
        return stacks[:_MOST_MODELS]

    def snapshot(self, path: str) -> Snapshot | None:
        """That of the first stack that uses an open file and has one, or else the project's."""
        stacks = [*(job.stack for job in self._stacks(path)), self.config.defaults]
        found = next((stack.snapshot for stack in stacks if stack.snapshot), None)
        try:
            return read_snapshot(found) if isinstance(found, str) else found
        except (OSError, ProjectError):
            return None  # The check has said why.

    def is_repaired(self, path: str) -> bool:
        return (
            path,
            "environment" if self.is_environment(path) else "stripped",
        ) in self.files.damage

    def is_environment(self, path: str) -> bool:
        given = (one for stack in self.config.stacks.values() for one in stack.environments)
        found = self.schedule.tree.environments if self.schedule else ()
        return path in found or path in given

    def _files_of(self, outcome: Outcome) -> set[str]:
        return set(map(self.files.note, (*outcome.templates, *outcome.environments)))

    def _quickly(self, path: str) -> list[Diagnostic]:
        """Check the smallest stacks that use the file.

        If all are large, check only the file's own form, names and types.
        """
        users = sorted(self._users[path], key=lambda user: user[1])
        if not users or self.schedule is None:
            return []
        jobs, spent = [], 0
        for job, effort in users:
            if (spent := spent + effort) <= _QUICK_EFFORT:
                jobs.append(job)
        gate = EditorGate(self.jobs, runs_rules=bool(jobs))
        if len(jobs) < len(users):
            gate.tally.partly_checked.add(path)
        gate.check_again(jobs or [self._alone(path, self.schedule)], self.schedule)
        return self._judged(gate.tally)[path]

    def _alone(self, path: str, schedule: Schedule) -> Job:
        if self.is_environment(path):
            return EnvironmentJob(path, path, schedule.assumer.common)
        return schedule.part_job(path)

    def _damage(self, tally: Tally) -> dict[str, Damage]:
        return {
            path: damage
            for (path, reading), damage in self.files.damage.items()
            if path in (tally.environments if reading == "environment" else tally.templates)
        }

    def _judged(self, tally: Tally) -> defaultdict[str, list[Diagnostic]]:
        damage = self._damage(tally)
        tally.partly_checked |= damage.keys()
        tally.report.extend(with_causes([one.fault for one in damage.values()]))
        documents = Documents(self.files, (), tally.environments)
        verdict = judge(tally, self.policy, documents, self.root, self._stored())
        found: defaultdict[str, list[Diagnostic]] = defaultdict(list)
        for one in despite_damage(verdict.diagnostics, damage, self._before_damage):
            if one.span.file.path:
                found[self.files.note(one.span.file.path)].append(one)
        return found

    def _stored(self) -> Sequence[Entry] | None:
        path = self.config.baseline or os.path.join(self.root, BASELINE_NAME)
        if not (self.config.baseline or (os.path.isfile(path) and leads_into(path, [self.root]))):
            return None
        if (now := stamp(path)) is None or now != self._baseline[0]:
            self._baseline = now, read_baseline(path)
        return self._baseline[1]
