"""A project's configuration, and where it is found. Every path in it is absolute."""

from __future__ import annotations

import fnmatch
import os
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

from heatc import lean
from heatc.ir.nodes import Target
from heatc.ir.values import Data
from heatc.limits import CloudLimits, Limits
from heatc.project.root import folders_above, is_git_root
from heatc.source.guard import read_file

if TYPE_CHECKING:
    from heatc.catalog.snapshot import Snapshot

FILE_NAME = "heatc.toml"
PYPROJECT = "pyproject.toml"
# Between the name of a stack and that of its variant.
VARIANT = ":"
# What `deny` takes for every warning, whatever its code.
WARNINGS = "warnings"

Level: TypeAlias = Literal["error", "warning", "off"]

_OUR_TABLE = re.compile(rb"""^[ \t\[]*["']?tool["']?\s*\.\s*["']?heatc(?![\w-])""", re.MULTILINE)


class ProjectError(Exception):
    """The configuration or the baseline cannot be used. The message starts with the place."""


@lean.dataclass(frozen=True, kw_only=True)
class Stack:
    """What a template is given. None leaves a choice to the layer below."""

    template: str = ""
    environments: tuple[str, ...] = ()
    parameters: Mapping[str, Data] = lean.field(default_factory=dict)
    # Files in the AWS CLI's JSON forms, and files that each hold one parameter's value.
    parameter_files: tuple[str, ...] = ()
    parameters_from: Mapping[str, str] = lean.field(default_factory=dict)
    # How many of the last `parameter_files` may each be a deployment of their own.
    rival_files: int = 0
    inputs: tuple[str, ...] = ()
    target: Target | None = None
    require_parameters: bool | None = None
    regions: tuple[str, ...] = ()
    account: str | None = None
    # The path of a snapshot of its cloud, or one that was taken just now.
    snapshot: str | Snapshot | None = None
    # Its name in that cloud, once it is deployed.
    stack_name: str | None = None

    def under(self, top: Stack) -> Stack:
        """This with another layer over it, which adds to lists and replaces values."""
        replaced = {*top.parameters, *top.parameters_from}
        return Stack(
            template=top.template or self.template,
            environments=self.environments + top.environments,
            parameters={**_without(self.parameters, replaced), **top.parameters},
            parameter_files=self.parameter_files + top.parameter_files,
            parameters_from={**_without(self.parameters_from, replaced), **top.parameters_from},
            rival_files=top.rival_files if top.parameter_files else self.rival_files,
            inputs=self.inputs + top.inputs,
            target=top.target or self.target,
            require_parameters=(
                self.require_parameters
                if top.require_parameters is None
                else top.require_parameters
            ),
            regions=top.regions or self.regions,
            account=top.account or self.account,
            snapshot=top.snapshot or self.snapshot,
            stack_name=top.stack_name or self.stack_name,
        )

    @property
    def files(self) -> list[str]:
        values = [*self.parameter_files, *self.parameters_from.values()]
        values += [self.snapshot] if isinstance(self.snapshot, str) else []
        return [os.path.abspath(one) for one in (self.template, *self.environments, *values)]


def _without(values: Mapping[str, Data], names: set[str]) -> dict[str, Data]:
    return {name: value for name, value in values.items() if name not in names}


@lean.dataclass(frozen=True, kw_only=True)
class Config:
    # Empty for a project that has no configuration.
    path: str = ""
    # What every stack starts from.
    defaults: Stack = Stack()
    # By name, with the defaults applied. A stack that has variants is here only as those.
    stacks: Mapping[str, Stack] = lean.field(default_factory=dict)
    exclude: tuple[str, ...] = ()
    url_mappings: Mapping[str, str] = lean.field(default_factory=dict)
    allowed_folders: tuple[str, ...] = ()
    guess_urls: bool = True
    type_files: tuple[str, ...] = ()
    allowed_types: tuple[str, ...] = ()
    severity: Mapping[str, Level] = lean.field(default_factory=dict)
    # For each pattern of files, the codes that are not reported in them.
    ignore: Mapping[str, frozenset[str]] = lean.field(default_factory=dict)
    deny: tuple[str, ...] = ()
    baseline: str | None = None
    limits: Limits = Limits()
    cloud: CloudLimits = CloudLimits()

    def stacks_named(self, name: str) -> dict[str, Stack]:
        """One stack or variant, or every variant of a stack."""
        return {
            full: stack
            for full, stack in self.stacks.items()
            if name in (full, full.partition(VARIANT)[0])
        }


def regions_in(texts: Iterable[str]) -> tuple[str, ...]:
    """A text may hold several, with commas. A pattern such as `eu-*` gives all that it matches."""
    found: list[str] = []
    for name in (name.strip() for text in texts for name in text.split(",")):
        matches = []
        if "*" in name:
            from heatc.catalog.aws_regions import regions

            matches = fnmatch.filter(regions().partitions, name)
        found += matches or [name]
    return tuple(dict.fromkeys(filter(None, found)))


def config_in(folder: str) -> str | None:
    own, shared = os.path.join(folder, FILE_NAME), os.path.join(folder, PYPROJECT)
    if os.path.lexists(own):
        return own
    if os.path.isfile(shared):
        content = read_file(shared, Limits().file_size).removeprefix(b"\xef\xbb\xbf")
        return shared if _OUR_TABLE.search(content) else None
    return None


def find_config(folder: str) -> str | None:
    """The nearest configuration at or above a folder, within its git repository."""
    for above in folders_above(folder):
        if (found := config_in(above)) or is_git_root(above):
            return found
    return None
