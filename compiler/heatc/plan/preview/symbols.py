"""The Unknowns that stand for the cloud's answers, and looking inside those made of them.

An answer from before the update keeps the plan's own operation. One that the update changes has
the operation `RENEWED` or `UNSURE`, so it never equals the other.
"""

from __future__ import annotations

from typing import TypeGuard

from heatc.intrinsics import logic
from heatc.intrinsics.text import cut_at_keys
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import MISSING, OMIT, Data, Unknown, Value, is_known, is_secret, shapes_of

_TEXT = frozenset({"string"})
# Text that is joined to itself doubles at each level, so it is taken apart only so far.
_MOST_PIECES = 2000
_LONGEST_TEXT = 1 << 20
# Stands for whatever an error on the old side spoils. No input has an empty name.
UNREADABLE = Unknown(Op.INPUT, ("",), types.ANY)


def revealed(value: Value) -> Value:
    """The value without what hides it or wraps it. Only for deciding: never show the result."""
    while type(value) is Unknown:
        if value.witness is not MISSING:
            return value.witness
        if value.op not in (Op.SECRET, Op.COMPACT):
            break
        value = value.args[0]
    return value


def member(holder: Value, key: str) -> Value:
    """What a map has under a key, or None. It stays secret if the map is."""
    inner = revealed(holder)
    if type(inner) is Unknown:
        return Unknown(Op.SELECT, (holder, [key], "exact"), types.ANY, secret=is_secret(holder))
    found = inner.get(key) if isinstance(inner, dict) else None
    if found is None or found is OMIT:
        return None
    return logic.secret(found) if is_sealed(holder) else found


def at(holder: Value, path: tuple[str, ...]) -> Value:
    for key in path:
        holder = member(holder, key)
    return holder


def is_sealed(value: Value) -> bool:
    """Whether the value is secret as a whole, keys and length included."""
    return type(value) is Unknown and value.secret and value.op is not Op.COMPACT


def is_id(value: Value) -> TypeGuard[Unknown]:
    return type(value) is Unknown and value.op in (Op.REF, Op.RENEWED)


class Texts:
    """Takes text apart into what is written and the Unknowns in between."""

    def __init__(self) -> None:
        self._pieces: dict[int, tuple[list[Value], Value]] = {}

    def pieces(self, value: Value) -> list[Value]:
        """No two strings are neighbours, and none is empty."""
        value = revealed(value)
        if type(value) is not Unknown:
            return [value] if value else []
        if id(value) not in self._pieces:
            self._pieces[id(value)] = (self._flattened(value), value)
        return self._pieces[id(value)][0]

    def _flattened(self, value: Unknown) -> list[Value]:
        parts = _parts(value)
        if parts is None:
            return [value]
        flat: list[Value] = []
        length = 0
        for part in parts:
            for piece in self.pieces(part):
                length += len(piece) if isinstance(piece, str) else 0
                if isinstance(piece, str) and flat and isinstance(flat[-1], str):
                    flat[-1] += piece
                else:
                    flat.append(piece)
            if len(flat) > _MOST_PIECES or length > _LONGEST_TEXT:
                return [value]
        return flat


def _parts(value: Unknown) -> list[Value] | None:
    """The strings and Unknowns that an operation puts end to end, if that is all it does."""
    args: list[Data] = [revealed(arg) for arg in value.args]
    parts: list[Value]
    match value.op, args:
        case Op.CONFORM, [Unknown() as inner, {"type": "string"} as schema, _]:
            return [inner] if "default" not in schema or shapes_of(inner) == _TEXT else None
        case Op.JOIN, [str(delimiter), list(lists), _]:
            lists = [revealed(one) for one in lists]
            if not all(isinstance(one, list) for one in lists):
                return None
            items = [item for one in lists for item in one]
            if any(map(logic.may_be_absent, items)):
                return None
            parts = [part for item in items for part in (delimiter, item)][1:]
        case Op.REPLACE, [str(template), dict(params), _]:
            pieces = cut_at_keys(template, params)
            parts = [*pieces]
            parts[1::2] = [_replacement(revealed(params[key])) for key in pieces[1::2]]
        case _:
            return None
    parts = [revealed(part) for part in parts]
    is_text = all(part is None or isinstance(part, (str, Unknown)) for part in parts)
    return parts if is_text else None


def _replacement(value: Value) -> Value:
    return str(value) if is_known(value) and isinstance(value, (int, float)) else value
