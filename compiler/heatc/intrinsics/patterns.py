"""Compiling users' regular expressions. The `regex` library, unlike `re`, can be given a deadline.

It copies what a repeat holds once for each time that it must match, so nested repeats multiply and
a short pattern can take gigabytes. A pattern is therefore measured before it is compiled.
"""

from __future__ import annotations

import functools
import math
import re
from typing import Any

import regex
from regex import _regex_core

from heatc.intrinsics.errors import TooLarge

# The library's parser, which has no published types.
syntax: Any = _regex_core
_MOST_PARTS = 200_000
# A pattern of up to this many parts is kept once it is compiled.
USUAL_PARTS = 2000
_AFTER_A_BRACE = re.compile(r"\{([0-9]{1,9}(?=[,}]))?")


def compiled(pattern: str, most_parts: int = _MOST_PARTS) -> Any:
    """Raises ValueError, or TooLarge if the pattern has too many parts once it is unrolled."""
    try:
        parts = _size(pattern)
        if parts > most_parts:
            raise TooLarge("expression_seconds")
        if parts <= USUAL_PARTS:
            return _kept(pattern)
        return regex.compile(pattern, cache_pattern=False)
    except (regex.error, RecursionError, OverflowError) as problem:
        raise ValueError(str(problem)) from None


@functools.lru_cache(maxsize=512)
def _kept(pattern: str) -> Any:
    return regex.compile(pattern, cache_pattern=False)


@functools.lru_cache(maxsize=1024)
def _size(pattern: str) -> int:
    if len(pattern) > _MOST_PARTS:
        return len(pattern)
    counts = _AFTER_A_BRACE.findall(pattern)
    if all(counts):
        # As if every repeat held all the others, which spares most patterns a second parsing.
        at_most = (
            len(pattern) * 2 ** pattern.count("+") * math.prod(int(n) + 1 for n in counts[:99])
        )
        if at_most <= USUAL_PARTS and len(counts) <= 99:
            return int(at_most)
    return _unrolled(_parsed(pattern))


def _parsed(pattern: str) -> Any:
    """By the library's own parser, since only that knows how its flags change the syntax."""
    flags = 0
    while True:
        source = syntax.Source(pattern)
        info = syntax.Info(flags, source.char_type, {})
        info.guess_encoding = regex.UNICODE
        source.ignore_space = bool(info.flags & regex.VERBOSE)
        # Later releases also count white space beyond ASCII, under one flag.
        if hasattr(source, "use_unicode_space"):
            source.use_unicode_space(bool(info.flags & regex.VERSION1))
        try:
            return syntax._parse_pattern(source, info)
        except syntax._UnscopedFlagSet:
            flags = info.global_flags


def _unrolled(node: Any) -> int:
    if isinstance(node, (list, tuple)):
        return sum(map(_unrolled, node))
    if not isinstance(node, syntax.RegexBase):
        return 0
    inside = sum(_unrolled(part) for name, part in vars(node).items() if name != "_key")
    least, most = getattr(node, "min_count", 1), getattr(node, "max_count", 1)
    return 1 + inside * int(max(1, least + (most != least)))
