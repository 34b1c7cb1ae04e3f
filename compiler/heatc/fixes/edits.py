"""A fix, and the edits that it is made of."""

from __future__ import annotations

import bisect
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from heatc.source.tree import Node


class Edit(NamedTuple):
    """`text` replaces the characters from `start` up to `end`, counted from 0."""

    start: int
    end: int
    text: str


class Fix(NamedTuple):
    """Edits of one file, in order. A safe fix keeps the meaning or only adds order."""

    title: str
    is_safe: bool
    path: str
    edits: tuple[Edit, ...]


# What a change gives for a value that is to go, with its key if it has one.
REMOVED = object()


class Draft(NamedTuple):
    """A fix in the making. It stands only if its edits change the file's data just as it says."""

    title: str
    edits: Sequence[Edit]
    # The one key or value that changes, and what becomes of its data. A comment has neither.
    node: Node | None = None
    change: Callable[[Any], Any] = lambda data: data
    # Set where a kind of fix that is usually safe is not.
    is_risky: bool = False


def insertion(offset: int, text: str) -> Edit:
    return Edit(offset, offset, text)


def applied(text: str, edits: Iterable[Edit]) -> str:
    """The edits must not overlap."""
    pieces: list[str] = []
    done = 0
    for edit in sorted(edits):
        pieces += text[done : edit.start], edit.text
        done = edit.end
    return "".join(pieces) + text[done:]


_T = TypeVar("_T")


def apart(things: Iterable[_T], edits_of: Callable[[_T], Sequence[Edit]]) -> list[list[_T]]:
    """Groups in each of which no two things' edits touch, or lie between each other."""
    groups: list[tuple[list[_T], list[tuple[int, int]]]] = []
    for thing in things:
        edits = edits_of(thing)
        start, end = edits[0].start, edits[-1].end
        for members, taken in groups:
            at = bisect.bisect(taken, (start, end))
            if all(end < first or last < start for first, last in taken[max(at - 1, 0) : at + 1]):
                members.append(thing)
                taken.insert(at, (start, end))
                break
        else:
            groups.append(([thing], [(start, end)]))
    return [members for members, _ in groups]
