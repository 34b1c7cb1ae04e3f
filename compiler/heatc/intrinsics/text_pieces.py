"""What is known of a text that CloudFormation joins from parts."""

from __future__ import annotations

from heatc.intrinsics.text import aws_text
from heatc.ir.operations import Op
from heatc.ir.values import Unknown, Value

# Values share their parts, so going deep could take very long.
_DEEPEST = 3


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
