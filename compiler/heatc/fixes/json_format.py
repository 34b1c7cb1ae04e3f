"""Fixes as JSON. Users' scripts read this shape, so keys are only ever added."""

from __future__ import annotations

import bisect
import functools
from collections.abc import Iterator
from typing import Any

from heatc.diagnostics.wording import relative
from heatc.fixes.checked import fixes_in, text_of
from heatc.fixes.layout import BYTE_ORDER_MARK, LINE_END
from heatc.project.config import Config
from heatc.project.verdict import Checked


def as_data(checked: Checked, config: Config) -> Iterator[dict[str, Any] | None]:
    """The `fix` of each diagnostic. It holds only new text, and none of what is there."""

    @functools.cache
    def line_starts(path: str) -> list[int]:
        text = text_of(checked, path) or ""
        ends = LINE_END.finditer(text)
        return [int(text.startswith(BYTE_ORDER_MARK)), *(one.end() for one in ends)]

    def place(path: str, offset: int, prefix: str = "") -> dict[str, int]:
        starts = line_starts(path)
        line = bisect.bisect(starts, offset)
        return {f"{prefix}line": line, f"{prefix}column": offset - starts[line - 1] + 1}

    for fix in fixes_in(checked, config):
        yield fix and {
            "title": fix.title,
            "safe": fix.is_safe,
            "file": relative(fix.path),
            "edits": [
                {**place(fix.path, start), **place(fix.path, end, "end_"), "text": text}
                for start, end, text in fix.edits
            ],
        }
