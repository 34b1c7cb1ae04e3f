"""Sections that are indented too far, and so have become a part of the section before them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Subject, error, warning
from heatc.diagnostics.span import Span
from heatc.frontend.versions import VERSION_KEYS, Version
from heatc.source.tree import Node

# By section: the key that each of its entries must have.
_REQUIRED_KEYS = {"parameters": "type", "resources": "type", "outputs": "value"}
_BARE_KEY = re.compile(r"( +)(\w+):\s*(?:#.*)?")
_HELP = "indent it as the other sections are"


class Indentation:
    """Looks only for the sections that the template lacks."""

    def __init__(self, root: Node, version: Version) -> None:
        self._root = root
        self._required = {version.word(one): version.word(k) for one, k in _REQUIRED_KEYS.items()}
        self._missing = [name for name in self._required if name not in root.data]

    def as_entry(self, section: str, name: str, key: Node, node: Node) -> Diagnostic | None:
        """The error for an entry of a section that is really another section."""
        if name not in self._missing or not node.keys or self._required[section] in node.data:
            return None
        if any(entry.get(self._required[name]) is None for _, _, entry in node.entries()):
            return None
        message = f"the section `{name}` is indented, so Heat reads it as an entry of `{section}`"
        return error(Code.MISPLACED_SECTION, key, message, _HELP)

    def in_texts(self) -> Iterator[Diagnostic]:
        """A warning for each section that a block of text at the end of another has swallowed."""
        for name, _, last in self._root.entries() if self._missing else ():
            while last.members:
                if last.keys:
                    name = next(reversed(last.members))
                last = last.members[name if last.keys else -1]
            # A text with a version is a template of its own.
            if isinstance(last.data, str) and not any(key in last.data for key in VERSION_KEYS):
                yield from self._in_text(last, name)

    def _in_text(self, text: Node, holder: str) -> Iterator[Diagnostic]:
        lines = text.file.lines[text.line : text.end_line - (text.end_column == 1)]
        margin = min((len(one) - len(one.lstrip()) for one in lines if one.strip()), default=0)
        waiting = set(self._missing)
        for position, line in enumerate(lines):
            found = _BARE_KEY.fullmatch(line)
            # An example in a description is set off from the prose by a wider margin.
            if found and found[2] in waiting and len(found[1]) == margin:
                name, number = found[2], text.line + 1 + position
                waiting.remove(name)
                if self._reads_as_section(name, lines[position + 1 :], margin):
                    span = Span(text.file, number, margin + 1, number, margin + 1 + len(name))
                    message = (
                        f"the section `{name}` is indented, so it is only a part of the text of "
                        f"`{holder}`, and Heat never sees it"
                    )
                    subject = Subject("value", name.lower())
                    yield warning(Code.MISPLACED_SECTION, span, message, _HELP, subject=subject)

    def _reads_as_section(self, name: str, lines: list[str], margin: int) -> bool:
        """Whether the lines define something, and no prose follows."""
        body = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
        at_margin = (line for line in body if not line[margin].isspace())
        required = re.compile(rf"[\s{{,]{self._required[name]}:")
        return all(map(_BARE_KEY.fullmatch, at_margin)) and any(map(required.search, body))
