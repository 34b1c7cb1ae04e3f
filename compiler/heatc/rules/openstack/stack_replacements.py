"""`str_replace` that does not replace what the author meant it to."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import suggest
from heatc.intrinsics.text import cut_at_keys
from heatc.ir.nodes import Const, GetFile, GetParam, MapExpr, parameter_name, part
from heatc.ir.operations import Op
from heatc.model.views import CallView
from heatc.rules.rule import Finding, call_rule, note

_WORD = re.compile(r"[\w.-]+")
_MARKS = re.compile(r"[\W_]+")


@call_rule("copied-replacement", Op.REPLACE)
def copied_replacement(call: CallView) -> Iterator[Finding]:
    """A key is named after one parameter, but reads the parameter of the key beside it."""
    params = call.node.args[1]
    if not isinstance(params, MapExpr):
        return
    reads = {
        key: value
        for key, value in zip(params.keys, params.values, strict=True)
        if isinstance(value, GetParam) and not part(value.arguments, 1)
    }
    names = {key: parameter_name(value) or "" for key, value in reads.items()}
    # By each parameter that a key of its own name reads: that key.
    own_keys = {name: key for key, name in names.items() if _letters(key) == _letters(name)}
    by_letters: dict[str, str] = {}
    for key, name in names.items():
        if name in own_keys and _letters(key) != _letters(name):
            declared = call.stack.template.parameters
            by_letters = by_letters or {_letters(one): one for one in reversed([*declared])}
            if meant := by_letters.get(_letters(key)):
                message = f"`{key}` reads `{name}`, as `{own_keys[name]}` does, and not `{meant}`"
                related = [note("the other key", reads[own_keys[name]].span)]
                yield Finding(reads[key].span, message, suggest(meant), related)


def _letters(name: str) -> str:
    return _MARKS.sub("", name).lower()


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
