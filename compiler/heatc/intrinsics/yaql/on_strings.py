"""The library's functions on strings."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from heatc.intrinsics.yaql import runtime as rt
from heatc.intrinsics.yaql.operators import as_text
from heatc.intrinsics.yaql.overloads import (
    defer,
    function,
    function_and_method,
    method,
    optional,
)
from heatc.intrinsics.yaql.runtime import COLLECTION, INT, NULL, TEXT, Failure, Run, Unsupported

_MOST_STEPS = 10**9


def _made(run: Run, text: str) -> str:
    run.build(len(text))
    return text


@function("concat", TEXT, rest=TEXT)
def _concat(run: Run, *parts: str) -> str:
    run.build(sum(map(len, parts)))
    return "".join(parts)


@method("join", COLLECTION, TEXT)
def _join(run: Run, collection: Any, separator: str) -> str:
    parts = []
    for item in run.members(collection):
        parts.append(as_text(run, item))
        run.build(len(parts[-1]) + (len(separator) if len(parts) > 1 else 0))
    return separator.join(parts)


method("join", TEXT, COLLECTION)(lambda run, separator, items: _join(run, items, separator))
method("toUpper", TEXT)(lambda run, text: _made(run, text.upper()))
method("toLower", TEXT)(lambda run, text: _made(run, text.lower()))
method("startsWith", TEXT, rest=TEXT)(lambda run, text, *starts: text.startswith(starts))
method("endsWith", TEXT, rest=TEXT)(lambda run, text, *ends: text.endswith(ends))
method("indexOf", TEXT, TEXT)(lambda run, text, part: text.find(part))
function_and_method("isEmpty", TEXT | NULL)(lambda run, text: not text or text.isspace())


def _trimming(name: str, strip: Callable[[str, str | None], str]) -> None:
    @method(name, TEXT, optional(TEXT | NULL, "chars", None))
    def body(run: Run, text: str, characters: str | None) -> str:
        # Each character is looked up by a scan, so only the distinct ones are passed on.
        return _made(run, strip(text, characters and "".join(set(characters))))


_trimming("trim", str.strip)
_trimming("trimLeft", str.lstrip)
_trimming("trimRight", str.rstrip)


def _splitting(name: str, split: Callable[[str, str | None, int], list[str]]) -> None:
    @method(name, TEXT, optional(TEXT | NULL, "separator", None), optional(INT, "maxSplits", -1))
    def body(run: Run, text: str, separator: str | None, most: int) -> rt.MutableList:
        # A search from the right can take quadratic time, and cannot be interrupted.
        if most.bit_length() > 62 or len(text) * len(separator or "") > _MOST_STEPS:
            raise Unsupported
        if separator == "":
            raise Failure(f"the separator of `{name}` is empty")
        run.build(len(text))
        return rt.MutableList(split(text, separator, most))


_splitting("split", str.split)
_splitting("rightSplit", str.rsplit)


@method("replace", TEXT, TEXT, TEXT)
def _replace(run: Run, text: str, old: str, new: str) -> str:
    run.build(len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


method("replace", TEXT, rt.MAPPING, INT)(defer)
method("replace", COLLECTION, INT, rt.ANYTHING)(defer)


@method("substring", TEXT, INT, optional(INT, "length", -1))
def _substring(run: Run, text: str, start: int, length: int) -> str:
    start += len(text) if start < 0 else 0
    return _made(run, text[start : start + (len(text) if length < 0 else length)])
