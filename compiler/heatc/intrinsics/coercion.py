"""How each engine converts a value to the type that a schema names.

The rules: `property` and `parameter` are Heat's; `argument` is a property that becomes a nested
template's parameter; `aws` is CloudFormation's.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Literal, TypeAlias

from heatc.intrinsics.shapes import ANYTHING, BOOLEAN, LIST, MAP, NULL, NUMBER, SCALAR, STRING
from heatc.intrinsics.text import aws_text
from heatc.ir.schema import Schema
from heatc.ir.values import Data

Rules: TypeAlias = Literal["property", "parameter", "argument", "aws"]

_PROPERTY = {
    "string": STRING | BOOLEAN | NULL | {"integer"},
    "integer": SCALAR | NULL,
    "number": SCALAR | NULL,
    "boolean": BOOLEAN | STRING | NULL,
    "list": LIST | NULL,
    "map": MAP | NULL,
}
_ACCEPTED: Mapping[str, Mapping[str, frozenset[str]]] = {
    "property": _PROPERTY,
    "argument": _PROPERTY | {"list": LIST | STRING | NULL, "map": MAP | LIST | STRING | NULL},
    "parameter": {
        "number": SCALAR,
        "boolean": BOOLEAN | STRING | {"integer"},
        "list": LIST | STRING,
    },
    "aws": {
        "string": SCALAR,
        "integer": STRING | NUMBER,
        "number": STRING | NUMBER,
        "boolean": BOOLEAN | STRING,
        "list": LIST,
        "map": MAP,
    },
}
EMPTY: Mapping[str, Data] = {
    "string": "",
    "integer": 0,
    "number": 0,
    "boolean": False,
    "list": [],
    "map": {},
}
_YES = ("1", "t", "true", "on", "y", "yes")
_NO = ("0", "f", "false", "off", "n", "no")


class Unconvertible(Exception):
    """The value is of a kind that can be converted, but this one cannot."""


def accepted(schema: Schema, rules: Rules) -> frozenset[str]:
    """The shapes of the values that may convert."""
    if "shapes" in schema:
        return frozenset().union(*(_ACCEPTED[rules].get(s, ANYTHING) for s in schema["shapes"]))
    found = _ACCEPTED[rules].get(schema["type"], ANYTHING)
    if schema.get("lenient"):
        return found | (SCALAR if rules == "aws" else STRING | LIST)
    return found


def number(data: Data) -> int | float:
    if isinstance(data, (int, float)):
        return data
    try:
        return int(data)
    except ValueError:
        try:
            return float(data)
        except ValueError:
            raise Unconvertible("is not a number") from None
    except TypeError:
        raise Unconvertible("is not a number") from None


def scalar(data: Data, type_name: str, rules: Rules) -> Data:
    """Convert data of an accepted shape to a string, a number or a boolean."""
    if type_name == "string":
        return data if isinstance(data, str) else aws_text(data) if rules == "aws" else str(data)
    if type_name == "number":
        return number(data)
    if type_name == "integer":
        try:
            if rules == "aws" and int(whole := number(data)) != whole:
                raise ValueError
            return int(number(data) if rules == "aws" else data)
        except (ValueError, TypeError, OverflowError, Unconvertible):
            raise Unconvertible("is not an integer") from None
    word = str(data).lower()
    if rules == "parameter":
        if word.strip() not in _YES + _NO:
            raise Unconvertible("is not a boolean")
        return word.strip() in _YES
    if word not in ("true", "false"):
        raise Unconvertible("is not `true` or `false`")
    return word == "true"


def comma_list(data: Data, rules: Rules) -> list[str]:
    if rules == "aws":
        return [item.strip() for item in aws_text(data).split(",")]
    if isinstance(data, list):
        return [item if isinstance(item, str) else str(item) for item in data]
    return data.split(",") if data else []


def json_value(data: Data) -> Data:
    if not isinstance(data, str) or not data:
        return data
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise Unconvertible("is text that is not JSON") from None


def as_comma_text(items: list[Data]) -> str:
    """How a list travels to a nested template."""
    if items and isinstance(items[0], dict):
        if not all(isinstance(item, dict) for item in items):
            raise Unconvertible("mixes maps with other items")
        return ",".join(
            f".member.{index}.{key}={value}"
            for index, item in enumerate(items)
            for key, value in item.items()
        )
    if not all(item is None or isinstance(item, str) for item in items):
        raise Unconvertible("reaches the template as comma-joined text, so must hold only strings")
    return ",".join(item or "" for item in items)
