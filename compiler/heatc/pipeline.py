"""The passes in order: from the files of one stack to its typed program and its diagnostics."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from heatc import lean
from heatc.catalog.resource_types import Catalog
from heatc.diagnostics.codes import OFF_BY_DEFAULT
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.excerpts import detached
from heatc.diagnostics.folding import fold_causes
from heatc.diagnostics.report import Report
from heatc.frontend.heat import merging
from heatc.frontend.heat.environment import read_environments
from heatc.frontend.loader import FileLoader
from heatc.frontend.target import infer_target
from heatc.frontend.versions import HOT_KEY
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir.nodes import Target
from heatc.ir.program import Program
from heatc.ir.values import Data
from heatc.limits import CloudLimits, Limits
from heatc.model.model import Model
from heatc.passes.dependencies import add_dependencies
from heatc.passes.link import Linked, link
from heatc.passes.typecheck.checker import typecheck
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.options import Abort, Options
from heatc.recursion import with_deep_stack
from heatc.rules.runner import run_rules
from heatc.source.pasted_text import with_causes
from heatc.source.tree import SourceError
from heatc.source.workspace import Workspace

if TYPE_CHECKING:
    from heatc.catalog.inventory import Inventory
    from heatc.catalog.snapshot import Snapshot
    from heatc.ir.running import RunningGroup

# Spares the usual HOT file from being parsed once for its target and again as Heat reads it.
_HOT = re.compile(rf"^{HOT_KEY}:".encode(), re.MULTILINE)


@lean.dataclass(frozen=True, kw_only=True)
class Settings:
    """What holds for every stack of a project."""

    # Files are read only under `root`, under `allowed_folders` and under mapped folders.
    root: str
    url_mappings: Mapping[str, str] = lean.field(default_factory=dict)
    allowed_folders: tuple[str, ...] = ()
    type_files: tuple[str, ...] = ()
    allowed_types: tuple[str, ...] = ()
    # The codes that the project has turned on or off.
    switches: Mapping[str, bool] = lean.field(default_factory=dict)
    # Whether a nested stack's computed URL is followed to the file whose path it ends with.
    guess_urls: bool = True
    # Unset for an editor's first look at a file, between two keys.
    runs_rules: bool = True
    limits: Limits = Limits()
    cloud: CloudLimits = CloudLimits()

    def is_on(self, found: Diagnostic) -> bool:
        """False for what is off by default and not asked for. The project sifts out the rest."""
        return found.code not in OFF_BY_DEFAULT or self.switches.get(found.code, False)


@lean.dataclass(frozen=True, kw_only=True)
class Request:
    """One stack: a root template, and what it is given."""

    template: str
    environments: tuple[str, ...] = ()
    parameters: Mapping[str, Data] = lean.field(default_factory=dict)
    # None to tell it from the template.
    target: Target | None = None
    inputs: frozenset[str] = frozenset()
    require_parameters: bool = False
    region: str | None = None
    account: str | None = None
    # Whether the model must also have what no deploy would evaluate.
    evaluate_everything: bool = False
    # Set for a nested template that is checked without the stack around it.
    is_part: bool = False
    # The cloud that it is for. Heat's types come from it, and the rules hold the stack against it.
    snapshot: Snapshot | None = None
    # Unset to take only the types from the snapshot, as for the old side of an update.
    is_held_against_snapshot: bool = True
    # The stack of the snapshot that this one updates, by name or id. What that holds is its own.
    stack_name: str | None = None
    # Set if it updates a stack although none is named, so that anything may be its own.
    is_update: bool = False
    # The addresses of resources that the update is known to replace, and so needs room for twice.
    replaced: frozenset[str] = frozenset()
    # By address, the groups of the running stack that this one is, or updates.
    groups: Mapping[str, RunningGroup] = lean.field(default_factory=dict)


@lean.dataclass(frozen=True)
class Analysis:
    """The program is only as complete as the errors allow."""

    model: Model
    diagnostics: list[Diagnostic]
    # The paths of the templates that were checked, and of every file that the stack names.
    templates: list[str]
    files: list[str]
    catalog: Catalog

    @property
    def program(self) -> Program:
        return self.model.program

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)

    def for_a_plan(self) -> Analysis:
        """The same, with errors for what a check may leave open but a plan cannot."""
        if self.has_errors or not self.program.obstacles:
            return self
        obstacles = detached(self.program.obstacles, self.model.hidden.spans.values())
        return lean.replace(self, diagnostics=Report([*self.diagnostics, *obstacles]).sorted())


def engine_for(target: Target) -> Engine:
    """Only the engine that is needed is imported, since start-up is most of a small run."""
    match target:
        case "heat":
            from heatc.engines.heat.engine import HeatEngine

            return HeatEngine()
        case "aws":
            from heatc.engines.aws.engine import AwsEngine

            return AwsEngine()


class Compiler:
    """Analyses any number of stacks, and reads each file once."""

    def __init__(
        self, settings: Settings, files: Workspace | None = None, catalog: Catalog | None = None
    ) -> None:
        """`files` and `catalog` stand in for those that the settings would give."""
        self.settings = settings
        self.files = files or Workspace(
            settings.root, settings.limits, settings.url_mappings, settings.allowed_folders
        )
        self.loader = FileLoader(self.files, guesses_urls=settings.guess_urls)
        # Called often. An editor's raises, to end a check that a newer edit has overtaken.
        self.checkpoint: Callable[[], None] = lambda: None
        self._catalogs: dict[Target, Catalog] = {catalog.target: catalog} if catalog else {}
        # By the id of a snapshot, which is kept here so that the id stays its own.
        self._cloud_catalogs: dict[int, tuple[Snapshot, Catalog]] = {}

    def analyse(self, request: Request) -> Analysis:
        """Raises OSError if a file that the request names cannot be opened."""
        return with_deep_stack(lambda: self._despite_placeholders(request))

    def plan(self, analysis: Analysis, *, embed_secrets: bool = False) -> dict[str, Any]:
        """The plan's JSON document, for an analysis with no errors and no obstacles."""
        from heatc.passes.lower import lower

        program, folder = analysis.program, os.path.dirname(analysis.templates[0])
        engine, catalog = engine_for(program.target), analysis.catalog
        return with_deep_stack(
            lambda: lower(engine, program, catalog, folder, embed_secrets=embed_secrets)
        )

    def _despite_placeholders(self, request: Request) -> Analysis:
        """If AWS's errors are due to defaults that only ask for a value, those become inputs."""
        first = self._analyse(request)
        if first.program.target != "aws" or request.require_parameters or not first.has_errors:
            return first
        from heatc.engines.aws.placeholders import excused, placeholders_among

        root = first.model.root
        placeholders = placeholders_among(root.template.parameters, root.input_keys)
        if not placeholders:
            return first
        second = self._analyse(lean.replace(request, inputs=request.inputs.union(placeholders)))
        saw_everything = second.model.is_complete and (
            len(second.program.obstacles) <= len(first.program.obstacles)
            and set(second.templates) >= set(first.templates)
        )
        merged = excused(
            first.diagnostics, second.diagnostics, placeholders, saw_everything=saw_everything
        )
        return first if merged is None else lean.replace(second, diagnostics=merged)

    def _analyse(self, request: Request) -> Analysis:
        path, settings = self.files.followed(request.template), self.settings
        report = Report()
        engine = engine_for(self._target(path, request, report))
        template = self.loader.root(path, engine.name, request.parameters)
        read = read_environments(request.environments, self.files)
        linked = (
            link(engine.name, path, read.named, self.loader) if engine.uploads_files else Linked()
        )
        environment = merging.merge_settings(read, request.parameters, linked.parameter_types)
        options = Options(
            engine.pseudo_parameters(request.region, request.account),
            request.inputs,
            request.require_parameters,
            settings.limits,
            settings.cloud,
            request.evaluate_everything,
            _inventory(request) if engine.name == "heat" else None,
            request.groups,
            self.checkpoint,
        )
        catalog = self._catalog(engine.name, report)
        if request.snapshot is not None and engine.name == "heat":
            catalog = self._with_types_of(request.snapshot, catalog)
        model, faults = typecheck(
            engine, template, environment, self.loader, catalog, options, linked.hidden
        )
        if engine.uploads_files and not template.broken and not linked.diagnostics:
            model.declared_parameters = linked.parameter_types
        model.program, cycles = add_dependencies(engine, model.program)
        for found in (read.diagnostics, linked.diagnostics, faults, cycles):
            report.extend(found)
        model.region = request.region
        if request.is_part:
            model.is_fully_known = False
        if model.is_complete and settings.runs_rules:
            self._apply_rules(model, report)
        diagnostics = fold_causes([*with_causes(filter(settings.is_on, report.sorted()))])
        hidden = list(model.hidden.spans.values())
        templates = [one.path for one in model.templates]
        named = [*templates, *linked.paths, *map(self.files.followed, request.environments)]
        files = list(dict.fromkeys(named))
        return Analysis(model, detached(diagnostics, hidden), templates, files, catalog)

    def _apply_rules(self, model: Model, report: Report) -> None:
        limits = self.settings.limits
        for found, refused in run_rules(model, self.settings.switches, self.checkpoint):
            report.add(found)
            # A resource that an open condition may bring in fails before the cloud is asked.
            if refused and found.conditions and not any(map(is_failure, refused.resource.checks)):
                refused.resource.checks.append(failure(found.statement))
            if report.error_count > limits.errors:
                report.add(Abort(limits, "errors", found.span, "the number of errors").diagnostic)
                return

    def target_of(self, request: Request) -> Target:
        """Raises as `analyse` does."""
        return self._target(self.files.followed(request.template), request, Report())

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

    def _with_types_of(self, snapshot: Snapshot, catalog: Catalog) -> Catalog:
        if id(snapshot) not in self._cloud_catalogs:
            from heatc.frontend.heat.cloud_types import types_of

            self._cloud_catalogs[id(snapshot)] = snapshot, catalog.over(types_of(snapshot))
        return self._cloud_catalogs[id(snapshot)][1]


def _inventory(request: Request) -> Inventory | None:
    """A part has none, since its parent may make or own anything."""
    if request.snapshot is None or request.is_part or not request.is_held_against_snapshot:
        return None
    from heatc.catalog.inventory import Inventory

    return Inventory(
        request.snapshot, request.stack_name, is_update=request.is_update, replaced=request.replaced
    )
