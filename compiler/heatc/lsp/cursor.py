"""Where a cursor is in the file's structure. Only the text before it counts, so that the line
that is being typed may be in any state. JSON is read as the YAML that it also is."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import attrs
import yaml

from heatc.ir.values import Path
from heatc.lsp.text import is_json

# Stands in for the word at the cursor.
_MARK = "heatcCursorMark"
_WORD_BACKWARDS = re.compile(r"[\w./:-]*!?")
_LINE_START = re.compile(r"\s*(?:- +)*")
_ANY_KEY = re.compile(r"( *)\w[\w.-]*:")
_BARE_KEY = re.compile(rf"{_ANY_KEY.pattern}(?:\s+#.*|\s*)$")
_DEEPEST = 200


class Cursor(NamedTuple):
    # To the map if `is_key`, and otherwise to the value.
    path: Path
    is_key: bool
    # Whether a key could start a new map here, as on a line of its own.
    may_start_map: bool
    is_in_flow: bool
    # The part of the word that is typed, and the text of its scalar before that.
    word: str
    lead: str
    # `"` or `'`, if the scalar is in quotes.
    quote: str
    # In a list: the items before, with None for those that are no scalars.
    earlier: Sequence[str | None]


@attrs.define
class _Frame:
    path: Path
    is_map: bool
    is_flow: bool
    items: list[str | None] = attrs.Factory(list)

    @property
    def awaits_key(self) -> bool:
        return self.is_map and len(self.items) % 2 == 0

    def next_path(self) -> Path:
        return (*self.path, (self.items[-1:] or [""])[0] or "" if self.is_map else len(self.items))


def cursor_after(lines_above: Sequence[str], typed: str) -> Cursor | None:
    """`typed` is the cursor's own line up to the cursor. None in a comment, or if it is unclear."""
    found = _WORD_BACKWARDS.match(typed[::-1])
    word = found[0][::-1].lstrip(":") if found else ""
    if word.startswith("-") or (word.endswith(":") and word.count(":") == 1 and "${" not in typed):
        return None
    start = typed.removesuffix(word)
    above = "".join(f"{line}\n" for line in _since_the_entry(lines_above))
    is_alone = _LINE_START.fullmatch(start) is not None
    # The comma is one that the line above lacks.
    for comma in ("", ","):
        for ending in (":", "", '"', "'") if is_alone else ("", '"', "'", '":', "':"):
            if cursor := _find(f"{above}{comma}{start}{_MARK}{ending}", word):
                return cursor
    return None


def _since_the_entry(lines: Sequence[str]) -> Sequence[str]:
    """Without earlier sections, resources and so on, which only make each attempt slow."""
    bare = [(len(key[1]), at) for at, line in enumerate(lines) if (key := _BARE_KEY.match(line))]
    section = max((at for indent, at in bare if indent == 0), default=None)
    if section is None or is_json(next(filter(str.strip, lines), "")):
        return lines
    inside = (line for line in lines[section + 1 :] if line.strip()[:1] not in ("", "#"))
    first = _ANY_KEY.match(next(inside, ""))
    entries = (at for indent, at in bare if first and indent == len(first[1]) and at > section)
    entry = max(entries, default=section + 1)
    # A section that is written on one line may have begun since.
    if any(line[:1] not in ("", " ", "#") for line in lines[section + 1 : entry]):
        entry = section + 1
    return [lines[section], *lines[entry:]]


def _find(text: str, word: str) -> Cursor | None:
    frames: list[_Frame] = []
    try:
        for event in yaml.parse(text, yaml.CSafeLoader):
            if isinstance(event, yaml.CollectionEndEvent):
                frames.pop()
            elif isinstance(event, yaml.NodeEvent) and len(frames) < _DEEPEST:
                path = (*(frames[-1].next_path() if frames else ()), *_function(event))
                value = getattr(event, "value", None)
                if value is not None and _MARK in value:
                    return _cursor(frames, path, event, word)
                if frames:
                    frames[-1].items.append(None if _function(event) else value)
                if isinstance(event, yaml.CollectionStartEvent):
                    is_map = isinstance(event, yaml.MappingStartEvent)
                    frames.append(_Frame(path, is_map, bool(event.flow_style)))
            elif isinstance(event, yaml.NodeEvent):
                break
    except (yaml.YAMLError, UnicodeError):
        pass
    return None


def _function(event: Any) -> tuple[str, ...]:
    """The long name of the function that a short tag stands for, if there is one."""
    tag = getattr(event, "tag", None) or ""
    if not tag.startswith("!") or tag == "!":
        return ()
    return (tag[1:] if tag in ("!Ref", "!Condition") else f"Fn::{tag[1:]}",)


def _cursor(frames: list[_Frame], path: Path, event: Any, word: str) -> Cursor:
    lead, quote = event.value.partition(_MARK)[0], event.style if event.style in "\"'" else ""
    if not frames:
        return Cursor((), True, False, False, word, lead, quote, ())
    frame = frames[-1]
    if not frame.awaits_key:
        earlier = () if frame.is_map else frame.items
        return Cursor(path, False, False, frame.is_flow, word, lead, quote, earlier)
    if frame.items or frame.is_flow or not frames[1:]:
        return Cursor(frame.path, True, False, frame.is_flow, word, lead, quote, ())
    # The map is there only because of the colon that was put after the mark.
    earlier = () if frames[-2].is_map else frames[-2].items[:-1]
    return Cursor(frame.path, False, True, False, word, lead, quote, earlier)
