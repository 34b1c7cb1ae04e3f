"""From a command's arguments to the stack that it is about."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from heatc.cli.output import CannotRun
from heatc.ir.values import Data
from heatc.pipeline import Compiler, Request, Settings
from heatc.project.root import project_roots
from heatc.source.tree import SourceError


def pairs(flag: str, texts: Sequence[str]) -> list[tuple[str, str]]:
    split = [text.partition("=") for text in texts]
    if not all(name and equals for name, equals, _ in split):
        # The text is not shown, as it may be a secret.
        raise CannotRun(f"each `{flag}` must have the form NAME=VALUE")
    return [(name, value) for name, _, value in split]


def given_parameters(arguments: argparse.Namespace, folder: str) -> dict[str, Data]:
    """As the OpenStack client reads them: one `-P` may hold several, and repeats make a list."""
    texts = arguments.parameter
    if len(texts) == 1 and getattr(arguments, "target", None) != "aws":
        several = texts[0].split(";")
        texts = several if all("=" in text for text in several) else texts
    values: dict[str, list[str]] = {}
    for name, value in pairs("--parameter", texts):
        values.setdefault(name, []).append(value)
    for name, path in pairs("--parameter-file", arguments.parameter_file):
        try:
            values[name] = [Path(folder, path).read_text("utf-8-sig")]
        except UnicodeDecodeError:
            raise CannotRun(f"`{path}` is not UTF-8 text") from None
    from_files: dict[str, Data] = {}
    for path in arguments.parameters:
        from heatc.frontend.aws_parameter_files import read_parameter_file

        try:
            from_files |= read_parameter_file(path)
        except SourceError as problem:
            found = problem.diagnostic
            raise CannotRun(f"{found.file}:{found.line}: {found.message}") from None
    return from_files | {name: given if given[1:] else given[0] for name, given in values.items()}


def settings_from(arguments: argparse.Namespace, named: Sequence[str]) -> Settings:
    root, *other_roots = project_roots([*named, *arguments.environment])
    return Settings(
        root=root,
        url_mappings=dict(pairs("--map-url", arguments.map_url)),
        allowed_folders=(*other_roots, *arguments.allow_dir),
        type_files=tuple(arguments.types),
        allowed_types=tuple(arguments.allow_type),
    )


def request_for(template: str, arguments: argparse.Namespace) -> Request:
    return Request(
        template=template,
        environments=tuple(arguments.environment),
        parameters=given_parameters(arguments, os.path.dirname(template)),
        target=arguments.target,
        inputs=frozenset(arguments.input),
        require_parameters=arguments.require_parameters,
        region=arguments.region,
        account=arguments.account,
    )


def one_stack(arguments: argparse.Namespace) -> tuple[Compiler, Request]:
    named = [*arguments.templates, *arguments.named]
    if len(named) != 1:
        raise CannotRun(f"`{arguments.command}` takes one template")
    return Compiler(settings_from(arguments, named)), request_for(named[0], arguments)
