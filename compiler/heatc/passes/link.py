"""Link: find every file that a stack needs, as an engine's client does before it sends anything."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Protocol

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import Span
from heatc.ir.nodes import Survey, Target, Template


class Loader(Protocol):
    """All that the passes may learn about files. `heatc.frontend.loader` explains each method."""

    def locate(self, name: str, beside: Span) -> str | None: ...
    def local_copy(self, url: Span, passed: Collection[str]) -> str | None: ...
    def survey(self, path: str, named_at: Span | None) -> Survey: ...
    def recursion_fault(self, named_at: Span) -> Diagnostic: ...
    def template(self, path: str, target: Target, named_at: Span) -> Template | None: ...
    def inline(self, text: str, span: Span) -> Template: ...
    def function_names(self, version: str) -> Collection[str]: ...
    def text(self, path: str, named_at: Span) -> str | None: ...


@lean.dataclass
class Linked:
    paths: list[str] = lean.field(default_factory=list)
    # The type of each parameter that any of the files declares, and those that any hides.
    parameter_types: dict[str, str] = lean.field(default_factory=dict)
    hidden: set[str] = lean.field(default_factory=set)
    diagnostics: list[Diagnostic] = lean.field(default_factory=list)


def link(target: Target, root: str, named: Iterable[tuple[str, Span]], loader: Loader) -> Linked:
    """Follow the files that the root template and the environments name, used or not."""
    linked = Linked()
    done: set[str] = set()
    open_paths: set[str] = set()

    def visit(path: str, named_at: Span | None) -> None:
        if path in open_paths and named_at is not None:
            linked.diagnostics.append(loader.recursion_fault(named_at))
        if path in done:
            return
        survey = loader.survey(path, named_at)
        if survey.problem is not None:
            linked.diagnostics.append(survey.problem)
            return
        done.add(path)
        open_paths.add(path)
        for inner, span in survey.named:
            visit(inner, span)
        open_paths.remove(path)
        linked.paths.append(path)
        if (
            survey.is_template
            and named_at
            and (template := loader.template(path, target, named_at))
        ):
            linked.diagnostics += template.upload_faults
        for name, (type_name, hidden) in survey.parameters.items():
            linked.parameter_types[name] = type_name
            if hidden:
                linked.hidden.add(name)

    for path, span in named:
        visit(path, span)
    # The root goes last, as its declarations count over those of the other files.
    visit(root, None)
    return linked
