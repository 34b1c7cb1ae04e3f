"""The library's functions on regular expressions.

Nothing can interrupt Python's `re`, and other engines differ from it in small ways. So a match
runs here only if its worst case is provably short, and otherwise in the library's process, which
can be stopped.
"""

from __future__ import annotations

import math
import re

from heatc.intrinsics.yaql import runtime as rt
from heatc.intrinsics.yaql.overloads import function, method, operator, optional
from heatc.intrinsics.yaql.runtime import INT, PATTERN, TEXT, Failure, Run, Unsupported

_LONGEST_PATTERN = 400
_MOST_STEPS = 10**8
# A repeated group, a back reference, an extension other than `(?:`, or a set that `re` warns of.
_NOT_SIMPLE = re.compile(r"\)[*+{]|\\[1-9]|\(\?[^:]|\[\[|--|&&|~~|\|\|")
_CHOICE = re.compile(r"(?<![(*+])\?|\\[(*+]\?|\|")


@function("regex", TEXT)
def _compile(run: Run, pattern: str) -> re.Pattern[str]:
    if len(pattern) > _LONGEST_PATTERN or _NOT_SIMPLE.search(pattern):
        raise Unsupported
    try:
        return re.compile(str(pattern))
    except (re.error, OverflowError) as error:
        raise Failure("the regular expression is not valid", str(error)) from None


def _quick(run: Run, pattern: str | re.Pattern[str], text: str) -> re.Pattern[str]:
    compiled = _compile(run, pattern) if isinstance(pattern, str) else pattern
    source = compiled.pattern
    # The start of the match and each repeat of one character take a share of the text.
    shares = 1 + sum(map(source.count, "*+{"))
    paths = math.comb(len(text) + shares, shares) * 2 ** len(_CHOICE.findall(source))
    if paths * len(source) > _MOST_STEPS:
        raise Unsupported
    run.tick()
    return compiled


@operator("=~", TEXT, TEXT | PATTERN)
@method("matches", TEXT, TEXT)
def _matches(run: Run, text: str, pattern: str | re.Pattern[str]) -> bool:
    return _quick(run, pattern, text).search(text) is not None


operator("!~", TEXT, TEXT | PATTERN)(lambda run, text, pattern: not _matches(run, text, pattern))
method("matches", PATTERN, TEXT)(lambda run, pattern, text: _matches(run, text, pattern))


@method("search", PATTERN, TEXT)
def _search(run: Run, pattern: re.Pattern[str], text: str) -> str | None:
    if found := _quick(run, pattern, text).search(text):
        run.build(len(found[0]))
        return found[0]
    return None


@method("split", PATTERN, TEXT, optional(INT, "maxSplit", 0))
def _split(run: Run, pattern: re.Pattern[str], text: str, most: int) -> rt.MutableList:
    if most.bit_length() > 62:
        raise Unsupported
    compiled = _quick(run, pattern, text)
    run.build(len(text) * (compiled.groups + 1))
    return rt.MutableList(compiled.split(text, maxsplit=most))


@method("split", TEXT, PATTERN, optional(INT, "maxSplit", 0))
def _split_text(run: Run, text: str, pattern: re.Pattern[str], most: int) -> rt.MutableList:
    return _split(run, pattern, text, most)


@method("replace", PATTERN, TEXT, TEXT)
def _replace(run: Run, pattern: re.Pattern[str], text: str, template: str) -> str:
    if (2 * len(text) + 1) * len(template) > run.most_items:
        raise Unsupported
    try:
        replaced = _quick(run, pattern, text).sub(str(template), text)
    except (re.error, IndexError) as error:
        raise Failure("the replacement is not valid", str(error)) from None
    run.build(len(replaced))
    return replaced


@method("replace", TEXT, PATTERN, TEXT)
def _replace_text(run: Run, text: str, pattern: re.Pattern[str], template: str) -> str:
    return _replace(run, pattern, text, template)
