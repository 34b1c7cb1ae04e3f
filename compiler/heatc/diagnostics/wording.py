"""Small pieces that many messages share."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Literal, NamedTuple

# What is shown in place of a secret.
MASK = "******"
# Control characters, and those that reorder or break the text around them.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_DIGITS = re.compile("[0-9]")
_LONGEST_QUOTE = 60
_LONGEST_NAME = 200
# Among more names than this, none is suggested.
_MOST_CANDIDATES = 2500
_MOST_RIVALS = 5
# How alike two names that are more than a slip apart must be, for one to be written for the other.
_ALIKE = 0.8
# Going through the names this many times costs about as much as making an index of them.
_SEARCHES_BEFORE_AN_INDEX = 200
_FEW_NAMES = 40
_JSON = json.JSONEncoder(ensure_ascii=False, default=lambda _: "…")


def printable(text: str) -> str:
    """The text with whatever could steer a terminal written as an escape."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: found[0].encode("unicode_escape").decode(), text)


def quote(data: object) -> str:
    """A value, short enough for a message. Never call this on a secret."""
    text = ""
    # Piece by piece, as the value may be vast.
    for piece in _JSON.iterencode(data[:_LONGEST_QUOTE] if isinstance(data, str) else data):
        text += piece
        if len(text) > _LONGEST_QUOTE:
            return f"{text[:_LONGEST_QUOTE]}…"
    return text


def listing(names: Sequence[object], last: str = "and", most: int = 8) -> str:
    shown = [f"`{_shortened(name)}`" for name in names[:most]]
    if len(names) > most:
        return f"{', '.join(shown)} {last} {len(names) - most} more"
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def _shortened(name: object) -> str:
    text = quote(name) if isinstance(name, (list, dict)) else str(name)
    return text if len(text) <= 10 * _LONGEST_NAME else f"{text[:_LONGEST_NAME]}…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Remedy(NamedTuple):
    """What would mend a fault, for `heatc.fixes` to make an edit of.

    `respell` guesses that `new` was meant by `old`. `rename` gives a property its present name, and
    `retype` a resource its type's. `wait` makes the resource `old` depend on `new`. `quote` makes
    text of a bare word, `list` a list of a value, and `arguments` a list of a function's arguments.
    `stale` removes a suppression that is no longer needed, and `unsound` one that names no code.
    """

    kind: Literal[
        "respell", "rename", "retype", "wait", "quote", "list", "arguments", "stale", "unsound"
    ]
    old: str = ""
    new: str = ""


class Advice(str):
    """Help with a remedy, or with a name that it proposes. A diagnostic keeps both as fields."""

    name = ""
    remedy: Remedy | None = None


def advise(help: str, remedy: Remedy | None) -> Advice:
    advice = Advice(help)
    advice.remedy = remedy
    return advice


def in_quotes(help: str = "put it in quotes") -> str:
    return advise(help, Remedy("quote"))


def _meant(name: str, near: str, *, has_rival: bool) -> Advice:
    """The near name, with a remedy if it is good enough a guess to be written in."""
    # Names that differ only in their digits are siblings, not slips.
    is_sibling = _DIGITS.sub("0", name) == _DIGITS.sub("0", near)
    return advise(near, None if has_rival or is_sibling else Remedy("respell", name, near))


def closest(name: object, candidates: Iterable[str], likeness: float = 0.7) -> str | None:
    """The candidate that `name` is most likely a misspelling of, if any is near enough."""
    if not isinstance(name, str) or len(name) > _LONGEST_NAME:
        return None
    from heatc.diagnostics.near_names import most_alike

    others = _unless_too_many(candidates)
    if name in others:
        others = [*filter(name.__ne__, others)]
    found = most_alike(name, others, likeness, _MOST_RIVALS)
    if not found:
        return None
    (score, near), *rest = found
    rivals = [one for _, one in rest if one != near]
    if name.strip().lower() == near.lower():
        has_rival = any(one.lower() == near.lower() for one in rivals)
    elif one_slip_apart(name, near):
        has_rival = any(one_slip_apart(name, one) for one in rivals)
    else:
        has_rival = bool(rivals) or score < _ALIKE
    return _meant(name, near, has_rival=has_rival)


def _unless_too_many(candidates: Iterable[str]) -> list[str]:
    names = list(islice(candidates, _MOST_CANDIDATES + 1))
    return names if len(names) <= _MOST_CANDIDATES else []


def suggest(name: str | None, wording: str = "did you mean `{}`?") -> str:
    """Help that proposes the name, or none if there is no name.

    A name from `closest` or `Slips` brings its remedy with it.
    """
    if not name:
        return ""
    help = advise(wording.replace("{}", name), remedy_of(name))
    help.name = str(name)
    return help


def remedy_of(help: str) -> Remedy | None:
    return help.remedy if isinstance(help, Advice) else None


def name_proposed_by(help: str) -> str:
    return help.name if isinstance(help, Advice) else ""


def did_you_mean(name: object, candidates: Iterable[str], *, else_list: bool = False) -> str:
    names = _unless_too_many(candidates)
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


def is_slip_of_any(name: str, names: Collection[str]) -> bool:
    """For one question about these names. `Slips` answers many."""
    if len(name) > _LONGEST_NAME or len(names) > _MOST_CANDIDATES:
        return False
    if len(names) > _FEW_NAMES:
        from heatc.diagnostics.near_names import with_nearly_the_letters

        names = with_nearly_the_letters(name, names)
    return any(one_slip_apart(name, other) for other in names)


class Slips:
    """Finds the declared name that is one slip of the pen away from another name."""

    def __init__(self, declared: Iterable[str]) -> None:
        self._declared = list(declared)
        self._searches = 0
        # The positions of the names that a text is, or is but for one letter.
        self._index: dict[str, list[int]] = {}

    def of(self, name: str) -> str | None:
        size = len(name)
        if not 3 < size <= _LONGEST_NAME:
            return None
        # A slip touches at most two neighbours, so it leaves one of these as it is.
        start, end = name[: size // 2].lower(), name[size // 2 + 1 :].lower()
        slips = [
            other
            for other in self._hopeful(name)
            if size - 1 <= len(other) <= size + 1
            and ((lower := other.lower()).startswith(start) or lower.endswith(end))
            and one_slip_apart(name, other)
            # Names that differ only in a digit are siblings, not slips.
            and _DIGITS.sub("", name) != _DIGITS.sub("", other)
        ]
        return _meant(name, slips[0], has_rival=len(set(slips)) > 1) if slips else None

    def _hopeful(self, name: str) -> list[str]:
        self._searches += 1
        if self._searches < _SEARCHES_BEFORE_AN_INDEX:
            return self._declared
        if self._searches == _SEARCHES_BEFORE_AN_INDEX:
            for position, one in enumerate(self._declared):
                for key in _with_a_letter_left_out(one[: _LONGEST_NAME + 1]):
                    self._index.setdefault(key, []).append(position)
        found = {at for key in _with_a_letter_left_out(name) for at in self._index.get(key, ())}
        return [self._declared[position] for position in sorted(found)]


def _with_a_letter_left_out(name: str) -> set[str]:
    """The name itself too. Two names that are one slip apart share one of these."""
    name = name.lower()
    return {name[:at] + name[at + 1 :] for at in range(len(name) + 1)}


def relative(path: str, folder: str = ".") -> str:
    """A path as messages and stored files spell it on every system."""
    try:
        return os.path.relpath(path, folder).replace(os.sep, "/")
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return path.replace(os.sep, "/")
