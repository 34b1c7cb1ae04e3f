"""Three-valued answers."""

from __future__ import annotations

import enum
from collections.abc import Iterable


class Certainty(enum.IntEnum):
    """Ordered, so that `min` is "and" and `max` is "or"."""

    NO = 0
    MAYBE = 1
    YES = 2

    def negated(self) -> Certainty:
        return Certainty(2 - self)


NO, MAYBE, YES = Certainty.NO, Certainty.MAYBE, Certainty.YES


def certainly(fact: object) -> Certainty:
    return YES if fact else NO


def agreed(answers: Iterable[Certainty]) -> Certainty:
    """The answer, if it is the same in each of the cases that may arise."""
    distinct = set(answers)
    return distinct.pop() if len(distinct) == 1 else MAYBE
