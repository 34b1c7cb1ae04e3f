"""Whether conditions over Unknowns can hold together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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
        # By the number of each condition, so that one which is used twice is one formula.
        self.formulas: dict[int, _Formula] = {}
        # By the id of each formula whose truth follows without any search.
        self.forced: dict[int, bool] = {}
        # What is left to search for.
        self.open: list[_Formula] = []

    def run(self, conditions: Sequence[Value]) -> bool:
        try:
            formulas = [self.formula(condition) for condition in conditions]
            if not all(self.force(formula, True) for formula in formulas):
                return False
            rest = ("and", self.open)
            return self.search(rest, [*dict.fromkeys(self.free_variables(rest))])
        except TimeoutError:
            return True

    def force(self, formula: _Formula, wanted: bool) -> bool:
        """Draw what follows directly from a formula's truth. False if that is a contradiction."""
        if isinstance(formula, bool):
            return formula is wanted
        if id(formula) in self.forced:
            return self.forced[id(formula)] is wanted
        self.forced[id(formula)] = wanted
        match formula:
            case ("not", inner):
                return self.force(inner, not wanted)
            case ("is", variable, constant):
                domain = self.domains[variable]
                domain[:] = [one for one in domain if bool(one == constant) is wanted]
                if len(domain) == 1:
                    self.chosen[variable] = domain[0]
                return bool(domain)
            case (junction, parts) if (junction == "and") is wanted:
                return all(self.force(part, wanted) for part in parts)
        self.open.append(formula if wanted else ("not", formula))
        return True

    def free_variables(self, formula: _Formula) -> Iterator[int]:
        self.step()
        match formula:
            case ("is", variable, _) if variable not in self.chosen:
                yield variable
            case ("not", inner):
                yield from self.free_variables(inner)
            case (_, parts):
                for part in parts:
                    yield from self.free_variables(part)

    def step(self) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise TimeoutError

    def formula(self, value: Value) -> _Formula:
        if type(value) is not Unknown:
            return bool(value)
        number = self.identities.of(value)
        if number not in self.formulas:
            self.formulas[number] = self.translated(value)
        return self.formulas[number]

    def translated(self, value: Unknown) -> _Formula:
        self.step()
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
