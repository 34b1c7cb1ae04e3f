"""Which jobs check a tree: its roots first, and then whatever those did not reach."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from heatc import lean
from heatc.diagnostics.wording import did_you_mean, relative
from heatc.ir.values import Data
from heatc.project.assumptions import Assumer
from heatc.project.config import Config, ProjectError, Stack
from heatc.project.discovery import FoundEnvironment, Tree, is_shipped
from heatc.project.jobs import EnvironmentJob, Job, StackJob
from heatc.project.pairing import Pair, Pairing
from heatc.project.root import is_under


@lean.dataclass(frozen=True)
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
        followed = tree.compiler.files.followed
        configured = {followed(stack.template) for stack in config.stacks.values()}
        given = {followed(path) for stack in config.stacks.values() for path in stack.environments}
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
        # Environments on the command line say how the stacks are deployed, so none is guessed.
        pairing = Pairing(
            tree, {*self.roots, *configured}, given, by_name_only=bool(flags.environments)
        )
        self.pairs = {path: pairing.of(path) for path in found}
        self._given = given | set(map(followed, flags.environments))
        self._paired = {
            path for pairs in self.pairs.values() for pair in pairs for path in pair.environments
        }

    def first(self) -> list[Job]:
        """The configured stacks, the templates that nothing nests, and those that are both
        nested and, to judge by their environments, deployed alone."""
        jobs = [
            StackJob(name, stack.under(self.flags)) for name, stack in self.config.stacks.items()
        ]
        deployed = set()
        in_use = {path for job in jobs for path in job.stack.files}
        for deployment, path in self.tree.deployments.items():
            if path in self.pairs and deployment not in in_use:
                jobs.append(self._deployment_job(deployment, path))
                deployed.add(path)
        for path in self.roots:
            pairs = self.pairs[path]
            if path in deployed:
                continue
            if all(pair.is_option for pair in pairs):
                jobs.append(self.root_job(path, Pair(())))
            jobs += (self.root_job(path, pair) for pair in pairs)
        for path in sorted(self._parts):
            if not self.tree.templates[path].reads_facade:
                jobs += (self.root_job(path, one) for one in self.pairs[path] if self._sets(one))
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

    def unpaired(self, checked: Collection[str]) -> list[FoundEnvironment]:
        """The selected environments that are given to no template."""
        placed = {*self._given, *self._paired, *checked}
        return [
            found
            for path, found in self.tree.environments.items()
            if path not in placed and self.selection.holds(path)
        ]

    def _sets(self, pair: Pair) -> bool:
        """Whether it has `parameters`, which only a root takes."""
        return any(self.tree.environment(path).parameters for path in pair.environments)

    def root_job(self, path: str, pair: Pair) -> StackJob:
        declared = self.tree.templates[path].parameters.__contains__
        flags = lean.replace(
            self.flags,
            parameters=_only(self.flags.parameters, declared),
            parameters_from=_only(self.flags.parameters_from, declared),
            inputs=tuple(filter(declared, self.flags.inputs)),
        )
        # A default is not relied on where another file may well replace it.
        left_open = pair.set_elsewhere - {*flags.parameters, *flags.parameters_from}
        inputs = () if flags.environments else tuple(sorted(filter(declared, left_open)))
        own = Stack(template=path, environments=pair.environments, inputs=inputs)
        stack = self.config.defaults.under(own).under(flags)
        name, paired = relative(path), "".join(pair.environments[-1:])
        if pair.is_option or (paired and self.pairs[path][1:]):
            name = f"{name} with {relative(paired)}"
        assumptions = self.assumer.of(path, stack.environments)
        # An option is given with other files, or to a parent, so it need not be complete.
        return StackJob(name, stack, assumptions, paired="" if pair.is_option else paired)

    def _deployment_job(self, deployment: str, template: str) -> StackJob:
        job = self.root_job(template, Pair(()))
        stack = Stack(parameter_files=(deployment,), target="aws").under(job.stack)
        return lean.replace(job, name=relative(deployment), stack=stack)

    def part_job(self, path: str) -> StackJob:
        """A parent may pass anything, so every parameter is left open."""
        common = self.config.defaults.under(self.flags)
        pair = next((one for one in self.pairs.get(path, ()) if not self._sets(one)), Pair(()))
        stack = Stack(
            template=path,
            environments=pair.environments,
            inputs=tuple(sorted(self.tree.template(path).parameters)),
            target=common.target,
            regions=common.regions,
            account=common.account,
            snapshot=common.snapshot,
        )
        assumptions = self.assumer.of(path, stack.environments)
        return StackJob(relative(path), stack, assumptions, is_part=True)

    def _is_selected(self, job: StackJob) -> bool:
        stack, tree, followed = job.stack, self.tree, self.tree.compiler.files.followed
        if any(map(self.selection.holds, stack.files)):
            return True
        used = tree.reach([followed(stack.template)], map(followed, stack.environments))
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
