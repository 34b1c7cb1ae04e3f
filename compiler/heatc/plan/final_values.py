"""The values of a plan's expressions in a run, where each must be known and fit its type."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Protocol

from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import TooLarge
from heatc.intrinsics.operation import is_failure
from heatc.intrinsics.shapes import describe
from heatc.ir import types
from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.program import address_in
from heatc.ir.values import MISSING, OMIT, OPEN, Data, Unknown, Value, fits, is_secret, witness
from heatc.limits import Limits, refusal
from heatc.plan.interpreter import FROM_THE_CLOUD, Interpreter
from heatc.plan.secrecy import Secrets

_LONG = 32
_SCALARS = frozenset({str, int, float, bool, type(None)})
# An empty list or map takes about as much memory as this many members.
_MEMBERS_FOR_A_CONTAINER = 8


class Failure(Exception):
    """An expression has no value. The message holds no secret."""


class Answers(Protocol):
    """What the cloud has said so far. Each method may raise Failure."""

    def ref(self, address: str) -> Value: ...
    def attribute(self, address: str, name: str) -> Value: ...
    def external(self, kind: str, key: Data) -> Data: ...
    def members(self, address: str) -> Mapping[str, Interpreter]: ...


class FinalValues:
    """The interpreter's world in a run. It raises Failure at the first fault.

    With `made_up`, the cloud's answers are simulated, and so need not meet constraints.
    """

    def __init__(
        self,
        inputs: Mapping[str, Value],
        answers: Answers,
        budget: Budget,
        *,
        made_up: bool = False,
    ) -> None:
        self.budget = budget
        self.secrets = Secrets()
        self.root = Interpreter(self)
        self._inputs = inputs
        self._answers = answers
        self._made_up = made_up
        self._from_cloud: dict[int, bool] = {}
        for value in filter(is_secret, inputs.values()):
            self.secrets.add_source(witness(value))

    def value(self, asker: Interpreter, expr: Value) -> Value:
        try:
            found = asker.value(expr)
            # Even a constant may be vast, through `use`.
            self.budget.size(witness(found))
        except TooLarge as passed:
            raise Failure(f"a value {refusal(self.budget.limits, passed.limit)[0]}") from None
        return found

    def data(self, asker: Interpreter, expr: Value) -> Data:
        """The value with its secrets in the open, and null if it is left out."""
        found = witness(self.value(asker, expr))
        return None if found is OMIT else found

    def truth(self, asker: Interpreter, expr: Value) -> bool:
        self.value(asker, expr)
        return bool(sound(asker.condition(expr)))

    # What the interpreter asks

    def input(self, expr: Unknown) -> Value:
        return self._inputs[expr.args[0]]

    def answer(self, asker: Interpreter, expr: Unknown) -> Value:
        address = _address(asker, expr.args[0])
        if expr.op is Op.REF:
            found = self._answers.ref(address)
        else:
            found = self._answers.attribute(address, expr.args[1])
        # A cloud reports much of what it was sent, and a secret in that is still one.
        return logic.secret(found) if self.secrets.shows_through(witness(found)) else found

    def external(self, expr: Unknown, key: Value) -> Value:
        found = self._answers.external(expr.args[0], None if key is OMIT else witness(key))
        return logic.secret(found) if is_secret(key) else found

    def members(self, asker: Interpreter, group: str) -> tuple[Value, Sequence[Interpreter]]:
        members = self._answers.members(_address(asker, group))
        return list(members), list(members.values())

    def accept(self, asker: Interpreter, expr: Unknown, value: Value) -> Value:
        if is_failure(value) and expr.op is Op.CONFORM and self._is_made_up(expr.args[0]):
            given = asker.value(expr.args[0])
            value = given if fits(witness(given), expr.type) else _stand_in(expr.type, given)
        data = witness(sound(value))
        if data is MISSING:
            raise Failure(f"`{expr.op}` gives no value")
        if not self._fits(data, expr.type):
            subject = f"`{expr.op}`"
            if expr.op is Op.ATTR:
                subject = f"attribute `{expr.args[1]}` of `{_address(asker, expr.args[0])}`"
            found = "left out" if data is OMIT else describe(data)
            raise Failure(f"{subject} is {found}, which does not fit `{types.show(expr.type)}`")
        if data is OMIT:
            return OMIT
        self.budget.size(data)
        if not expr.secret and type(value) is not Unknown:
            return value
        if expr.secret or expr.op is Op.SECRET:
            self.secrets.add_source(data)
        else:
            self.secrets.add(data)
        # Marked afresh, so that its type is that of its value, and no longer a guess.
        return logic.secret(data)

    def _fits(self, data: Data, type_: types.Type) -> bool:
        """Remembered for a long list, as each member of a group may be given the same one."""
        if not isinstance(data, list) or len(data) < _LONG:
            return fits(data, type_)
        results, key = self.budget.results, ("fits", id(data), type_)
        if key not in results:
            results[key] = (fits(data, type_), data)
        return bool(results[key][0])

    def _is_made_up(self, expr: Value) -> bool:
        """Whether the expression reads an answer that is only simulated."""
        if not self._made_up or type(expr) not in OPEN:
            return False
        if id(expr) not in self._from_cloud:
            itself = type(expr) is Unknown and expr.op in (*FROM_THE_CLOUD, Op.EXTERNAL)
            self._from_cloud[id(expr)] = itself or any(map(self._is_made_up, parts(expr)))
        return self._from_cloud[id(expr)]


def sound(value: Value) -> Value:
    """The value, unless it is a failure, which is raised."""
    if type(value) is Unknown and value.op is Op.FAIL:
        raise Failure(value.args[0])
    return value


def _address(asker: Interpreter, written: str) -> str:
    member, rest = asker.locate(written)
    return address_in(member, rest) if rest else member


def _stand_in(type_: types.Type, value: Value) -> Value:
    """Something of the right type, in place of a made-up value of the wrong one."""
    by_shape = {
        "string": "simulated",
        "integer": 1,
        "number": 1,
        "boolean": True,
        "list": [value],
        "map": {},
    }
    return next((by_shape[shape] for shape in by_shape if shape in types.shapes(type_)), None)


def plain_copy(data: Data, subject: str) -> Data:
    """A copy that is JSON data and shares nothing. Raises Failure."""
    try:
        return json.loads(json.dumps(data, default=_as_map))
    except (TypeError, ValueError, RecursionError):
        raise Failure(f"{subject} cannot be written as JSON") from None


class Copier:
    """Makes the copies that a driver and a result get. They share their texts."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._members = 0

    def copy(self, data: Data, subject: str, *, is_counted: bool = True) -> Data:
        """As `plain_copy`. Raises Failure also once the counted copies together are too large."""
        kind = type(data)
        if kind in _SCALARS:
            return data
        if kind is not list and (kind is not dict or not {str}.issuperset(map(type, data))):
            return plain_copy(data, subject)
        if is_counted:
            self._members += len(data) + _MEMBERS_FOR_A_CONTAINER
            if 2 * self._members > self._limits.value_size:
                raise Failure(
                    f"all that the steps are given {refusal(self._limits, 'value_size')[0]}"
                )
        if _SCALARS.issuperset(map(type, parts(data))):
            return data.copy()
        members = [self.copy(member, subject, is_counted=is_counted) for member in parts(data)]
        return members if kind is list else dict(zip(data, members, strict=True))


def _as_map(other: object) -> dict[str, Data]:
    if not isinstance(other, Mapping):
        raise TypeError
    return dict(other)
