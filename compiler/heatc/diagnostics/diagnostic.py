"""The diagnostic record. Its words are for people; code decides by its other fields."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import Remedy, name_proposed_by, relative, remedy_of

Severity: TypeAlias = Literal["error", "warning"]


class Owner(NamedTuple):
    """The entry of a template that was being evaluated. A `section` stands for no one entry."""

    kind: Literal["resource", "output", "condition", "rule", "section"]
    name: str


class Subject(NamedTuple):
    """What a diagnostic is about. Two at one place are one fault if their subjects are equal.

    A `shared-parameter` is a nested template's, which an environment can also give a value.
    `holder` is the type or the template that has the thing; for a file, it is the full path.
    `detail` tells apart several faults of the same thing.
    """

    kind: Literal[
        "parameter", "shared-parameter", "default", "value", "function", "type", "file", "facade"
    ]
    name: str
    holder: str = ""
    detail: str = ""


class _Located:
    __slots__ = ()
    span: Span

    @property
    def file(self) -> str:
        """The file's path, relative to the working folder."""
        path = self.span.file.path
        return relative(path) if path else ""

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column


@lean.dataclass(frozen=True)
class Related(_Located):
    """Another place that helps to explain a diagnostic."""

    message: str
    span: Span
    # Set if this is the function or the resource in which the diagnostic's own place lies.
    encloses: bool = False


def enclosing(message: str, outer: Span, inner: Span) -> tuple[Related, ...]:
    """A note that shows `outer`, unless the excerpt for `inner` shows it already."""
    return () if outer.line == inner.line else (Related(message, outer, encloses=True),)


@lean.dataclass(frozen=True)
class Diagnostic(_Located):
    # A `Code`, or the name of a rule that is a code by itself.
    code: str
    severity: Severity
    span: Span
    # What is wrong. `message` adds the conditions.
    statement: str
    help: str = ""
    related: tuple[Related, ...] = ()
    # The resources, from the root down, whose nested stacks lead to the place.
    chain: tuple[Related, ...] = ()
    subject: Subject | None = None
    owner: Owner | None = None
    # The fault arises only when all of these hold. Each is a phrase such as "`ha` is true".
    conditions: tuple[str, ...] = ()
    # The name that was probably meant, for one that is misspelt.
    suggestion: str = ""
    # The rule that found it; empty for the front ends and the checker.
    rule: str = ""
    # What would mend it, if heatc knows.
    remedy: Remedy | None = None
    # Where a stack is checked for several regions or files of values: those in which it arises.
    # Each is a phrase like those of `conditions`, but the user has asked for it, so it is certain.
    variant: tuple[str, ...] = ()

    @property
    def message(self) -> str:
        when = " and ".join((*self.conditions, *self.variant))
        return f"{self.statement}, when {when}" if when else self.statement

    @property
    def names(self) -> tuple[str, ...]:
        """What flags, configuration and comments may call it, the most specific first."""
        return (self.rule, self.code) if self.rule not in ("", self.code) else (self.code,)

    @property
    def end_line(self) -> int:
        return self.span.end_line

    @property
    def end_column(self) -> int:
        return self.span.end_column

    def only_when(self, *conditions: str) -> Diagnostic:
        """The same fault as a warning, since it arises only under these conditions."""
        return lean.replace(self, severity="warning", conditions=(*self.conditions, *conditions))


def error(
    code: Code,
    span: Span,
    statement: str,
    help: str = "",
    related: tuple[Related, ...] = (),
    subject: Subject | None = None,
) -> Diagnostic:
    return Diagnostic(
        code,
        "error",
        span,
        statement,
        str(help),
        related,
        subject=subject,
        suggestion=name_proposed_by(help),
        remedy=remedy_of(help),
    )


def warning(
    code: Code,
    span: Span,
    statement: str,
    help: str = "",
    related: tuple[Related, ...] = (),
    subject: Subject | None = None,
) -> Diagnostic:
    return error(code, span, statement, help, related, subject).only_when()
