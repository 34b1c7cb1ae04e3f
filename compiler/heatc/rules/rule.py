"""What a rule is. A rule is a generator of findings, declared with one of the decorators here.

Its name is its code. The first line of its docstring says what is wrong, in words that hold for
any finding; that line is shown in place of the message if the rule has read a secret.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict, TypeVar, Unpack

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related, Severity
from heatc.diagnostics.span import Span
from heatc.ir.operations import Op
from heatc.model.stack_views import WholeStack
from heatc.model.value_views import Spot, ValueView
from heatc.model.views import CallView, ResourceView

At: TypeAlias = ValueView | ResourceView | Spot | Span


class Finding(NamedTuple):
    """Write the texts as f-strings. A view in one gives its value, and masks a secret."""

    at: At
    message: str
    help: str = ""
    # Other places that explain it; make them with `note`.
    related: Sequence[Related] = ()
    # Unset where this finding may not fail after all, although the rule's others do.
    certain: bool = True
    # Tells apart several findings at one place, under a code that allows several. It is not shown.
    detail: str = ""


def service_of(type_name: str) -> str:
    return [*type_name.split("::"), ""][1].lower()


def spot_of(at: At) -> Spot:
    return Spot(at) if isinstance(at, Span) else at if isinstance(at, Spot) else at.spot


def note(message: str, at: At) -> Related:
    return Related(message, spot_of(at).span)


class Traits(TypedDict, total=False):
    # `error` if the deploy is certain to fail; the runner lowers it under an open condition.
    severity: Severity
    # For a rule that was split from an older code: that code, which it is still reported under.
    part_of: Code
    off_by_default: bool
    # Also run on an external resource, and on one whose properties have faults.
    always: bool
    # Run after the others, and only on a resource in which they have found no error.
    only_if_sound: bool
    # Report only what is wrong however the open conditions turn out.
    in_every_case: bool
    # Say under which conditions the resource exists, as an error that is lowered does.
    names_conditions: bool


class Rule(NamedTuple):
    name: str
    summary: str
    kind: Literal["resource", "call", "stack"]
    # The resource types or the operations that it looks at; none for all.
    subjects: tuple[str | Op, ...]
    check: Callable[[Any], Iterable[Finding]]
    traits: Traits
    # Set if its texts were fixed before any template was read, and so cannot hold a secret.
    has_fixed_texts: bool = False

    @property
    def code(self) -> str:
        return self.traits.get("part_of", self.name)


# The rules of each module that has been imported.
DECLARED: dict[str, list[Rule]] = {}
Check = TypeVar("Check", bound=Callable[..., Iterable[Finding]])
_OnResource: TypeAlias = Callable[[ResourceView], Iterable[Finding]]
_OnCall: TypeAlias = Callable[[CallView], Iterable[Finding]]
_OnStack: TypeAlias = Callable[[WholeStack], Iterable[Finding]]


def _declare(
    name: str,
    kind: Literal["resource", "call", "stack"],
    subjects: tuple[str | Op, ...],
    traits: Traits,
) -> Callable[[Check], Check]:
    def declare(check: Check) -> Check:
        summary = (check.__doc__ or name).strip().partition("\n")[0].removesuffix(".")
        rule = Rule(str(name), summary, kind, subjects, check, traits)
        DECLARED.setdefault(check.__module__, []).append(rule)
        return check

    return declare


def resource_rule(
    name: str, *type_names: str, **traits: Unpack[Traits]
) -> Callable[[_OnResource], _OnResource]:
    """Called for each resource of one of the types, or of any if none is named."""
    return _declare(name, "resource", type_names, traits)


def call_rule(name: str, *ops: Op, **traits: Unpack[Traits]) -> Callable[[_OnCall], _OnCall]:
    """Called for each use of one of the operations, in each instance of its template."""
    return _declare(name, "call", ops, traits)


def stack_rule(name: str, **traits: Unpack[Traits]) -> Callable[[_OnStack], _OnStack]:
    """Called once for the stack with all that it nests."""
    return _declare(name, "stack", (), traits)
