"""What is known of a text that CloudFormation joins from parts."""

from __future__ import annotations

from heatc.intrinsics.text import aws_text
from heatc.ir.operations import Op
from heatc.ir.values import Unknown, Value

# Values share their parts, so going deep could take very long.
_DEEPEST = 3
_MOST_PARTS = 100


def text_pieces(value: Value, depth: int = _DEEPEST) -> list[str | None]:
    """The text in order, with None for each stretch that is not known. Secrets are not known."""
    if isinstance(text := aws_text(value), str):
        return [text]
    match value:
        case Unknown(op=Op.JOIN, args=(str(delimiter), [list(items)], "aws")) if depth:
            pieces: list[str | None] = []
            for item in items:
                pieces += [delimiter, *text_pieces(item, depth - 1)]
            return [piece for piece in pieces[1:] if piece != ""]
    return [None]


def joined_parts(value: Value, depth: int = 2 * _DEEPEST) -> list[Value]:
    """The text in order, in one form whether `Fn::Sub` or `Fn::Join` makes it."""
    if isinstance(text := aws_text(value), str):
        return [text] if text else []
    match value:
        case Unknown(op=Op.TEXT | Op.EXPECT, args=(inner, *_)) if depth:
            return joined_parts(inner, depth - 1)
        case Unknown(op=Op.JOIN, args=(str(delimiter), [list(items)], "aws")) if depth:
            parts: list[Value] = []
            for position, item in enumerate(items):
                for part in (delimiter if position else "", *joined_parts(item, depth - 1)):
                    if isinstance(part, str) and parts and isinstance(parts[-1], str):
                        parts[-1] += part
                    elif part != "":
                        parts.append(part)
                if len(parts) > _MOST_PARTS:
                    return [value]
            return parts
    return [value]
