"""`heatc diff --base`: the plans of one stack, at a commit and in the working tree.

Both hold their secrets, and neither leaves memory.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from pathlib import Path

import attrs

from heatc.cli.git_export import Repository, moved
from heatc.cli.output import CannotRun, has_colour, show_diagnostics
from heatc.cli.stacks import flags_of, one_stack, open_project, pairs, stacks_called
from heatc.diagnostics.formats import text
from heatc.diagnostics.wording import listing, printable, relative
from heatc.ir.nodes import Target
from heatc.limits import Limits
from heatc.pipeline import Analysis, Compiler, Settings
from heatc.plan.contents import Contents, Step
from heatc.plan.reader import read_plan
from heatc.project.config import ProjectError, Stack, config_in
from heatc.project.jobs import request_for
from heatc.project.root import git_root, is_under
from heatc.source.guard import read_file


@attrs.frozen
class Sides:
    old: Contents
    new: Contents
    assumptions: list[str]
    # Those that the stack is made of now.
    files: list[str]
    limits: Limits


def compile_both(arguments: argparse.Namespace) -> Sides | None:
    """None if today's stack has errors, which have then been shown."""
    compiler, request = one_stack(arguments)
    root = git_root(os.path.dirname(os.path.abspath(request.template)))
    if root is None:
        raise CannotRun(f"`--base` needs a git repository, and `{request.template}` is in none")
    repository = Repository(root)
    commit = repository.commit(arguments.base)
    analysis = compiler.analyse(request).for_a_plan()
    show_diagnostics(analysis.diagnostics)
    if analysis.has_errors:
        return None
    new = _plan(compiler, analysis)
    with tempfile.TemporaryDirectory(prefix="heatc-") as scratch:
        past = _Past(repository, os.path.realpath(scratch), arguments)
        repository.export(commit, past.folder, compiler.settings.limits.file_size)
        old = past.plan(new.target)
    if old is None:
        old = attrs.evolve(new, inputs={}, root=Step("", steps={}), outputs={})
    return Sides(old, new, past.assumptions, analysis.files, compiler.settings.limits)


def _plan(compiler: Compiler, analysis: Analysis) -> Contents:
    return read_plan(compiler.plan(analysis, embed_secrets=True))


