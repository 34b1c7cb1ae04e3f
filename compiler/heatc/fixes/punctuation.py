"""Adding the quotes or the brackets that are missing. No edit repeats a value: it may be secret."""

from __future__ import annotations

from typing import Any

from heatc.diagnostics.span import Span
from heatc.fixes.edits import Draft, Edit, insertion
from heatc.fixes.layout import LINE_END, Layout, read
from heatc.limits import Limits
from heatc.source.tree import Node


def quoted(layout: Layout, span: Span) -> Draft | None:
    node = layout.node_at(span)
    if node is None or isinstance(node.data, str) or not layout.is_bare(node):
        return None
    text, mark = layout.body(node), '"' if layout.is_json else "'"
    edits = [insertion(layout.body_start(node), mark), insertion(layout.end(node), mark)]
    return Draft("Put it in quotes", edits, node, lambda _: text)


def listed(layout: Layout, span: Span) -> Draft | None:
    title, node = "Put it in a list", layout.node_at(span)
    if node is None or layout.is_key(node):
        return None
    if (items := _bare_items(layout, node)) is not None:
        return Draft(title, _brackets(layout.start(node), layout.end(node)), node, lambda _: items)
    is_block_map = node.keys and not layout.is_bracketed(node) and node.written is None
    if is_block_map and not layout.before(layout.start(node)).strip(" -"):
        edits = _as_block_item(layout, node)
    else:
        edits = _brackets(layout.start(node), layout.end(node))
    return Draft(title, edits, node, lambda data: [data])


def with_listed_arguments(layout: Layout, span: Span, function: str) -> Draft | None:
    """For `{get_attr: a, b}`, where `b` has become a key, and `get_attr: a, b`, which is a text."""
    title = f"Put the arguments of `{function}` in brackets"
    node = next((one for one in layout.starting_at(span)[::-1] if one.get(function)), None)
    if node is None or next(iter(node.keys)) != function:
        return None
    first, last = node.members[function], [*node.keys.values()][-1]
    if len(node.keys) == 1:
        start, end, items = layout.body_start(first), layout.end(first), _bare_items(layout, first)
    else:
        start, end = layout.start(first), layout.end(last)
        items = _items(layout.text[start:end]) if layout.is_bracketed(node) else None
    if items is None:
        return None
    return Draft(title, _brackets(start, end), node, lambda _: {function: items})


def _bare_items(layout: Layout, node: Node) -> list[Any] | None:
    """The list that a bare text with commas is, once it has brackets."""
    is_text = isinstance(node.data, str) and "," in node.data and layout.is_bare(node)
    return _items(layout.body(node)) if is_text else None


def _items(text: str) -> list[Any] | None:
    found = read("", f"[{text}]", Limits())
    return list(found[0].root.data) if found else None


def _brackets(start: int, end: int) -> list[Edit]:
    return [insertion(start, "["), insertion(end, "]")]


def _as_block_item(layout: Layout, node: Node) -> list[Edit]:
    start, end = layout.start(node), layout.end(node)
    starts = [one.end() for one in LINE_END.finditer(layout.text, start, end) if one.end() < end]
    filled = [at for at in starts if at < layout.line_end(at)]
    return [insertion(start, "- "), *(insertion(at, "  ") for at in filled)]
