"""Under which conditions something is evaluated, and what that makes of a fault in it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from heatc.diagnostics.diagnostic import Owner, Related
from heatc.diagnostics.wording import quote
from heatc.ir.operations import Op
from heatc.ir.values import MISSING, Unknown, Value, is_known, witness

_MOST_NAMED = 3


class Guard(NamedTuple):
    """A condition that is assumed on the way to an expression, and how a message names it."""

    value: Value
    label: str


class Situation(NamedTuple):
    """A fault is an error only where it is `certain` that today's inputs reach it."""

    guards: tuple[Guard, ...] = ()
    certain: bool = True
    # The resources, from the root down, whose nested stacks lead here.
    chain: tuple[Related, ...] = ()
    owner: Owner = Owner("section", "resources")

    def assuming(self, condition: Value, label: str) -> Situation:
        """Inside a branch. A condition on a secret is Unknown, but its witness says if it holds."""
        guards = (*self.guards, Guard(condition, label))
        return Situation(
            guards, self.certain and witness(condition) is True, self.chain, self.owner
        )

    def conditions(self) -> tuple[str, ...]:
        """What a warning says must hold for the fault to arise."""
        return labels_of(self.guards) or ("the parameters have other values",)


def labels_of(guards: Iterable[Guard]) -> tuple[str, ...]:
    """The innermost few, each once."""
    return tuple(dict.fromkeys(guard.label for guard in guards if guard.label))[-_MOST_NAMED:]


def describe_guard(condition: Value) -> str:
    """A condition that has no name, as well as it can be put."""
    if type(condition) is Unknown and condition.op is Op.EQUALS and not condition.secret:
        subject, constant = condition.args
        if type(subject) is Unknown and subject.op is Op.INPUT and is_known(constant):
            return f"`{subject.args[0].rpartition('?')[2]}` is {quote(constant)}"
        if is_known(constant) and constant is not MISSING:
            return f"the value is {quote(constant)}"
    return "that branch is taken"
