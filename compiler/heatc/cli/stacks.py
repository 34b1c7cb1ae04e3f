"""From a command's arguments and the project's configuration to the stacks that it is about."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from typing import NamedTuple

from heatc import lean
from heatc.cli.output import CannotRun, refuse_to_overwrite
from heatc.diagnostics.wording import closest, listing, relative
from heatc.ir.nodes import Target
from heatc.ir.values import Data
from heatc.pipeline import Compiler, Request, Settings
from heatc.project.baseline import BASELINE_NAME, read_baseline
from heatc.project.config import VARIANT, Config, ProjectError, Stack, find_config, regions_in
from heatc.project.deployments import TEMPLATE_KEY, template_of
from heatc.project.jobs import parameters_of, request_for
from heatc.project.policy import Policy, ProjectCompiler
from heatc.project.root import folder_of, git_root, leads_into, project_roots, shared_folder
from heatc.project.settings import settings_for
from heatc.source.guard import STANDARD_INPUT
from heatc.source.tree import SourceError
from heatc.source.workspace import Workspace


class Project(NamedTuple):
    config: Config
    settings: Settings
    policy: Policy

    def baseline(self) -> str:
        """Where the baseline is, or would be."""
        path = self.config.baseline or os.path.join(self.settings.root, BASELINE_NAME)
        if not self.config.baseline and not leads_into(path, [self.settings.root]):
            raise CannotRun(f"`{relative(path)}` is a link that leads outside the project")
        return path


def pairs(flag: str, texts: Sequence[str]) -> list[tuple[str, str]]:
    split = [text.partition("=") for text in texts]
    if not all(name and equals for name, equals, _ in split):
        # The text is not shown, as it may be a secret.
        raise CannotRun(f"each `{flag}` must have the form NAME=VALUE")
    return [(name, value) for name, _, value in split]


def has_semicolons(arguments: argparse.Namespace) -> bool:
    """Whether it matters to `-P` which engine a template is for. Only Heat's client splits it."""
    texts = arguments.parameter
    return len(texts) == 1 and ";" in texts[0] and all("=" in one for one in texts[0].split(";"))


def _values(arguments: argparse.Namespace, folder: str, target: Target | None = None) -> Stack:
    """As the OpenStack client reads them: one `-P` may hold several, and repeats make a list."""
    texts = arguments.parameter
    if has_semicolons(arguments) and (getattr(arguments, "target", None) or target) != "aws":
        texts = texts[0].split(";")
    values: dict[str, list[str]] = {}
    for name, value in pairs("--parameter", texts):
        values.setdefault(name, []).append(value)
    from_files = pairs("--parameter-file", arguments.parameter_file)
    return Stack(
        parameters={name: given if given[1:] else given[0] for name, given in values.items()},
        parameter_files=tuple(arguments.parameters),
        rival_files=len(arguments.parameters),
        parameters_from={name: os.path.join(folder, path) for name, path in from_files},
    )


def given_parameters(arguments: argparse.Namespace, folder: str) -> dict[str, Data]:
    """The command line's values. A `--parameter-file` is looked for in `folder`."""
    try:
        return parameters_of(_values(arguments, folder))
    except ProjectError as problem:
        raise CannotRun(str(problem)) from None


def flags_of(arguments: argparse.Namespace, folder: str, target: Target | None = None) -> Stack:
    """The layer that the command line puts over any stack, or over one for this `target`."""
    region = arguments.region or ()
    regions = regions_in([region] if isinstance(region, str) else region)
    if regions[1:] and arguments.command != "check":
        raise CannotRun(f"`{arguments.command}` takes one region; without any it stays unknown")
    return lean.replace(
        _values(arguments, folder, target),
        environments=tuple(arguments.environment),
        inputs=tuple(arguments.input),
        target=arguments.target,
        require_parameters=arguments.require_parameters or None,
        regions=regions,
        account=arguments.account,
        snapshot=arguments.snapshot,
        stack_name=arguments.stack,
    )


def open_project(
    arguments: argparse.Namespace, named: Sequence[str], *, for_check: bool = False
) -> Project:
    """The project around the `named` paths and stacks, or else around the working folder."""
    paths = [name for name in named if os.path.exists(name)]
    config = _config(arguments, paths if len(paths) == len(named) else [])
    paths += getattr(arguments, "environment", [])
    policy = Policy(config, [*config.deny, *arguments.deny] if for_check else ())
    with_flags = lean.replace(
        config,
        url_mappings={**config.url_mappings, **dict(pairs("--map-url", arguments.map_url))},
        allowed_folders=(*config.allowed_folders, *arguments.allow_dir),
        guess_urls=config.guess_urls and not getattr(arguments, "no_guess_urls", False),
        type_files=(*config.type_files, *arguments.types),
        allowed_types=(*config.allowed_types, *arguments.allow_type),
    )
    settings = settings_for(with_flags, policy, paths)
    return Project(config, settings, policy)


