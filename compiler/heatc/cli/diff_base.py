"""`heatc diff --base`: the plans of one stack, at a commit and in the working tree.

Both hold their secrets, and neither leaves memory.
"""

from __future__ import annotations

import argparse
import os
import shutil
import sys
import tempfile

import attrs

from heatc.cli.git_export import Repository, moved
from heatc.cli.output import CannotRun, has_colour, show_diagnostics
from heatc.cli.stacks import given_parameters, one_stack, pairs
from heatc.diagnostics import text
from heatc.diagnostics.wording import listing, printable
from heatc.ir.nodes import Target
from heatc.limits import Limits
from heatc.pipeline import Analysis, Compiler, Request, Settings
from heatc.plan.model import Contents, Step
from heatc.plan.reader import read_plan
from heatc.project.root import git_root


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
        old = past.plan(compiler.settings, request, new.target)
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
        return moved(path, self.repository.root, self.folder)

    def _input(self, path: str) -> list[str]:
        """A file that the user named, as it was; or none, if it has been added since."""
        then = self._moved(path)
        is_inside = then != os.path.abspath(path)
        if is_inside and os.path.lexists(then):
            return [then]
        if is_inside and self.repository.tracks(os.path.abspath(path)):
            self.assumptions.append(f"`{path}` is not in `{self.ref}`, so the old side lacks it")
            return []
        self.assumptions.append(f"`{path}` is not in git, so it is assumed unchanged")
        # The copy's relative paths lead to the old templates. It must not go through a link.
        if is_inside and os.path.realpath(then) == then:
            os.makedirs(os.path.dirname(then), exist_ok=True)
            return [shutil.copyfile(path, then)]
        return [path]

    def _inputs(self, paths: tuple[str, ...] | list[str]) -> tuple[str, ...]:
        return tuple(then for path in paths for then in self._input(path))

    def plan(self, settings: Settings, request: Request, target: Target) -> Contents | None:
        if not os.path.exists(self._moved(request.template)):
            self.assumptions.append(f"`{request.template}` is not in `{self.ref}`, so all is new")
            return None
        compiler = Compiler(self._settings(settings))
        analysis = compiler.analyse(self._request(compiler, request, target)).for_a_plan()
        if analysis.has_errors:
            errors = [found for found in analysis.diagnostics if found.severity == "error"]
            shown = text.render(errors, colour=has_colour(sys.stderr))
            for spelling in (os.path.relpath(self.folder), self.folder):
                shown = shown.replace(spelling + os.sep, printable(f"{self.ref}:"))
            sys.stderr.write(shown)
            raise CannotRun(f"the stack does not compile at `{self.ref}`")
        todays = [one for one in analysis.templates if self._moved(one) != one]
        if todays and not self._is_inside_the_tree():
            names = listing([os.path.relpath(one) for one in todays])
            self.assumptions.append(f"both sides use today's {names}, named from outside git")
        return _plan(compiler, analysis)

    def _is_inside_the_tree(self) -> bool:
        return self._moved(self.folder) != self.folder

    def _folder(self, path: str) -> str:
        return self._moved(path) if os.path.isdir(self._moved(path)) else path

    def _settings(self, settings: Settings) -> Settings:
        mappings = {prefix: self._folder(one) for prefix, one in settings.url_mappings.items()}
        allowed = (*settings.allowed_folders, settings.root)
        # A project's root may lie above the repository's.
        holds_all = moved(self.repository.root, settings.root, self.folder) != self.repository.root
        return attrs.evolve(
            settings,
            root=self.folder if holds_all else self._moved(settings.root),
            url_mappings={os.path.join(self.repository.root, ""): self.folder} | mappings,
            allowed_folders=(*allowed, *map(self._moved, allowed)),
            type_files=self._inputs(settings.type_files),
        )

    def _request(self, compiler: Compiler, request: Request, target: Target) -> Request:
        template, folder = self._moved(request.template), os.path.dirname(request.template)
        files = pairs("--parameter-file", self.arguments.parameter_file)
        then = argparse.Namespace(**vars(self.arguments))
        then.parameters = self._inputs(self.arguments.parameters)
        then.parameter_file = [
            f"{name}={os.path.abspath(old)}"
            for name, path in files
            for old in self._input(os.path.join(folder, path))
        ]
        from_today = given_parameters(self.arguments, folder)
        values = {name: one for name, one in request.parameters.items() if name not in from_today}
        values |= given_parameters(then, folder)
        if self.arguments.parameter:
            self.assumptions.append("the values given with `-P` are assumed unchanged")
        # A parameter may have been added since.
        declared = compiler.loader.root(template, target, values).parameters
        return attrs.evolve(
            request,
            template=template,
            environments=self._inputs(request.environments),
            parameters={name: value for name, value in values.items() if name in declared},
            inputs=request.inputs.intersection(declared),
            target=target,
            require_parameters=False,
        )
