"""The old side of `heatc diff --base`: a project and its stacks as they were at a commit."""

from __future__ import annotations

import argparse
import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from heatc import lean
from heatc.cli.git_export import Repository, moved
from heatc.cli.output import CannotRun
from heatc.cli.stacks import Project, flags_of, open_project, pairs
from heatc.diagnostics.wording import printable, relative
from heatc.pipeline import Settings
from heatc.project.config import Config, Stack, config_in
from heatc.project.root import git_root, is_under
from heatc.source.guard import read_file


@contextlib.contextmanager
def past_of(project: Project, folder: str, arguments: argparse.Namespace) -> Iterator[Past]:
    """The commit that `--base` names, in the repository that holds `folder`."""
    root = git_root(folder)
    if root is None:
        raise CannotRun(f"`--base` needs a git repository, and `{relative(folder)}` is in none")
    repository = Repository(root)
    commit = repository.commit(arguments.base)
    with tempfile.TemporaryDirectory(prefix="heatc-", ignore_cleanup_errors=True) as scratch:
        exported = os.path.realpath(scratch)
        repository.export(commit, exported, project.settings.limits.file_size)
        yield Past(repository, exported, project, arguments)


class Past:
    """The commit's files, in `folder`. `project` and `arguments` are today's."""

    def __init__(
        self, repository: Repository, folder: str, project: Project, arguments: argparse.Namespace
    ) -> None:
        self.repository = repository
        self.folder = folder
        self.project = project
        self.arguments = arguments
        self.ref: str = arguments.base
        self._assumptions: list[str] = []
        self._copies: set[str] = set()

    def then(self, path: str) -> str:
        """The place of one of today's paths among the old files."""
        if is_under(os.path.abspath(path), self.folder):
            return os.path.abspath(path)
        return moved(path, self.repository.root, self.folder)

    def now(self, path: str) -> str:
        return moved(path, self.folder, self.repository.root)

    def assume(self, assumption: str) -> None:
        if assumption not in self._assumptions:
            self._assumptions.append(assumption)

    def take_assumptions(self) -> list[str]:
        """Those that were made since the last call."""
        taken, self._assumptions = self._assumptions, []
        return taken

    def respelt(self, message: str) -> str:
        """The message with each old file named as git names it."""
        for spelling in (f"{relative(self.folder)}/", self.folder + os.sep):
            message = message.replace(spelling, printable(f"{self.ref}:"))
        return message

    def configuration(self) -> tuple[Config, Settings]:
        """The commit's own configuration, and its settings with today's flags over them."""
        old, today = self._old_project(), self.project.settings
        # What lies outside the repository is shared by both sides.
        readable = (today.root, *today.allowed_folders)
        return old.config, lean.replace(
            old.settings,
            root=self._folder(today.root),
            url_mappings={url: self._folder(one) for url, one in old.settings.url_mappings.items()},
            allowed_folders=(
                *old.settings.allowed_folders,
                *readable,
                *map(self.then, readable),
                *([self.folder] if is_under(self.repository.root, readable[0]) else ()),
            ),
            type_files=self._files(old.settings.type_files),
        )

    def with_flags(self, stack: Stack) -> Stack:
        return stack.under(flags_of(self.arguments, os.path.dirname(stack.template)))

    def as_it_was(self, stack: Stack) -> Stack | None:
        """The stack with the old version of each file that it names. None if it did not exist."""
        if not os.path.exists(self.then(stack.template)):
            return None
        values = stack.parameters_from.items()
        return lean.replace(
            stack,
            template=self.then(stack.template),
            environments=self._files(stack.environments),
            parameter_files=self._files(stack.parameter_files),
            parameters_from={name: was for name, path in values for was in self._files((path,))},
        )

    def _old_project(self) -> Project:
        now, today = self.arguments, self.project.config.path
        then = argparse.Namespace(**vars(now))
        then.config, then.no_config = self._config(today), True
        then.allow_dir = [*now.allow_dir, *map(self._folder, now.allow_dir)]
        then.map_url = [
            f"{url}={self._folder(one)}" for url, one in pairs("--map-url", now.map_url)
        ]
        named = [self.then(name) for name in (*now.templates, *now.named) if os.path.isfile(name)]
        try:
            return open_project(then, named)
        except CannotRun as problem:
            if not today:
                raise CannotRun(self.respelt(str(problem))) from None
        self.assume(f"the configuration at `{self.ref}` has errors, so both sides use today's")
        then.config = self._borrowed(today)
        return open_project(then, named)

    def _config(self, today: str) -> str | None:
        """A project that had no configuration then is given today's."""
        if not today:
            return None
        then = self.then(today)
        if self.arguments.config is None:
            return config_in(os.path.dirname(then)) or self._borrowed(today)
        return then if os.path.exists(then) else self._borrowed(today)

    def _was(self, path: str) -> str | None:
        """A file that the user names, as it was; or None, if it has been added since."""
        path, then = os.path.abspath(path), self.then(path)
        if then != path and then not in self._copies and os.path.lexists(then):
            return then
        if then != path and (self.repository.tracks(path) or not os.path.exists(path)):
            self.assume(f"`{relative(path)}` is not in `{self.ref}`, so the old side lacks it")
            return None
        self.assume(f"`{relative(path)}` is not in git, so it is assumed unchanged")
        return self._borrowed(path)

    def _borrowed(self, path: str) -> str:
        """A copy among the old files, so that its relative paths lead to those."""
        then = self.then(path)
        # Nothing is written through a link.
        if then == os.path.abspath(path) or os.path.realpath(then) != then:
            return path
        os.makedirs(os.path.dirname(then), exist_ok=True)
        Path(then).write_bytes(read_file(path))
        self._copies.add(then)
        return then

    def _files(self, paths: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, (self._was(self.now(path)) for path in paths)))

    def _folder(self, path: str) -> str:
        return self.then(path) if os.path.isdir(self.then(path)) else path
