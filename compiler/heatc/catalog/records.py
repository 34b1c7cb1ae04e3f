"""Frozen records to JSON data and back, led by the types of their fields."""

from __future__ import annotations

import functools
import json
import math
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

import attrs

_Record = TypeVar("_Record")
_Reader = Callable[[Any], Any]
_WORDS = {str: "text", int: "a whole number", bool: "true or false"}


class Misfit(Exception):
    """Data that is not what its field takes."""

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = ""

    def __str__(self) -> str:
        return f"`{self.path.removeprefix('.')}` {self.problem}" if self.path else self.problem


def from_data(kind: type[_Record], data: Any) -> _Record:
    """Raises Misfit. A key that is missing takes its default, and one too many is ignored."""
    record: _Record = _record(kind, data)
    return record


def to_data(value: Any) -> Any:
    """A field that has its default is left out. Tuples are sorted, since none has an order."""
    if attrs.has(type(value)):
        return {
            field.name: to_data(part)
            for field in attrs.fields(type(value))
            if not _is_default(part := getattr(value, field.name), field.default)
        }
    if isinstance(value, tuple):
        return sorted(map(to_data, value), key=_order)
    if isinstance(value, Mapping):
        return {key: to_data(value[key]) for key in sorted(value)}
    return value


def _is_default(value: Any, default: Any) -> bool:
    if hasattr(default, "factory"):
        default = default.factory()
    return type(value) is type(default) and bool(value == default)


def _order(data: Any) -> str:
    return json.dumps(list(data.values()) if isinstance(data, dict) else data)


def _at(step: str, read: _Reader, data: Any) -> Any:
    try:
        return read(data)
    except Misfit as misfit:
        misfit.path = step + misfit.path
        raise


@functools.cache
def _reader(kind: Any) -> _Reader:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind is Any:
        return lambda data: data
    if kind is float:
        return _number
    if origin in (types.UnionType, typing.Union):
        (present,) = (_reader(one) for one in arguments if one is not types.NoneType)
        return lambda data: None if data is None else present(data)
    if origin is Literal:
        return functools.partial(_choice, arguments)
    if origin is tuple:
        return functools.partial(_list, _reader(arguments[0]))
    if origin is Mapping:
        return functools.partial(_mapping, _reader(arguments[1]))
    return functools.partial(_record if attrs.has(kind) else _scalar, kind)


def _scalar(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise Misfit(f"must be {_WORDS[kind]}")
    return data


def _number(data: Any) -> Any:
    if type(data) is not int and not (type(data) is float and math.isfinite(data)):
        raise Misfit("must be a number")
    return data


def _choice(choices: tuple[str, ...], data: Any) -> Any:
    if data not in choices:
        raise Misfit(f"must be one of {', '.join(choices)}")
    return data


def _list(read: _Reader, data: Any) -> tuple[Any, ...]:
    if not isinstance(data, (list, tuple)):
        raise Misfit("must be a list")
    return tuple(_at(f"[{index}]", read, item) for index, item in enumerate(data))


def _mapping(read: _Reader, data: Any) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise Misfit("must be an object")
    return {key: _at(f".{key}", read, part) for key, part in data.items()}


@functools.cache
def _fields(kind: type) -> list[tuple[str, _Reader, bool]]:
    hints = typing.get_type_hints(kind)
    return [
        (field.name, _reader(hints[field.name]), field.default is attrs.NOTHING)
        for field in attrs.fields(kind)
    ]


def _record(kind: type, data: Any) -> Any:
    if not isinstance(data, dict):
        raise Misfit("must be an object")
    given = {}
    for name, read, required in _fields(kind):
        if name in data:
            given[name] = _at(f".{name}", read, data[name])
        elif required:
            raise Misfit(f"lacks `{name}`")
    try:
        return kind(**given)
    except ValueError as problem:
        raise Misfit(f"is faulty: {problem}") from None
