"""Running a project's jobs, and keeping each result until a file that it rests on changes."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from heatc import lean
from heatc.lsp.files import EditedFiles, EditedLoader
from heatc.model.model import Model
from heatc.pipeline import Compiler, Settings
from heatc.project.config import Config, ProjectError
from heatc.project.discovery import Tree
from heatc.project.gate import Gate, survey_tree
from heatc.project.jobs import Job, Outcome, StackJob, request_for, run_job
from heatc.project.schedule import Schedule
from heatc.project.walk import Walk

_Key = tuple[str, bool | None, bool]


class _Result(NamedTuple):
    job: Job
    outcome: Outcome
    rests_on: set[str]


class _Facts(NamedTuple):
    job: Job
    model: Model
    # None once one of the files has changed.
    rests_on: set[str] | None


def _key(job: Job, runs_rules: bool = True) -> _Key:
    return job.name, job.is_part if isinstance(job, StackJob) else None, runs_rules


class Jobs:
    def __init__(self, settings: Settings, files: EditedFiles) -> None:
        self.settings = settings
        self.files = files
        self.loader = EditedLoader(files, guesses_urls=settings.guess_urls)
        self._renew_compilers()
        self._results: dict[_Key, _Result] = {}
        self._facts: dict[_Key, _Facts] = {}

    def _renew_compilers(self) -> None:
        self.compiler = self._new_compiler(self.settings)
        self._without_rules = self._new_compiler(lean.replace(self.settings, runs_rules=False))

    def _new_compiler(self, settings: Settings) -> Compiler:
        compiler = Compiler(settings, self.files)
        compiler.loader, compiler.checkpoint = self.loader, self.files.checkpoint
        return compiler

    def catch_up(self, *, on_disk: bool) -> bool:
        """Forget all that rests on a file that has changed, and say whether one has."""
        if changed := self.files.drop_changed(on_disk=on_disk):
            self.loader.forget(changed)
            # A compiler keeps what it has made of snapshots, and of the project's own types.
            if on_disk or not changed.isdisjoint(self.settings.type_files):
                self._renew_compilers()
            self._results = {
                key: one for key, one in self._results.items() if changed.isdisjoint(one.rests_on)
            }
            for key, facts in self._facts.items():
                if not changed.isdisjoint(facts.rests_on or ()):
                    self._facts[key] = facts._replace(rests_on=None)
        return bool(changed)

    def outcome(self, job: Job, *, runs_rules: bool) -> Outcome:
        known = self._results.get(key := _key(job, runs_rules))
        if known is None or known.job != job:
            with self.files.recording() as read:
                self._note_inputs(job)
                outcome = run_job(self.compiler if runs_rules else self._without_rules, job)
            known = self._results[key] = _Result(job, outcome, read)
        return known.outcome

    def model(self, job: StackJob, *, may_be_stale: bool = False) -> Model | None:
        """With a fact for every expression. None if the stack's own files cannot be read."""
        known = self._facts.get(_key(job))
        if known and (may_be_stale or (known.rests_on is not None and known.job == job)):
            return known.model
        with self.files.recording() as read:
            self._note_inputs(job)
            try:
                request = lean.replace(request_for(job.stack), evaluate_everything=True)
                if job.assumptions is None:
                    analysis = self.compiler.analyse(request)
                else:
                    analysis, _ = job.assumptions.analyse(
                        self.compiler, request, is_part=job.is_part
                    )
            except (OSError, ProjectError):
                return None
        self._facts[_key(job)] = _Facts(job, analysis.model, read)
        return analysis.model

    def keep_models_of(self, jobs: Iterable[Job]) -> None:
        wanted = set(map(_key, jobs))
        self._facts = {key: facts for key, facts in self._facts.items() if key in wanted}

    def _note_inputs(self, job: Job) -> None:
        self.files.checkpoint()
        own = job.stack.files if isinstance(job, StackJob) else ()
        for path in (*own, *self.settings.type_files):
            self.files.note(path)


class EditorGate(Gate):
    """A check that also finds the open files, and takes its outcomes from `jobs`."""

    def __init__(
        self, jobs: Jobs, open_files: Collection[str] = (), *, runs_rules: bool = True
    ) -> None:
        super().__init__(jobs.compiler, lambda *_: None)
        self._jobs, self._open_files, self._runs_rules = jobs, open_files, runs_rules
        self.schedule: Schedule | None = None
        # The jobs that count, without those that only settle how severe a finding is.
        self.done: list[tuple[Job, Outcome]] = []

    def check(self, jobs: Sequence[Job]) -> None:
        self.done += self._run(jobs)
        super().check(jobs)

    def check_again(self, jobs: Sequence[Job], schedule: Schedule) -> None:
        """Some jobs of an earlier check, with no new search for files."""
        self.check(jobs)
        self._confirm(schedule)

    def _survey(self, config: Config, folders: Sequence[str]) -> tuple[Walk, Tree]:
        root = self.compiler.settings.root
        if self._is_worth_searching(config, root):
            walk, tree = survey_tree(self.compiler, config, [root])
        else:
            walk, tree = Walk(root, None), Tree(self.compiler)
        others = set(self._open_files).difference(walk.files)
        tree.add(path for path in others if not (walk.exclude and walk.exclude.verdict(path)))
        return walk, tree

    def _is_worth_searching(self, config: Config, root: str) -> bool:
        """Editors start the server for any YAML or JSON, and in any folder."""
        if config.path:
            return True
        if root in (os.path.dirname(root), os.path.realpath(os.path.expanduser("~"))):
            return False
        seen, files = Tree(self.compiler), self._jobs.files
        seen.add(self._open_files)
        is_begun = any(not files.glance(path).strip() for path in self._open_files)
        return is_begun or bool(seen.templates or seen.environments or seen.deployments)

    def _confirm(self, schedule: Schedule) -> None:
        self.schedule = schedule
        super()._confirm(schedule)

    def _run(self, jobs: Sequence[Job]) -> Iterable[tuple[Job, Outcome]]:
        return [(job, self._jobs.outcome(job, runs_rules=self._runs_rules)) for job in jobs]
