"""The yaql library, set up as Heat sets it up, and ways to compare heatc with it."""

import collections.abc  # noqa: F401  (yaql uses it without importing it)
import functools
import json

import yaql

from heatc.intrinsics.errors import BadArgument
from heatc.intrinsics.yaql import evaluate

ENGINE = yaql.YaqlFactory().create()
CONTEXT = yaql.create_context()
FAILS = "<the expression fails>"


@functools.lru_cache(maxsize=64)
def _statement(expression, items, memory):
    return ENGINE(expression, {"yaql.limitIterators": items, "yaql.memoryQuota": memory})


def _plain(data):
    """Heat has no Named strings, and Python sizes a map of them differently."""
    return json.loads(json.dumps(data))


def library(expression, data, items=-1, memory=-1):
    try:
        statement = _statement(expression, items, memory)
        return statement.evaluate({"data": _plain(data)}, CONTEXT.create_child_context())
    except Exception:
        return FAILS


def outcome(expression, data, **options):
    return evaluate(expression, data, **{"seconds": 60, "most_items": 100_000, **options})


def ours(expression, data, **options):
    try:
        return outcome(expression, data, **options).value
    except BadArgument:
        return FAILS


def agree(found, expected):
    """Equality that tells 1 from true and 1.0, and heeds key order. A set comes as a list."""
    if isinstance(expected, set):
        return isinstance(found, list) and sorted(map(repr, found)) == sorted(map(repr, expected))
    if isinstance(expected, list):
        alike = type(found) is list and len(found) == len(expected)
        return alike and all(map(agree, found, expected))
    if isinstance(expected, dict):
        alike = type(found) is dict and repr(list(found)) == repr(list(expected))
        return alike and all(map(agree, found.values(), expected.values()))
    return repr(found) == repr(expected)
