"""Which jobs check a tree: its roots first, and then whatever those did not reach."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

import attrs

from heatc.diagnostics.wording import did_you_mean, relative
from heatc.ir.values import Data
from heatc.project.assumptions import Assumer
from heatc.project.config import Config, ProjectError, Stack
from heatc.project.discovery import Tree, is_shipped
from heatc.project.jobs import EnvironmentJob, Job, StackJob
from heatc.project.root import is_under


@attrs.frozen
class Selection:
    """What is asked about: whatever uses these files, or any file in these folders."""

    folders: Sequence[str] = ()
    files: frozenset[str] = frozenset()

    def holds(self, path: str) -> bool:
        return path in self.files or any(is_under(path, folder) for folder in self.folders)


class Schedule:
    """`flags` is what the command line gives to every root."""

    def __init__(self, tree: Tree, config: Config, flags: Stack, selection: Selection) -> None:
        self.tree, self.config, self.flags, self.selection = tree, config, flags, selection
        self.assumer = Assumer(tree)
        # The files of the jobs that are not selected, of which this run knows only a part.
        self.used_elsewhere: set[str] = set()
        configured = {stack.template for stack in config.stacks.values()}
        given = {path for stack in config.stacks.values() for path in stack.environments}
        environments = [*tree.environments.values(), *map(tree.environment, sorted(given))]
        namers = [*tree.templates.values(), *map(tree.template, sorted(configured))]
        nested = {name for one in namers for name in one.names if name != one.path}
        nested.update(name for one in environments for name in one.names)
        nested.update(path for path, one in tree.templates.items() if one.reads_facade)
        found = [path for path in tree.templates if path not in configured]
        self.roots = [path for path in found if path not in nested]
        self._parts = {path for path in found if path in nested}
        # What an environment maps, or no longer maps, bears on every stack that assumes it.
        self._mappings_changed = any(
            path in tree.environments or not os.path.exists(path)
            for path in selection.files - given
        )
        self._paired = {pair for path in found for pair in tree.pair_of(path)}

    def first(self) -> list[Job]:
        """The configured stacks, and the templates that nothing nests."""
        jobs = [
            StackJob(name, stack.under(self.flags)) for name, stack in self.config.stacks.items()
        ]
        jobs += map(self.root_job, self.roots)
        self._refuse_stray_values(jobs)
        return [*filter(self._is_selected, jobs)]

    def next(self, reached: Collection[str]) -> list[Job]:
        """The outermost of the nested templates that no job has reached. Empty at the end."""
        while waiting := self._parts.difference(reached):
            inner = {name for path in waiting for name in self.tree.templates[path].names}
            outermost = sorted(waiting - inner) or [min(waiting)]
            self._parts = waiting.difference(outermost)
            if jobs := [*filter(self._is_selected, map(self.part_job, outermost))]:
                return [*jobs]
        return []

    def environments(self, given: Collection[str]) -> list[Job]:
        return [
            EnvironmentJob(relative(path), path, self.assumer.common)
            for path, found in self.tree.environments.items()
            if (found.certain or path in self._paired)
            and path not in given
            and any(map(self.selection.holds, (path, *found.names)))
        ]

    def root_job(self, path: str) -> StackJob:
        declared = self.tree.templates[path].parameters.__contains__
        flags = attrs.evolve(
            self.flags,
            parameters=_only(self.flags.parameters, declared),
            parameters_from=_only(self.flags.parameters_from, declared),
            inputs=tuple(filter(declared, self.flags.inputs)),
        )
        own = Stack(template=path, environments=self.tree.pair_of(path))
        stack = self.config.defaults.under(own).under(flags)
        return StackJob(relative(path), stack, self.assumer.of(path, stack.environments))

    def part_job(self, path: str) -> StackJob:
        """A parent may pass anything, so every parameter is left open."""
        common = self.config.defaults.under(self.flags)
        stack = Stack(
            template=path,
            environments=self.tree.pair_of(path),
            inputs=tuple(sorted(self.tree.template(path).parameters)),
            target=common.target,
            region=common.region,
            account=common.account,
        )
        assumptions = self.assumer.of(path, stack.environments)
        return StackJob(relative(path), stack, assumptions, is_part=True)

    def _is_selected(self, job: StackJob) -> bool:
        stack, tree = job.stack, self.tree
        if any(map(self.selection.holds, stack.files)):
            return True
        used = tree.reach([stack.template], map(os.path.abspath, stack.environments))
        if any(map(self.selection.holds, used)) or self._may_use_selection(job, used):
            return True
        self.used_elsewhere |= used
        return False

    def _may_use_selection(self, job: StackJob, used: Iterable[str]) -> bool:
        templates = [self.tree.template(path) for path in used]
        if any(one.computes_url for one in templates) and any(
            is_under(path, os.path.abspath(folder))
            for folder in self.tree.compiler.settings.url_mappings.values()
            for path in self.selection.files
        ):
            return True
        return (
            self._mappings_changed
            and job.assumptions is not None
            and not all(
                is_shipped(name) or name.startswith("AWS::")
                for one in templates
                for name in one.types
            )
        )

    def _refuse_stray_values(self, jobs: Sequence[StackJob]) -> None:
        """A root takes only the values that it declares, so a misspelt one would be lost."""
        declared = {
            name for job in jobs for name in self.tree.template(job.stack.template).parameters
        }
        for name in (*self.flags.parameters, *self.flags.parameters_from, *self.flags.inputs):
            if name not in declared:
                help = did_you_mean(name, declared)
                raise ProjectError(f"no stack has a parameter `{name}`{help and f'; {help}'}")


def _only(values: Mapping[str, Data], wanted: Callable[[str], bool]) -> dict[str, Data]:
    return {name: value for name, value in values.items() if wanted(name)}