class _Past:
    """The commit's files, in `folder`."""

    def __init__(self, repository: Repository, folder: str, arguments: argparse.Namespace) -> None:
        self.repository = repository
        self.folder = folder
        self.arguments = arguments
        self.ref: str = arguments.base
        self.assumptions: list[str] = []

    def _moved(self, path: str) -> str:
        if is_under(os.path.abspath(path), self.folder):
            return os.path.abspath(path)
        return moved(path, self.repository.root, self.folder)

    def _was(self, path: str) -> str | None:
        """A file that the user names, as it was; or None, if it has been added since."""
        path, then = os.path.abspath(path), self._moved(path)
        if then != path and os.path.lexists(then):
            return then
        if then != path and (self.repository.tracks(path) or not os.path.exists(path)):
            self._assume(f"`{relative(path)}` is not in `{self.ref}`, so the old side lacks it")
            return None
        self._assume(f"`{relative(path)}` is not in git, so it is assumed unchanged")
        return self._borrowed(path)

    def _borrowed(self, path: str) -> str:
        """A copy among the old files, so that its relative paths lead to those."""
        then = self._moved(path)
        # Nothing is written through a link.
        if then == os.path.abspath(path) or os.path.realpath(then) != then:
            return path
        os.makedirs(os.path.dirname(then), exist_ok=True)
        Path(then).write_bytes(read_file(path))
        return then

    def _assume(self, assumption: str) -> None:
        if assumption not in self.assumptions:
            self.assumptions.append(assumption)

    def _files(self, paths: tuple[str, ...]) -> tuple[str, ...]:
        found = (self._was(moved(path, self.folder, self.repository.root)) for path in paths)
        return tuple(filter(None, found))

    def _folder(self, path: str) -> str:
        return self._moved(path) if os.path.isdir(self._moved(path)) else path

    def plan(self, target: Target) -> Contents | None:
        """None if the stack did not exist."""
        try:
            settings, stack = self._stack()
            if stack is None:
                return None
            request = attrs.evolve(request_for(stack), target=target, require_parameters=False)
        except (CannotRun, ProjectError) as problem:
            raise CannotRun(self._respelt(str(problem))) from None
        compiler = Compiler(settings)
        # The command line may give a parameter that has been added since.
        declared = compiler.loader.root(request.template, target, request.parameters).parameters
        request = attrs.evolve(
            request,
            parameters={name: one for name, one in request.parameters.items() if name in declared},
            inputs=request.inputs.intersection(declared),
        )
        analysis = compiler.analyse(request).for_a_plan()
        if analysis.has_errors:
            errors = [found for found in analysis.diagnostics if found.severity == "error"]
            sys.stderr.write(self._respelt(text.render(errors, colour=has_colour(sys.stderr))))
            raise CannotRun(f"the stack does not compile at `{self.ref}`")
        elsewhere = (one for one in analysis.templates if not is_under(one, self.folder))
        if todays := [relative(one) for one in elsewhere if self._moved(one) != one]:
            self._assume(f"both sides use today's {listing(todays)}, as named from outside git")
        if self.arguments.parameter:
            self._assume("the values given with `-P` are assumed unchanged")
        return _plan(compiler, analysis)

    def _respelt(self, message: str) -> str:
        for spelling in (os.path.relpath(self.folder), self.folder):
            message = message.replace(spelling + os.sep, printable(f"{self.ref}:"))
        return message

    def _stack(self) -> tuple[Settings, Stack | None]:
        """The stack as the commit's own configuration has it, with today's flags over it."""
        now = self.arguments
        name: str = (now.templates or now.named)[0]
        project = open_project(now, [name])
        then = argparse.Namespace(**vars(now))
        then.config, then.no_config = self._config(project.config.path), True
        then.allow_dir = [*now.allow_dir, *map(self._folder, now.allow_dir)]
        then.map_url = [
            f"{url}={self._folder(one)}" for url, one in pairs("--map-url", now.map_url)
        ]
        is_file = os.path.isfile(name)
        old = open_project(then, [self._moved(name)] if is_file else [])
        stack = None
        if is_file and os.path.exists(self._moved(name)):
            stack = next(iter(stacks_called(self._moved(name), old.config, then).values()))
        elif not is_file:
            (full,) = project.config.stacks_named(name)
            if known := old.config.stacks.get(full):
                stack = known.under(flags_of(then, os.path.dirname(known.template)))
        if stack is None or not os.path.exists(self._moved(stack.template)):
            self._assume(f"`{name}` is not in `{self.ref}`, so all of it is new")
            return old.settings, None
        # What lies outside the repository is shared by both sides.
        readable = (project.settings.root, *project.settings.allowed_folders)
        settings = attrs.evolve(
            old.settings,
            root=self._folder(project.settings.root),
            url_mappings={url: self._folder(one) for url, one in old.settings.url_mappings.items()},
            allowed_folders=(
                *old.settings.allowed_folders,
                *readable,
                *map(self._moved, readable),
                *([self.folder] if is_under(self.repository.root, readable[0]) else ()),
            ),
            type_files=self._files(old.settings.type_files),
        )
        values = stack.parameters_from.items()
        return settings, attrs.evolve(
            stack,
            template=self._moved(stack.template),
            environments=self._files(stack.environments),
            parameter_files=self._files(stack.parameter_files),
            parameters_from={name: was for name, path in values for was in self._files((path,))},
        )

    def _config(self, today: str) -> str | None:
        """A project that had no configuration then is given today's."""
        if not today:
            return None
        then = self._moved(today)
        if self.arguments.config is None:
            return config_in(os.path.dirname(then)) or self._borrowed(today)
        return then if os.path.exists(then) else self._borrowed(today)
