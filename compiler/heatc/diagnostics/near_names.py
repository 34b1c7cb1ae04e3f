"""Finding the name that another is a misspelling of, at a small cost however many there are."""

from __future__ import annotations

import difflib
import functools
from collections.abc import Iterable

# Comparing two names takes about the square of their length. One search may spend this much.
_EFFORT = 40_000
_KINDS_OF_LETTER = 128


@functools.lru_cache(maxsize=1 << 14)
def _letters(name: str) -> int:
    """One bit for each letter, whatever its place and case, and another each time it repeats."""
    bits, counts = 0, [0] * _KINDS_OF_LETTER
    for letter in name.lower():
        kind = ord(letter) % _KINDS_OF_LETTER
        bits |= 1 << (kind + _KINDS_OF_LETTER * counts[kind])
        counts[kind] += 1
    return bits


def with_nearly_the_letters(name: str, others: Iterable[str]) -> list[str]:
    """Those that have the same letters, but for one that is added, left out or changed."""
    letters, longest = _letters(name), len(name) + 1
    return [
        other
        for other in others
        if len(other) <= longest and (letters ^ _letters(other)).bit_count() <= 2
    ]


def most_alike(
    name: str, others: Iterable[str], likeness: float, most: int
) -> list[tuple[float, str]]:
    """The best first, with their scores. Case is ignored.

    They are those of `difflib.get_close_matches`, but most names are ruled out by their letters.
    """
    letters, size = _letters(name), len(name)
    longest = size * 2 / max(likeness, 0.1)
    # Two names cannot be more alike than the share of letters that they have in common.
    hopeful = [
        (at_most, other.lower(), other)
        for other in others
        if 0 < len(other) <= longest
        and (at_most := 2 * (letters & _letters(other)).bit_count() / (size + len(other)))
        >= likeness
    ]
    if not hopeful:
        return []
    matcher = difflib.SequenceMatcher(None, "", name.lower())
    best: list[tuple[float, str, str]] = []
    for one in sorted(hopeful, reverse=True)[: _EFFORT // (size * size + 1) + 2]:
        if len(best) == most and one <= best[-1]:
            break
        matcher.set_seq1(one[1])
        if (score := matcher.ratio()) >= likeness:
            best = sorted([*best, (score, *one[1:])], reverse=True)[:most]
    return [(score, other) for score, _, other in best]
