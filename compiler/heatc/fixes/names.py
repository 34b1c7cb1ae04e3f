"""Writing one name in the place of another."""

from __future__ import annotations

import re

from heatc.diagnostics.span import Span
from heatc.fixes.edits import Draft, Edit
from heatc.fixes.layout import Layout
from heatc.source.tree import Node

_FUNCTION = "Fn::"


def renamed(layout: Layout, span: Span, old: str, new: str, *, may_be_part: bool) -> Draft | None:
    """The name must be at the place just once. With `may_be_part`, a longer text may hold it."""
    title = f"Change `{old}` to `{new}`"
    scalars = layout.scalars_around(span)
    whole = [node for node in scalars if node.data == old]
    whole = [node for node in whole if node in layout.starting_at(span)] or whole
    if not whole and len(scalars) == 1:
        # A finding on an entry of a map may point at either half of it.
        halves = layout.entry_with(scalars[0])
        whole = [node for node in halves if node.data == old]
    if whole:
        return None if whole[1:] else _whole(layout, whole[0], new, title)
    parts = [
        node for node in scalars if isinstance(node.data, str) and _word(old).search(node.data)
    ]
    if not may_be_part or len(parts) != 1:
        return None
    return _part(layout, parts[0], old, new, title)


def _whole(layout: Layout, node: Node, new: str, title: str) -> Draft | None:
    parent = layout.parent(node)
    if parent is None or (layout.is_key(node) and new in parent.data):
        return None
    start, end = layout.body_start(node), layout.end(node)
    if start == end:
        # The key of a function that is written as a tag, such as `!GetAtt`.
        edit = Edit(layout.start(node), end, f"!{new.removeprefix(_FUNCTION)}")
    elif layout.text[start] in "|>":
        return _part(layout, node, node.data, new, title)
    else:
        edit = Edit(start, end, layout.spelt(new, node))
    return Draft(title, [edit], node, lambda _: new)


def _part(layout: Layout, node: Node, old: str, new: str, title: str) -> Draft | None:
    """A name in a text, such as `${Name}` or `Name.Arn`."""
    # Where a text has the name as a variable, the same word elsewhere in it is only text.
    variable = re.compile(rf"(?<=\$\{{){re.escape(old)}(?=[.}}])")
    pattern = variable if variable.search(node.data) else _word(old)
    found = list(pattern.finditer(layout.text, layout.body_start(node), layout.end(node)))
    if not found or (found[1:] and pattern is not variable):
        return None
    edits = [Edit(*one.span(), new) for one in found]
    return Draft(title, edits, node, lambda text: pattern.sub(lambda _: new, text))


def _word(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
