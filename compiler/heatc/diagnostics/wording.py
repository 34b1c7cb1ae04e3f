"""Small pieces that many messages share."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Sequence

# What is shown in place of a secret.
MASK = "******"
# Control characters, and those that reorder or break the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_DIGITS = re.compile("[0-9]")
_LONGEST_QUOTE = 60
_LONGEST_NAME = 200
_MOST_CANDIDATES = 2500


def printable(text: str) -> str:
    """The text with whatever could steer a terminal written as an escape."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def quote(data: object) -> str:
    """A value, short enough for a message. Never call this on a secret."""
    text = json.dumps(data, ensure_ascii=False, default=lambda _: "…")
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def listing(names: Sequence[object], last: str = "and", most: int = 8) -> str:
    shown = [f"`{name}`" for name in names[:most]]
    if len(names) > most:
        return f"{', '.join(shown)} {last} {len(names) - most} more"
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def closest(name: object, candidates: Iterable[str], likeness: float = 0.7) -> str | None:
    """The candidate that `name` is most likely a misspelling of, if any is near enough."""
    if not isinstance(name, str) or len(name) > _LONGEST_NAME:
        return None
    import difflib

    folded = {candidate.lower(): candidate for candidate in candidates if candidate != name}
    if len(folded) > _MOST_CANDIDATES:
        return None
    found = difflib.get_close_matches(name.lower(), folded, n=1, cutoff=likeness)
    return folded[found[0]] if found else None


class Suggestion(str):
    """Help that proposes one name. A diagnostic keeps the name as a field of its own."""

    __slots__ = ("name",)
    name: str


def suggest(name: str | None, wording: str = "did you mean `{}`?") -> str:
    """Help that proposes the name, or none if there is no name."""
    if not name:
        return ""
    help = Suggestion(wording.replace("{}", name))
    help.name = name
    return help


def did_you_mean(name: object, candidates: Iterable[str], *, else_list: bool = False) -> str:
    names = list(candidates)
    if near := closest(name, names):
        return suggest(near)
    return f"the choices are {listing(sorted(names))}" if else_list and names else ""


def one_slip_apart(first: str, second: str) -> bool:
    """Whether the case, one character, or two swapped neighbours are all that differs."""
    if first == second or abs(len(first) - len(second)) > 1:
        return False
    # A slip leaves the start or the end alone, which rules out most pairs at once.
    if (
        len(first) > 3
        and first[0].lower() != second[:1].lower()
        and first[-1].lower() != second[-1:].lower()
    ):
        return False
    short, long = sorted((first.lower(), second.lower()), key=len)
    at = next((n for n, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    swapped = short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
    return swapped or short[at + 1 :] == long[at + 1 :]


def slip_of(name: str, declared: Iterable[str]) -> str | None:
    """The declared name that is one slip of the pen away, if there is one."""
    size = len(name)
    if size <= 3:
        return None
    for other in [one for one in declared if size - 1 <= len(one) <= size + 1]:
        # Names that differ only in a digit are siblings, not slips.
        if one_slip_apart(name, other) and _DIGITS.sub("", name) != _DIGITS.sub("", other):
            return other
    return None


def relative(path: str, folder: str = ".") -> str:
    """A path as messages and stored files spell it on every system."""
    return os.path.relpath(path, folder).replace(os.sep, "/")
