"""Whether conditions over Unknowns can hold together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

from heatc.ir.identity import Identities
from heatc.ir.operations import Op
from heatc.ir.values import Data, Unknown, Value, is_known

# True, False, ("is", variable, value), ("not", formula), or ("and" or "or", formulas).
_Formula: TypeAlias = Any
# Stands for any value of a variable other than those that the conditions compare it with.
_OTHER = object()
_MOST_STEPS = 20_000


class Solver:
    """A small backtracking search. Where it gives up, it answers that they can hold."""

    def __init__(self) -> None:
        self.identities = Identities()
        self._answers: dict[tuple[int, ...], bool] = {}

    def can_hold(self, conditions: Sequence[Value]) -> bool:
        key = tuple(map(self.identities.of, conditions))
        if key not in self._answers:
            # The newest condition is the likeliest to conflict, so its variables go first.
            self._answers[key] = _Search(self.identities).run(conditions[::-1])
        return self._answers[key]


class _Search:
    def __init__(self, identities: Identities) -> None:
        self.identities = identities
        self.domains: dict[int, list[Data]] = {}
        self.closed: set[int] = set()
        self.chosen: dict[int, Data] = {}
        self.steps = 0

    def run(self, conditions: Sequence[Value]) -> bool:
        try:
            whole = ("and", [self.formula(condition) for condition in conditions])
            return self.search(whole, list(self.domains))
        except TimeoutError:
            return True

    def step(self) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise TimeoutError

    def formula(self, value: Value) -> _Formula:
        self.step()
        if type(value) is not Unknown:
            return bool(value)
        if value.op is Op.NOT:
            return ("not", self.formula(value.args[0]))
        if value.op in (Op.AND, Op.OR):
            return (value.op.value, [self.formula(arg) for arg in value.args])
        if value.op is Op.EQUALS:
            for subject, constant in (value.args, value.args[::-1]):
                if type(subject) is Unknown and is_known(constant):
                    return self.atom(subject, constant)
        if value.op is Op.CONTAINS and type(value.args[0]) is Unknown:
            subject, constants = value.args
            if isinstance(constants, list) and is_known(constants):
                return ("or", [self.atom(subject, constant) for constant in constants])
        return self.atom(value, True)

    def atom(self, subject: Value, constant: Data) -> _Formula:
        """The formula that says that the subject equals the constant."""
        self.step()
        if is_known(subject):
            return bool(subject == constant)
        if type(subject) is Unknown and subject.op is Op.IF:
            condition, then, otherwise = subject.args
            holds = self.formula(condition)
            arms = ((holds, then), (("not", holds), otherwise))
            return ("or", [("and", [taken, self.atom(arm, constant)]) for taken, arm in arms])
        possible = subject.possible if type(subject) is Unknown else None
        variable = self.identities.of(subject)
        if variable not in self.domains:
            self.domains[variable] = list(possible or [_OTHER])
            if possible:
                self.closed.add(variable)
        if variable not in self.closed and constant not in self.domains[variable]:
            self.domains[variable].append(constant)
        return ("is", variable, constant)

    def truth(self, formula: _Formula) -> bool | None:
        self.step()
        match formula:
            case ("is", variable, constant):
                return bool(self.chosen[variable] == constant) if variable in self.chosen else None
            case ("not", inner):
                found = self.truth(inner)
                return None if found is None else not found
            case (junction, parts):
                decisive = junction == "or"
                truths = [self.truth(part) for part in parts]
                return decisive if decisive in truths else None if None in truths else not decisive
        return bool(formula)

    def search(self, formula: _Formula, variables: list[int]) -> bool:
        found = self.truth(formula)
        if found is not None:
            return found
        variable, *rest = variables
        for value in self.domains[variable]:
            self.chosen[variable] = value
            if self.search(formula, rest):
                return True
        del self.chosen[variable]
        return False
