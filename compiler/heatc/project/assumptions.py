"""Checking a template when nobody has said which environments and which parent it is given.

What some environment of the tree could put right is not an error. It is taken on trust, and the
summary says so.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable
from fnmatch import fnmatchcase

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.wording import closest, relative, remedy_of, suggest
from heatc.ir.nodes import Target
from heatc.pipeline import Analysis, Compiler, Request
from heatc.project.discovery import Tree, is_shipped
from heatc.project.jinja import has_jinja_source

Assumed = dict[str, frozenset[str]]

# Codes that make sense only for a root, and so are dropped for a template that is to be nested.
_ABOUT_ROOTS = {Code.SECRET_OUTPUT}
# How many environments that replace a built-in type are tried, to see if one cures an error.
_MOST_SECOND_OPINIONS = 3


@lean.dataclass(frozen=True, kw_only=True)
class Assumptions:
    # The names and wildcards that environments map, other than Heat's own types.
    mapped: tuple[str, ...] = ()
    # The names that environments set under `parameter_defaults`.
    defaults: frozenset[str] = frozenset()
    # Whether most of the tree's templates are HOT, which makes Heat the likelier target.
    among_hot: bool = False
    # Of the types that this job's templates use: those that only an environment defines, and
    # the environments that put something else in the place of one of Heat's own.
    open_types: frozenset[str] = frozenset()
    replacing: tuple[str, ...] = ()

    def analyse(
        self, compiler: Compiler, request: Request, *, is_part: bool
    ) -> tuple[Analysis, Assumed]:
        lenient = self._leaving_types_open(compiler)
        request = lean.replace(request, is_part=is_part)
        analysis = lenient.analyse(request)
        targets: Assumed = {}
        if likelier := self._for_the_other_target(lenient, request, analysis):
            analysis, request = likelier, lean.replace(request, target=likelier.program.target)
            targets[likelier.program.target] = frozenset([relative(request.template)])
        kept, assumed = self.excuse(analysis.diagnostics, is_part=is_part)
        assumed |= {"types": self.open_types, **targets}
        if is_part and analysis.program.target == "heat":
            kept = _as_for_a_nested_stack(kept, os.path.abspath(request.template))
        for environment in self.replacing:
            if any(found.severity == "error" for found in kept):
                given = lean.replace(request, environments=(environment, *request.environments))
                kept = _unless_cured(kept, lenient.analyse(given), environment)
        return lean.replace(analysis, diagnostics=kept), assumed

    def _for_the_other_target(
        self, compiler: Compiler, request: Request, first: Analysis
    ) -> Analysis | None:
        """For a template that fits either engine, the other engine's analysis if it is likelier.

        The engine for which it has no errors wins; failing that, Heat if most templates are HOT.
        """
        if not any(found.code == Code.ASSUMED_TARGET for found in first.diagnostics):
            return None
        other: Target = "heat" if first.program.target == "aws" else "aws"
        preferred = self.among_hot and other == "heat"
        if not (preferred or first.has_errors):
            return None
        second = compiler.analyse(lean.replace(request, target=other))
        if first.has_errors == second.has_errors:
            return second if preferred else None
        return second if first.has_errors else None

    def _leaving_types_open(self, compiler: Compiler) -> Compiler:
        if not self.mapped:
            return compiler
        # Names that this job's templates spell out go first, as each pattern is tried in turn.
        allowed = (*compiler.settings.allowed_types, *sorted(self.open_types), *self.mapped)
        lenient = Compiler(lean.replace(compiler.settings, allowed_types=allowed))
        lenient.files, lenient.loader = compiler.files, compiler.loader
        lenient.checkpoint = compiler.checkpoint
        return lenient

    def excuse(
        self,
        diagnostics: Iterable[Diagnostic],
        *,
        is_part: bool = False,
        is_unused_environment: bool = False,
    ) -> tuple[list[Diagnostic], Assumed]:
        """The diagnostics that stand whichever environments are given, and what was assumed."""
        kept = []
        assumed: dict[str, set[str]] = defaultdict(set)
        for found in diagnostics:
            kind, name, path, _ = found.subject or (None, "", "", "")
            if missing_default(found) and self._may_be_given(name, is_part):
                assumed["defaults"].add(name)
            elif (
                kind == "default"
                and found.severity == "error"
                and self._may_be_given(name, is_part)
            ):
                kept.append(found.only_when("no `parameter_defaults` replaces it"))
            elif (
                found.code == Code.FORBIDDEN_FILE
                and is_unused_environment
                and name.startswith(("/", "file:"))
            ):
                assumed["installed"].add(name)
            elif found.code == Code.MISSING_FILE and path and has_jinja_source(path):
                assumed["files"].add(relative(path))
            elif found.code == Code.UNKNOWN_TYPE and (near := closest(name, self.mapped, 0.9)):
                help, remedy = str(suggest(near)), remedy_of(near)
                kept.append(lean.replace(found, help=help, suggestion=str(near), remedy=remedy))
            else:
                kept.append(found)
        return kept, {kind: frozenset(names) for kind, names in assumed.items()}

    def _may_be_given(self, name: str, is_part: bool) -> bool:
        """Where a tree passes values as defaults, each site adds its own for the parts it uses."""
        return name in self.defaults or (is_part and bool(self.defaults))


class Assumer:
    """Makes the assumptions for each job of a tree."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        environments = tree.environments.values()
        names = {name for one in environments for name in one.mappings} | tree.jinja_mappings
        self._names = frozenset(name for name in names if not is_shipped(name))
        self._wildcards = [name for name in self._names if "*" in name]
        self._replacing: dict[str, str] = {
            name: one.path
            for one in environments
            for name, target in one.mappings.items()
            # Switching a type off for a test says nothing of how it is used otherwise.
            if is_shipped(name) and target != "OS::Heat::None"
        }
        self.common = Assumptions(
            mapped=tuple(sorted(self._names)),
            defaults=frozenset(name for one in environments for name in one.defaults),
            among_hot=2 * sum(one.is_hot for one in tree.templates.values()) > len(tree.templates),
        )

    def is_mapped(self, type_name: str) -> bool:
        return not is_shipped(type_name) and (
            type_name in self._names or any(fnmatchcase(type_name, one) for one in self._wildcards)
        )

    def of(self, template: str, environments: Iterable[str] = ()) -> Assumptions:
        tree, given = self._tree, [*map(self._tree.compiler.files.followed, environments)]
        used = tree.types_in(tree.reach([template], given))
        used -= {name for path in given for name in tree.environment(path).mappings}
        replacing = sorted({self._replacing[name] for name in used & self._replacing.keys()})
        return lean.replace(
            self.common,
            open_types=frozenset(filter(self.is_mapped, used)),
            replacing=tuple(replacing[:_MOST_SECOND_OPINIONS]),
        )


