"""Which stretches of a file's text may be secrets, so that no excerpt of the file shows them.

This runs before the file is read as a template or an environment, and assumes little of its form:
the excerpts that matter most are those of a file with a slip in it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from heatc import lean
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.span import SourceFile, Span
from heatc.source.tree import Document, Node

# A pattern that starts with plain letters is searched for many times faster.
_HIDES = [re.compile(rf"""{word}(?<!\w{word})["']?\s*:""") for word in ("hidden", "noecho")]
_DEFAULT = re.compile(r"""(?i)\bdefault["']?\s*:\s*""")
# The keys of a declaration that hold no value of the parameter, in lower case.
_HARMLESS = frozenset(
    {
        *("type", "description", "label", "hidden", "immutable", "tags", "constraints", "noecho"),
        *("allowedvalues", "allowedpattern", "constraintdescription"),
        *("minlength", "maxlength", "minvalue", "maxvalue"),
    }
)


def is_hidden(declaration: Mapping[str, Any]) -> bool:
    return bool(declaration.get("hidden")) or str(declaration.get("NoEcho")).lower() == "true"


def may_hide(file: SourceFile) -> bool:
    """Whether a file seems to declare a hidden parameter, even if it cannot be parsed."""
    text = file.text.lower()
    return any(pattern.search(text) for pattern in _HIDES)


def mask_hidden_defaults(document: Document) -> None:
    """In any section, since the section's own name may be misspelt."""
    file = document.file
    if file.masked or not may_hide(file):
        return
    replaced = [value for _, value in document.replaced]
    entries = [one for _, _, section in document.root.entries() for _, _, one in section.entries()]
    inside_replaced = [one for value in replaced for _, _, one in value.entries()]
    for declaration in (*entries, *replaced, *inside_replaced):
        if declaration.keys is not None and is_hidden(declaration.data):
            own = [(name, value) for name, _, value in declaration.entries()]
            own += [(name, value) for name, value in document.replaced if declaration.holds(value)]
            mask(document, [value for name, value in own if name.lower() not in _HARMLESS])


def mask_unparsed(file: SourceFile) -> None:
    """With no tree, every default of a file that hides any parameter is masked."""
    if not file.masked and may_hide(file):
        file.masked += _defaults_in(file)


def _defaults_in(file: SourceFile) -> Iterator[Span]:
    """From each `default` to the end of its line, and of the lines indented under it."""
    lines = file.lines
    for number, line in enumerate(lines, 1):
        if found := _DEFAULT.search(line):
            last = number
            while last < len(lines) and _indent(lines[last]) > _indent(line):
                last += 1
            yield Span(file, number, found.end() + 1, last + 1, 1)


def _indent(line: str) -> float:
    return len(line) - len(line.lstrip()) if line.strip() else float("inf")


def mask(document: Document, values: list[Node]) -> None:
    """Mask values of a document, and keep the keys inside them out of its warnings."""
    for value in values:
        rest = "".join(value.file.lines[value.end_line - 1 : value.end_line])[
            value.end_column - 1 :
        ]
        # In an unquoted password, ` #` starts a comment, which then holds the rest of it.
        comment = re.match(r"\s+#\S+", rest)
        end = value.end_column + (comment.end() if comment else 0)
        value.file.masked.append(Span(value.file, value.line, value.column, value.end_line, end))
    for position, found in enumerate(document.warnings):
        if around := next((value for value in values if value.holds(found.span)), None):
            related = (Related("this later one counts", found.span), *found.related)
            statement = "this value has a key that is written twice"
            document.warnings[position] = lean.replace(
                found, span=around, statement=statement, related=related
            )
