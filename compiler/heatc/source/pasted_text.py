"""What copying from a web page, a chat or a word processor does to a file, unseen by its author."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator

import yaml

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import Span

_SPACES = "\xa0\u2000-\u200a\u202f\u205f\u3000"
_INVISIBLE = "\u200b-\u200d\u2060\ufeff"
_QUOTES = "\u2018\u2019\u201c\u201d"
_DASHES = "\u2013\u2014\u2022\u2212"
# Only where YAML looks for its own characters: in prose, all of these are harmless.
_MISPLACED = (
    rf"^[ \t-]*([{_SPACES}{_QUOTES}]|[{_DASHES}](?=\s))"
    rf"|(?:^[ \t-]*|[{{,] *)\"?[\w.:-]+\"?(?:: *|(?=[{_SPACES}]:))([{_SPACES}{_QUOTES}])"
    rf"|^[^#]*?([{_INVISIBLE}]|(?<=\w)[{_SPACES}](?= *$))"
)
_REMEDIES = (
    (_SPACES, "type an ordinary space"),
    (_INVISIBLE, "it is invisible, so type the line again"),
    (_QUOTES, "type straight quotes"),
    (_DASHES, "type `-`"),
)
_FENCE = re.compile(r"(?:```|~~~)[\w ]*$")
# A parser notices a line that has gone wrong only when it reads the next key.
_LINES_BEFORE = 3


def cause_of_syntax_error(span: Span) -> str:
    """Help for text that stops parsing at this place, if pasting explains it."""
    lines = span.file.lines
    for number, line in enumerate(lines[: span.line], 1):
        if _FENCE.match(line):
            return f"line {number} is a Markdown code fence; remove the fences"
    written = [
        (number, line)
        for number, line in enumerate(lines[: span.line], 1)
        if line.strip() and not line.lstrip().startswith("#")
    ]
    for number, line in reversed(written[-_LINES_BEFORE:]):
        if cause := _odd_character(line, number):
            return cause
    if lines[0].startswith(" ") or (written and written[0][1].startswith(" ")):
        if _parses_past(span):
            return (
                "the whole text is indented, and Heat's client strips only its first line; "
                "move every line to the left"
            )
    return ""


def with_causes(diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Pasted text often parses, as something else. The errors on such a line then say why."""
    for found in diagnostics:
        file, number = found.span.file, found.line
        if found.severity == "error" and not file.text.isascii():
            line = "".join(file.lines[number - 1 : number])
            if cause := _odd_character(line, number):
                found = lean.replace(found, help=_joined(cause, found.help))
        yield found


def _joined(cause: str, help: str) -> str:
    return help if cause in help else "; ".join(filter(None, (cause, help)))


def _odd_character(line: str, number: int) -> str:
    found = None if line.isascii() else re.search(_MISPLACED, line)
    if found is None:
        return ""
    character = "".join(found.groups(""))
    remedy = next(remedy for kind, remedy in _REMEDIES if re.match(f"[{kind}]", character))
    name = unicodedata.name(character).lower()
    return f"line {number} holds U+{ord(character):04X} ({name}); {remedy}"


def _parses_past(span: Span) -> bool:
    """Whether the text as it is saved, with nothing stripped, is sound up to the place."""
    try:
        for event in yaml.parse(span.file.text, yaml.CSafeLoader):
            if event.start_mark and event.start_mark.line >= span.line:
                break
    except yaml.YAMLError:
        return False
    return True