def missing_default(found: Diagnostic) -> str | None:
    """The name of the nested template's parameter that this diagnostic finds no value for."""
    subject = found.subject
    return subject.name if subject and subject.kind == "shared-parameter" else None


def place_of(found: Diagnostic) -> tuple[str, int, int, str]:
    return found.span.file.path, found.line, found.column, found.code


def _as_for_a_nested_stack(diagnostics: Iterable[Diagnostic], path: str) -> list[Diagnostic]:
    """A nested stack has a resource around it, and its outputs fail only if they are read."""
    kept = []
    for found in diagnostics:
        if found.code in _ABOUT_ROOTS or (found.subject and found.subject.kind == "facade"):
            continue
        owner, is_own = found.owner, found.span.file.path == path
        if found.severity == "error" and is_own and owner and owner.kind == "output":
            found = found.only_when(f"anything reads output `{owner.name}`")
        kept.append(found)
    return kept


def _unless_cured(
    diagnostics: Iterable[Diagnostic], other: Analysis, environment: str
) -> list[Diagnostic]:
    still = {place_of(found) for found in other.diagnostics}
    return [
        found
        if found.severity == "warning" or place_of(found) in still
        else found.only_when(f"`{os.path.basename(environment)}` is not given")
        for found in diagnostics
    ]
