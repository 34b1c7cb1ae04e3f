"""The lark grammars. Importing this is slow, so nothing on the common path does."""

from __future__ import annotations

import functools
from pathlib import Path
from typing import Any

import lark

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the grammars inside the package; a checkout has them at its top.
_FOLDER = next(p for p in (_PACKAGE / "grammar", _PACKAGE.parents[1] / "grammar") if p.is_dir())


@functools.cache
def parser(*names: str, **options: Any) -> lark.Lark:
    """An LALR parser for the named grammars, read as one."""
    text = "\n".join((_FOLDER / f"{name}.lark").read_text("utf-8") for name in names)
    return lark.Lark(text, parser="lalr", **options)
