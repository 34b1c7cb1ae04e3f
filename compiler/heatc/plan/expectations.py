"""What a plan's expressions expect of the cloud's answers, beyond their types."""

from __future__ import annotations

import json
from collections.abc import Iterator

import attrs

from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.values import OPEN, Data, Unknown, Value, is_known
from heatc.plan.contents import Contents

# These give their first argument, more or less as it is.
_PASSING = (Op.TEXT, Op.EXPECT, Op.CONFORM, Op.OTHERWISE, Op.SECRET)


@attrs.define(eq=False)
class Expected:
    """How one answer, or one part of it, is read."""

    # The keys and indexes that are looked up in it.
    members: dict[str | int, Expected] = attrs.Factory(dict)
    # For text that is split: how the parts are read, by the delimiter.
    splits: dict[str, Expected] = attrs.Factory(dict)
    is_list: bool = False
    is_address_block: bool = False

    def member(self, step: str | int) -> Expected:
        return self.members.get(step) or Expected()


class Expectations:
    def __init__(self, plan: Contents) -> None:
        self._answers: dict[tuple[Op, str, str], Expected] = {}
        self._traced: dict[int, Expected | None] = {}
        self._text_indexes = plan.target == "aws"
        for unknown in _unknowns_in(plan):
            self._note(unknown)

    def of_attribute(self, address: str, name: str) -> Expected:
        """`address` is as the plan writes it."""
        return self._answers.get((Op.ATTR, address, name)) or Expected()

    def of_ref(self, address: str) -> Expected:
        return self._answers.get((Op.REF, address, "")) or Expected()

    def of_external(self, kind: str, key: Data) -> Expected:
        """Keys that only a run knows cannot be told apart, so they share what is expected."""
        exact = self._answers.get((Op.EXTERNAL, kind, _key(key)))
        return exact or self._answers.get((Op.EXTERNAL, kind, "")) or Expected()

    def _note(self, unknown: Unknown) -> None:
        self._trace(unknown)
        match unknown.op, unknown.args:
            case Op.CIDR, [block, *_] if found := self._trace(block):
                found.is_address_block = True
            case Op.LENGTH, [items] if found := self._trace(items):
                found.is_list = True
            case Op.JOIN, [_, list(lists), _]:
                for found in filter(None, map(self._trace, lists)):
                    found.is_list = True
            case Op.CONFORM, [value, {"type": "list"} as schema, _] if "lenient" not in schema:
                if found := self._trace(value):
                    found.is_list = True

    def _trace(self, value: Value) -> Expected | None:
        """The part of an answer that an expression gives, if it gives one."""
        if type(value) is not Unknown:
            return None
        if id(value) not in self._traced:
            self._traced[id(value)] = self._source(value)
        return self._traced[id(value)]

    def _source(self, unknown: Unknown) -> Expected | None:
        op = unknown.op
        match op, unknown.args:
            case Op.ATTR, [address, name]:
                return self._answers.setdefault((op, address, name), Expected())
            case Op.REF, [address]:
                return self._answers.setdefault((op, address, ""), Expected())
            case Op.EXTERNAL, [kind, key]:
                name = _key(key) if is_known(key) else ""
                return self._answers.setdefault((op, kind, name), Expected())
            case Op.SELECT, [whole, list(path), *_]:
                return self._follow(self._trace(whole), path)
            case Op.PICK, [index, whole]:
                return self._follow(self._trace(whole), [index])
            case Op.SPLIT, [str(delimiter), text, *index] if found := self._trace(text):
                pieces = found.splits.setdefault(delimiter, Expected(is_list=True))
                return self._follow(pieces, [one for one in index if one is not None])
        return self._trace(unknown.args[0]) if op in _PASSING else None

    def _follow(self, found: Expected | None, path: list[Value]) -> Expected | None:
        for step in path:
            if found is None:
                return None
            if self._text_indexes:
                # CloudFormation selects only from lists, and writes an index as a number or text.
                found.is_list = True
                step = int(step) if isinstance(step, str) and _is_index(step) else step
            if not isinstance(step, (str, int)):
                return None
            found = found.members.setdefault(step, Expected())
        return found


def _is_index(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def _key(key: Data) -> str:
    return json.dumps(key, sort_keys=True)


def _unknowns_in(plan: Contents) -> Iterator[Unknown]:
    waiting: list[Value] = [output.value for output in plan.outputs.values()]
    for step in (plan.root, *plan.root.inside()):
        waiting += [step.properties, step.metadata, step.members, step.external_id]
        waiting += [*step.policies.values(), *step.checks]
    seen = set()
    while waiting:
        value = waiting.pop()
        if type(value) in OPEN and id(value) not in seen:
            seen.add(id(value))
            waiting += parts(value)
            if type(value) is Unknown:
                yield value
