"""The outline of a text: what is known of it, with a gap for each stretch that is not.

`Fn::Sub: "arn:${AWS::Partition}:s3:::${Name}"` has no value yet, but a rule can still see that it
is an ARN of S3. A gap is one character from Unicode's private range.
"""

from __future__ import annotations

import re

from heatc.diagnostics.wording import quote
from heatc.intrinsics.text import aws_text
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import Named, Unknown, Value

# Any text, the empty one too.
ANY = "\ue000"
# A text that is not empty and has no colon, such as a region or a new bucket's name.
WORD = "\ue001"
# The twelve digits of the stack's own account.
ACCOUNT = "\ue002"
GAPS = ANY + WORD + ACCOUNT

_GAP = re.compile(f"[{GAPS}]")
_DYNAMIC_REFERENCE = re.compile(r"\{\{resolve:[^{}]*\}\}")
_OF_THE_STACK = {"account_id": ACCOUNT, "partition": WORD, "region": WORD, "url_suffix": WORD}
_LEAVE_TEXT_ALONE = (Op.CONFORM, Op.TEXT, Op.EXPECT)
# Values share their parts, so going deep could take very long.
_DEEPEST = 3


def outline_of(value: Value) -> str:
    text = _outline(value, _DEEPEST)
    return _DYNAMIC_REFERENCE.sub(ANY, text) if "{{" in text else text


def _outline(value: Value, depth: int) -> str:
    value = unconverted(value)
    if isinstance(text := aws_text(value), str):
        return text
    match value:
        case Unknown(op=Op.JOIN, args=(str(delimiter), [list(items)], "aws")) if depth:
            return delimiter.join(_outline(item, depth - 1) for item in items)
        case Unknown(op=Op.STACK, args=(_, str(fact))):
            return _OF_THE_STACK.get(fact, ANY)
        case Unknown(op=Op.REF | Op.ATTR, type=types.Id(kind=kind)):
            if kind.endswith(".Url"):
                return f"https://{ANY}"
            if kind.endswith((".Name", ".Id")):
                return WORD
    return ANY


def unconverted(value: Value) -> Value:
    """What a value is before conversions that leave a text as it is."""
    while type(value) is Unknown and value.op in _LEAVE_TEXT_ALONE:
        value = value.args[0]
    return value


def kind_of(value: Value) -> str | None:
    """The kind of id that a value is, such as `S3.Bucket.Arn`."""
    value = unconverted(value)
    if type(value) is Unknown and isinstance(value.type, types.Id):
        return value.type.kind
    return value.kind if type(value) is Named else None


def has_gap(outline: str) -> bool:
    return _GAP.search(outline) is not None


def without_gaps(outline: str) -> str:
    return _GAP.sub("", outline)


def shown(outline: str) -> str:
    """For a message: between backticks, and with `…` for each gap."""
    return f"`{quote(_GAP.sub('…', outline))[1:].removesuffix(chr(34))}`"
