"""The closed set of operations that an expression or an Unknown can stand for."""

from __future__ import annotations

import enum


class Op(enum.Enum):
    """Each value is the operation's name in plans and in the IR's text.

    After adding a member, run mypy: it fails at each `match` that must decide what it does.
    """

    # Values that come from outside the plan
    INPUT = "input"
    REF = "ref"
    ATTR = "attr"
    STACK = "stack"
    EXTERNAL = "external"
    # Groups whose members are not known yet
    MEMBER = "member"
    EACH = "each"
    # Operations that decide which of their arguments are evaluated, or that mark a value
    IF = "if"
    AND = "and"
    OR = "or"
    NOT = "not"
    OTHERWISE = "otherwise"
    OMIT = "omit"
    FAIL = "fail"
    SECRET = "secret"
    CONFORM = "conform"
    # Functions of their arguments alone, each defined once in `heatc.intrinsics`
    BASE64 = "base64"
    CIDR = "cidr"
    CONCAT = "concat"
    CONTAINS = "contains"
    DIGEST = "digest"
    EQUALS = "equals"
    EXPECT = "expect"
    FILTER = "filter"
    JOIN = "join"
    JSON = "json"
    KEYS = "keys"
    LENGTH = "length"
    MERGE = "merge"
    NAMES = "names"
    PAIRS = "pairs"
    PICK = "pick"
    REMOVED = "removed"
    RENAME = "rename"
    REPEAT = "repeat"
    REPLACE = "replace"
    SELECT = "select"
    SPLIT = "split"
    SUBSTITUTE = "substitute"
    TEXT = "text"
    URL = "url"
    WITHOUT_NULLS = "without_nulls"
    YAQL = "yaql"
    ZIP = "zip"
    # Only in the compiler: a list or map that may still lose members, and a macro's result
    COMPACT = "compact"
    MACRO = "macro"
    # Only in an update preview: an answer of the cloud that is certain to be new, or that may be
    RENEWED = "renewed"
    UNSURE = "unsure"

    # Enum's own hash runs Python code, and operations are looked up in the hottest loops.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.value
