"""Proving that edits change a file's data as they say, and in no other way."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from heatc.diagnostics.span import SourceFile
from heatc.fixes.edits import REMOVED, Draft, apart, applied
from heatc.fixes.layout import BYTE_ORDER_MARK, Layout
from heatc.limits import Limits
from heatc.source.parsing import parse
from heatc.source.tree import Node, SourceError


def proven(layout: Layout, drafts: Sequence[Draft], limits: Limits) -> Iterator[Draft]:
    """Many are tried at once, so that a file with many fixes is not parsed once for each."""
    waiting = apart(drafts, lambda draft: draft.edits)
    while waiting:
        group = waiting.pop()
        if _hold(layout, group, limits):
            yield from group
        elif half := len(group) // 2:
            waiting += group[:half], group[half:]


def _hold(layout: Layout, drafts: Sequence[Draft], limits: Limits) -> bool:
    text = applied(layout.text, (edit for draft in drafts for edit in draft.edits))
    try:
        # A name may hold half a surrogate pair, which no file can.
        text.encode()
        after = parse(SourceFile("", text.removeprefix(BYTE_ORDER_MARK)), layout.reading, limits)
    except (SourceError, UnicodeError):
        return False
    before = layout.document
    wanted = _changed(before.root, {one.node: one.change for one in drafts if one.node})
    # As JSON, `1`, `1.0` and `true` differ, as they do not in Python.
    return len(after.replaced) == len(before.replaced) and (
        json.dumps(after.root.data, sort_keys=True) == json.dumps(wanted, sort_keys=True)
    )


def _changed(node: Node, changes: Mapping[Node, Callable[[Any], Any]]) -> Any:
    data = node.data
    if node.keys is not None:
        entries = (
            (changes[key](name) if key in changes else name, _changed(value, changes))
            for name, key, value in node.entries()
        )
        data = {name: value for name, value in entries if value is not REMOVED}
    elif node.members is not None:
        items = (_changed(item, changes) for item in node.members)
        data = [item for item in items if item is not REMOVED]
    return changes[node](data) if node in changes else data
