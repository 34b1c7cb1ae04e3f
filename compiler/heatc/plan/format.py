"""What identifies a plan file, and how it is written. docs/plan.md is the specification."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable
from typing import Any

from heatc.ir import types
from heatc.ir.identity import SHORT_TEXT, Identities
from heatc.ir.operations import Op
from heatc.ir.values import OMIT, Unknown, Value

FORMAT = "heatc-plan"
MAJOR, MINOR = 1, 0
TAG = "$op"

# Below this size a repeated type is cheaper to read than a pointer to it.
_SHORT_TYPE = 32
# Expressions are cut at this depth, so that any JSON parser can read a plan.
_DEEPEST_EXPRESSION = 16
_LEAVES = (Op.REF, Op.INPUT, Op.MEMBER, Op.STACK)


class Encoder:
    """Writes values as JSON data. What `roots` use more than once goes into `values` once."""

    def __init__(self, roots: Iterable[Value]) -> None:
        self.values: list[Any] = []
        self.value_types: list[Any] = []
        self.operations: set[str] = set()
        self._identities = Identities()
        self._uses = self._identities.uses(roots)
        self._pointers: dict[int, Any] = {}
        self._types: dict[types.Type, Any] = {}

    def encode(self, value: Value, depth: int = 0) -> Any:
        if isinstance(value, str):
            if len(value) <= SHORT_TEXT:
                return value
        elif value is OMIT:
            return self._tagged(Op.OMIT.value, [])
        elif isinstance(value, float) and not math.isfinite(value):
            return self._tagged("number", [json.dumps(value)])
        elif not isinstance(value, (Unknown, list, dict)):
            return value
        number = self._identities.of(value)
        if number not in self._pointers:
            too_deep = depth >= _DEEPEST_EXPRESSION and type(value) is Unknown
            if not too_deep and (self._uses[number] < 2 or _is_small(value)):
                return self._written_out(value, depth)
            self.values.append(self._written_out(value, 0))
            self._pointers[number] = self._tagged("use", [len(self.values) - 1])
        return self._pointers[number]

    def _written_out(self, value: Value, depth: int) -> Any:
        if isinstance(value, list):
            return [self.encode(item, depth) for item in value]
        if isinstance(value, dict):
            entries = {key: self.encode(item, depth) for key, item in value.items()}
            return self._tagged("map", [*map(list, entries.items())]) if TAG in entries else entries
        if not isinstance(value, Unknown):
            return value
        if value.op is Op.COMPACT:
            # In a plan, every list and map drops the members that are left out.
            return self.encode(value.args[0], depth)
        tagged = self._tagged(value.op.value, [self.encode(arg, depth + 1) for arg in value.args])
        tagged["type"] = self._type(value.type)
        if value.secret and value.op in (Op.REF, Op.ATTR):
            tagged["secret"] = True
        return tagged

    def _tagged(self, op: str, args: list[Any]) -> dict[str, Any]:
        self.operations.add(op)
        return {TAG: op, "args": args}

    def _type(self, type_: types.Type) -> Any:
        if type_ not in self._types:
            self._types[type_] = types.to_data(type_)
            if len(types.show(type_)) > _SHORT_TYPE:
                self.value_types.append(self._types[type_])
                self._types[type_] = len(self.value_types) - 1
        return self._types[type_]


def _is_small(value: Value) -> bool:
    if isinstance(value, Unknown):
        return value.op in _LEAVES
    if not isinstance(value, (list, dict)):
        return False
    members = [*value, *value.values()] if isinstance(value, dict) else value
    scalars = not any(isinstance(one, (Unknown, list, dict)) for one in members)
    return scalars and len(members) < 8 and sum(len(str(one)) for one in members) <= SHORT_TEXT


def dumps(document: dict[str, Any]) -> str:
    """A plan's text: one line for each step and each value, so that two plans compare well."""
    lines = []
    for key, value in document.items():
        name = json.dumps(key)
        if isinstance(value, list) and value and key != "operations":
            body = ",\n  ".join(map(json.dumps, value))
            lines.append(f" {name}: [\n  {body}\n ]")
        elif isinstance(value, dict) and value:
            body = ",\n  ".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in value.items())
            lines.append(f" {name}: {{\n  {body}\n }}")
        else:
            lines.append(f" {name}: {json.dumps(value)}")
    return "{\n" + ",\n".join(lines) + "\n}\n"
