"""The forms of names, keys and metadata that the APIs of Nova and Cinder have in common.

Lengths count characters. The services' patterns end in `$`, which lets one final newline through,
so the patterns here do too.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from heatc.diagnostics.wording import in_quotes, printable
from heatc.model.value_views import ValueView
from heatc.rules.rule import Finding

LONGEST_TEXT = 255
# Unassigned characters are left out, since the cloud's Unicode tables may be newer than ours.
_UNPRINTABLE = ("Cc", "Cf", "Co", "Cs", "Zl", "Zp")
_LAST_CHARACTER = "\ufffe"


class Alphabet(NamedTuple):
    """ASCII letters and digits, and the marks given."""

    marks: str

    def stranger_in(self, text: str) -> str | None:
        """The first character that does not belong, as a message shows it."""
        found = re.search(f"[^a-zA-Z0-9{re.escape(self.marks)}]", text.removesuffix("\n"))
        return found and shown(found[0])

    @property
    def help(self) -> str:
        spaces = ", spaces" if " " in self.marks else ""
        return f"use only ASCII letters, digits{spaces} and any of `{self.marks.replace(' ', '')}`"


NOVA_KEY = Alphabet("-_:. ")


def shown(character: str) -> str:
    return {" ": "a space", "\n": "a line break"}.get(character, f"`{printable(character)}`")


def too_long(value: ValueView, what: str, most: int = LONGEST_TEXT) -> Iterator[Finding]:
    """For a text alone; a list or a map is let through."""
    if value.size_in_bytes is not None and (length := value.length or 0) > most:
        yield Finding(value, f"{what} has {length:,} characters, and at most {most} are allowed")


def outside_alphabet(value: ValueView, what: str, alphabet: Alphabet) -> Iterator[Finding]:
    if stranger := alphabet.stranger_in(value.text or ""):
        yield Finding(value, f"{what} `{value}` cannot have {stranger}", alphabet.help)


def name_faults(value: ValueView, what: str) -> Iterator[Finding]:
    """What Nova has against the name of anything. An empty one is not judged."""
    yield from too_long(value, what)
    name = (value.text or "").removesuffix("\n")
    for character in name:
        if character > _LAST_CHARACTER or unicodedata.category(character) in _UNPRINTABLE:
            yield Finding(value, f"{what} `{value}` cannot have {shown(character)}")
            return
    if name != name.strip():
        yield Finding(value, f"{what} `{value}` cannot start or end with a space")


def key_faults(whole: ValueView, what: str, alphabet: Alphabet) -> Iterator[Finding]:
    for key, value in whole.entries():
        length = len(key.removesuffix("\n"))
        if stranger := alphabet.stranger_in(key):
            message = f"the key `{key}` of {what} cannot have {stranger}"
            yield Finding(value.key, message, alphabet.help)
        elif not 1 <= length <= LONGEST_TEXT:
            message = f"a key of {what} has {length:,} characters, and needs 1 to {LONGEST_TEXT}"
            yield Finding(value.key, message)


def value_faults(whole: ValueView, what: str, *, also: str = "") -> Iterator[Finding]:
    """For a map that Heat sends as it is, to an API that wants short strings.

    `also` is one more kind of value that the API takes: `a number` or `null`.
    """
    for key, value in whole.entries():
        yield from too_long(value, f"`{key}` in {what}")
        kind = _kind_unless_text(value)
        if kind and kind != also:
            message = f"`{key}` in {what} is {kind}, and must be a string"
            yield Finding(value, message, in_quotes("Heat does not convert it; write it in quotes"))


def _kind_unless_text(value: ValueView) -> str | None:
    if value.size_in_bytes is not None:
        return None
    match value.data:
        case bool():
            return "a boolean"
        case int() | float():
            return "a number"
        case list():
            return "a list"
        case dict():
            return "a map"
        case _:
            return "null" if value.is_unset else None
