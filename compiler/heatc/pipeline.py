"""The passes in order: from the files of one stack to its typed program and its diagnostics."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from typing import Any

import attrs

from heatc.catalog.resource_types import Catalog
from heatc.diagnostics.codes import OFF_BY_DEFAULT, Code
from heatc.diagnostics.diagnostic import Diagnostic, Report
from heatc.diagnostics.folding import fold_causes
from heatc.frontend.heat import merging
from heatc.frontend.heat.environment import read_environments
from heatc.frontend.loader import FileLoader
from heatc.frontend.target import infer_target
from heatc.frontend.versions import HOT_KEY
from heatc.ir.nodes import Target
from heatc.ir.program import Program
from heatc.ir.values import Data
from heatc.limits import CloudLimits, Limits
from heatc.passes.dependencies import add_dependencies
from heatc.passes.link import Linked, link
from heatc.passes.typecheck.run import typecheck, unused_parameters
from heatc.passes.typecheck.state import Options
from heatc.recursion import with_deep_stack
from heatc.source.tree import SourceError
from heatc.source.workspace import Workspace

# Spares the usual HOT file from being parsed once for its target and again as Heat reads it.
_HOT = re.compile(rf"^{HOT_KEY}:".encode(), re.MULTILINE)


@attrs.frozen(kw_only=True)
class Settings:
    """What holds for every stack of a project."""

    # Files are read only under `root`, under `allowed_folders` and under mapped folders.
    root: str
    url_mappings: Mapping[str, str] = attrs.Factory(dict)
    allowed_folders: tuple[str, ...] = ()
    type_files: tuple[str, ...] = ()
    allowed_types: tuple[str, ...] = ()
    # Codes that are off by default, but wanted.
    enabled: frozenset[Code] = frozenset()
    limits: Limits = Limits()
    cloud: CloudLimits = CloudLimits()


@attrs.frozen(kw_only=True)
class Request:
    """One stack: a root template, and what it is given."""

    template: str
    environments: tuple[str, ...] = ()
    parameters: Mapping[str, Data] = attrs.Factory(dict)
    # None to tell it from the template.
    target: Target | None = None
    inputs: frozenset[str] = frozenset()
    require_parameters: bool = False
    region: str | None = None
    account: str | None = None


@attrs.frozen
class Analysis:
    """The program is only as complete as the errors allow."""

    program: Program
    diagnostics: list[Diagnostic]
    # The paths of the templates that were checked, and of every file that the stack names.
    templates: list[str]
    files: list[str]

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)

    def for_a_plan(self) -> Analysis:
        """The same, with errors for what a check may leave open but a plan cannot."""
        if self.has_errors or not self.program.obstacles:
            return self
        return attrs.evolve(
            self, diagnostics=Report([*self.diagnostics, *self.program.obstacles]).sorted()
        )


class Compiler:
    """Analyses any number of stacks, and reads each file once."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.files = Workspace(
            settings.root, settings.limits, settings.url_mappings, settings.allowed_folders
        )
        self.loader = FileLoader(self.files)
        self._catalogs: dict[Target, Catalog] = {}

    def analyse(self, request: Request) -> Analysis:
        """Raises OSError if a file that the request names cannot be opened."""
        return with_deep_stack(lambda: self._analyse(request))

    def plan(self, analysis: Analysis, *, embed_secrets: bool = False) -> dict[str, Any]:
        """The plan's JSON document, for an analysis with no errors and no obstacles."""
        from heatc.passes.lower import lower

        program, folder = analysis.program, os.path.dirname(analysis.templates[0])
        catalog = self._catalog(program.target, Report())
        return with_deep_stack(lambda: lower(program, catalog, folder, embed_secrets=embed_secrets))

    def _analyse(self, request: Request) -> Analysis:
        path = os.path.abspath(request.template)
        report = Report()
        target = self._target(path, request, report)
        template = self.loader.root(path, target, request.parameters)
        read = read_environments(request.environments, self.files)
        linked = link(path, read.named, self.loader) if target == "heat" else Linked()
        environment = merging.merge_settings(read, request.parameters, linked.parameter_types)
        options = Options(
            inputs=request.inputs,
            require_parameters=request.require_parameters,
            facts=_facts(request) if target == "aws" else {},
            limits=self.settings.limits,
            cloud=self.settings.cloud,
        )
        checked = typecheck(
            template,
            environment,
            self.loader,
            self._catalog(target, report),
            options,
            linked.hidden,
        )
        program, ordering = add_dependencies(checked.program)
        if not template.broken and not linked.diagnostics:
            merging.warn_of_misspelt_defaults(read, linked.parameter_types)
            merging.warn_of_misspelt_mappings(read, checked.type_names)
        for found in (read.diagnostics, linked.diagnostics, checked.diagnostics, ordering):
            report.extend(found)
        if Code.UNUSED_PARAMETER in self.settings.enabled:
            report.extend(found for one in checked.templates for found in unused_parameters(one))
        silenced = OFF_BY_DEFAULT - self.settings.enabled
        diagnostics = fold_causes(
            [found for found in report.sorted() if found.code not in silenced]
        )
        templates = [one.path for one in checked.templates]
        named = [*templates, *linked.paths, *map(os.path.abspath, request.environments)]
        return Analysis(program, diagnostics, templates, list(dict.fromkeys(named)))

    def _target(self, path: str, request: Request, report: Report) -> Target:
        try:
            if request.target == "heat" or _HOT.search(self.files.read(path)):
                return "heat"
            document = self.files.document(path, "whole")
        except SourceError:
            return request.target or "heat"
        if request.target is not None and HOT_KEY not in (document.root.keys or ()):
            return request.target
        target, assumed = infer_target(document, with_environment=bool(request.environments))
        report.extend([assumed] if assumed else [])
        return target

    def _catalog(self, target: Target, report: Report) -> Catalog:
        if target not in self._catalogs:
            extra: dict[str, dict[str, Any]] = {}
            if self.settings.type_files and target == "heat":
                from heatc.frontend.heat.type_files import read_type_files

                extra, problems = read_type_files(self.settings.type_files, self.files)
                if problems:
                    report.extend(problems)
                    return Catalog(target, extra, ["*"])
            self._catalogs[target] = Catalog(target, extra, self.settings.allowed_types)
        return self._catalogs[target]


def _facts(request: Request) -> dict[str, Data]:
    facts = {"account_id": request.account} if request.account else {}
    if region := request.region:
        facts["region"] = region
        if not region.startswith(("us-iso", "eu-iso", "eusc-")):
            china = region.startswith("cn-")
            facts["partition"] = "aws-cn" if china else "aws-us-gov" if "-gov-" in region else "aws"
            facts["url_suffix"] = "amazonaws.com.cn" if china else "amazonaws.com"
    return facts
