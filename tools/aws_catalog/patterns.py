"""The schemas' regular expressions, which are written for Java or JavaScript."""

import functools
import re
import warnings
from re import _constants as ops
from re import _parser

# Python compiles these but reads them differently: surrogate pairs, `\Z`, `\v` and `{,n}`.
_OTHER_MEANING = re.compile(r"\\u[dD][89a-fA-F]|[\ud800-\udfff]|\\[Zzv]|\{,")
_CHARACTER_CLASS = re.compile(r"\[\^?(.*?)\]", re.DOTALL)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_UNICODE_CLASS = re.compile(r"\\[pP]\{\w+\}")
# Some patterns are published with the quotes or slashes of their source around them.
_DELIMITED = re.compile(r'^\^?"|^/.*/$|^\^/arn')
_ANYTHING = {".*", "^.*$", r"[\s\S]*", r"^[\s\S]*$"}


@functools.cache
def for_python(pattern: str) -> str | None:
    """The pattern for `re.search`, or None if it says nothing or `re` would misread it."""
    if pattern in _ANYTHING or _OTHER_MEANING.search(pattern) or _DELIMITED.search(pattern):
        return None
    classes = _CHARACTER_CLASS.findall(_ESCAPE.sub("x", pattern))
    if any(not members or "[" in members for members in classes):
        return None  # Java nests classes, and JavaScript's `[^]` is any character.
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        try:
            re.compile(pattern)
        except (re.error, OverflowError, Warning):
            return None
    # One schema stands for all regions, so it must take the ARNs of every partition.
    return pattern.replace("arn:aws:", "arn:aws[a-z-]*:")


@functools.cache
def demands_arn(pattern: str) -> bool:
    """Whether every text that matches, the empty one aside, holds an ARN."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            parsed = _parser.parse(_UNICODE_CLASS.sub("x", pattern))
        except (re.error, OverflowError):
            return False
    return "arn" in pattern and _starts_with_arn(list(parsed))


def _starts_with_arn(items: list) -> bool:
    if [op for op, _ in items] == [ops.AT, ops.AT]:
        return True  # `^$`
    if items[:3] == [(ops.LITERAL, ord(letter)) for letter in "arn"]:
        return True
    for position, (op, argument) in enumerate(items):
        before, after = items[:position], items[position + 1 :]
        if op is ops.SUBPATTERN:
            return _starts_with_arn([*before, *argument[-1], *after])
        if op is ops.BRANCH:
            return all(_starts_with_arn([*before, *branch, *after]) for branch in argument[1])
        if op is not ops.AT:
            return position > 0 and _starts_with_arn(items[position:])
    return False
