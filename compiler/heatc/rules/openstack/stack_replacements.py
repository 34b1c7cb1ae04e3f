"""`str_replace` that does not replace what the author meant it to."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import one_slip_apart, suggest
from heatc.intrinsics.text import cut_at_keys
from heatc.ir.nodes import (
    Const,
    GetFile,
    MapExpr,
    key_span,
)
from heatc.ir.operations import Op
from heatc.ir.values import Value
from heatc.model.views import CallView
from heatc.rules.rule import Finding, call_rule, note

_WORD = re.compile(r"[\w.-]+")
# With this many keys or more, the map is probably shared by several templates.
_MANY_KEYS = 4


@call_rule(Code.UNUSED_REPLACEMENT, Op.REPLACE)
def unused_replacement(call: CallView) -> Iterator[Finding]:
    """A key of `params` replaces nothing, and is probably misspelt."""
    return (finding for finding, is_suspect in _unused_keys(call) if is_suspect)


@call_rule(Code.SPARE_REPLACEMENT, Op.REPLACE)
def spare_replacement(call: CallView) -> Iterator[Finding]:
    """One of many keys of `params` replaces nothing."""
    return (finding for finding, is_suspect in _unused_keys(call) if not is_suspect)


def _unused_keys(call: CallView) -> Iterator[tuple[Finding, bool]]:
    template, params, _ = call.arguments
    text, written, _ = call.node.args
    if not isinstance(text, (Const, GetFile)) or not isinstance(written, (Const, MapExpr)):
        return
    if not isinstance(template, str) or not isinstance(params, dict) or call.has_failed:
        return
    for key in params:
        if key not in template:
            near = None if call.is_hidden(text.span) else _near_placeholder(key, template, params)
            message, span = f"the template has no `{key}` to replace", key_span(written, key)
            finding = Finding(span or written.span, message, suggest(near, "it has `{}`"))
            yield finding, bool(near) or len(params) < _MANY_KEYS


def _near_placeholder(key: str, template: str, params: dict[str, Value]) -> str | None:
    """What stands in the template, unreplaced, that the key was probably meant for."""
    word = _WORD.search(key)
    if word is None or len(template) > 1_000_000:
        return None
    marked = key[: word.start()][:1]
    for text in cut_at_keys(template, params)[::2]:
        for found in re.finditer(r"[$%<{]*\w+[}%>]*", text):
            bare = found[0].strip("$%<{}>")
            if found[0].startswith(marked) and (
                bare == word[0] or (len(bare) > 4 and one_slip_apart(bare, word[0]))
            ):
                if marked or bare.lower() != word[0].lower():
                    return found[0]
    return None


@call_rule(Code.PARTIAL_REPLACEMENT, Op.REPLACE)
def partial_replacement(call: CallView) -> Iterator[Finding]:
    """A name is looked up with `str_replace`, which also rewrites names that only overlap."""
    template, params, _ = call.arguments
    text, written, _ = call.node.args
    if isinstance(text, (Const, GetFile)) or isinstance(written, (Const, MapExpr)):
        return
    if not isinstance(template, str) or not isinstance(params, dict) or call.has_failed:
        return
    if template in params or not _WORD.fullmatch(template):
        return
    pieces = cut_at_keys(template, params)
    for position in range(1, len(pieces), 2):
        before, key, after = pieces[position - 1 : position + 2]
        if ((before[-1:] + key[0]).isalnum() and before) or (
            (key[-1] + after[:1]).isalnum() and after
        ):
            message = f"the key `{key}` replaces only a part of the name `{template}`"
            help = "to look a name up, use a path in `get_param`, or `map_replace`"
            yield Finding(call.node.span, message, help, [note("the name", text.span)])
            return