def _config(arguments: argparse.Namespace, paths: Sequence[str]) -> Config:
    path = arguments.config
    if path is None and not arguments.no_config:
        shared = shared_folder({folder_of(one) for one in paths}) or os.getcwd()
        path = find_config(shared) or find_config(".")
    if path is None:
        return Config()
    from heatc.project.config_reader import read_config

    mapped = [folder for _, folder in pairs("--map-url", arguments.map_url)]
    try:
        return read_config(path, [*arguments.allow_dir, *mapped])
    except ProjectError as problem:
        raise CannotRun(str(problem)) from None


def stacks_called(name: str, config: Config, arguments: argparse.Namespace) -> dict[str, Stack]:
    """A file as a root, or else the configured stacks of that name; with the flags over them."""
    stacks = {} if os.path.isfile(name) else config.stacks_named(name)
    if name == "-":
        stacks = {STANDARD_INPUT: config.defaults.under(Stack(template=STANDARD_INPUT))}
    elif deployed := _deployed_by(name, config):
        stacks = {name: config.defaults.under(deployed)}
    if not stacks and not os.path.lexists(name):
        names = {*config.stacks, *(full.partition(VARIANT)[0] for full in config.stacks)}
        if near := closest(name, sorted(names)):
            raise CannotRun(f"there is no file or stack `{name}`; did you mean `{near}`?")
    stacks = stacks or {name: config.defaults.under(Stack(template=name))}
    return {
        full: stack.under(
            flags_of(arguments, _real_folder(stack.template), _target(stack, config, arguments))
        )
        for full, stack in stacks.items()
    }


def _deployed_by(path: str, config: Config) -> Stack | None:
    """The stack of one of Git sync's deployment files."""
    if not os.path.isfile(path):
        return None
    top = git_root(folder_of(path)) or os.path.dirname(config.path) or project_roots([path])[0]
    files, path = Workspace(top, config.limits), os.path.abspath(path)
    try:
        if TEMPLATE_KEY.encode() not in files.read(path):
            return None
        root = files.document(path, "whole").root
    except (OSError, SourceError):
        return None  # The check says why.
    if root.get(TEMPLATE_KEY) is None:
        return None
    try:
        return Stack(template=template_of(root, top), parameter_files=(path,), target="aws")
    except ProjectError as problem:
        raise CannotRun(str(problem)) from None


def _target(stack: Stack, config: Config, arguments: argparse.Namespace) -> Target | None:
    """Worked out only if the flags depend on it. A named pipe could not be read again."""
    is_readable = os.path.isfile(stack.template) or stack.template == STANDARD_INPUT
    if not (has_semicolons(arguments) and is_readable):
        return stack.target
    environments = (*stack.environments, *arguments.environment)
    request = Request(template=stack.template, environments=environments, target=stack.target)
    settings = Settings(root=folder_of(stack.template), limits=config.limits)
    return Compiler(settings).target_of(request)


def _real_folder(template: str) -> str:
    """Where Heat's client looks for a parameter's file."""
    return os.path.dirname(os.path.realpath(template) if os.path.islink(template) else template)


def one_stack(arguments: argparse.Namespace) -> tuple[Compiler, Request]:
    """The compiler's analyses hold warnings as the project sees them, and every real error."""
    named = [*arguments.templates, *arguments.named]
    if len(named) != 1:
        raise CannotRun(f"`{arguments.command}` takes one template, or the name of one stack")
    project = open_project(arguments, named)
    stacks = stacks_called(named[0], project.config, arguments)
    if len(stacks) > 1:
        raise CannotRun(f"`{named[0]}` has variants; name one of {listing([*stacks], 'or')}")
    (stack,) = stacks.values()
    refuse_to_overwrite(
        getattr(arguments, "output", None), stack.files, "one of the stack's own files"
    )
    baseline = project.baseline()
    try:
        stored = read_baseline(baseline) if os.path.isfile(baseline) else []
        request = request_for(stack)
    except ProjectError as problem:
        raise CannotRun(str(problem)) from None
    return ProjectCompiler(project.settings, project.policy, stored), request
