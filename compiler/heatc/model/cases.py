"""Trying each way in which open conditions can turn out, so that a rule need not.

A rule reads values as if they were settled. When it reads one that hangs on an open condition, its
`Case` picks an arm. The runner then calls the rule again for each way not yet taken.
"""

from __future__ import annotations

import operator
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from heatc.intrinsics import logic
from heatc.intrinsics.conform import conform
from heatc.intrinsics.errors import BadArgument, TooLarge
from heatc.intrinsics.operation import FailsAsGiven, is_failure
from heatc.intrinsics.table import OPERATIONS, apply
from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.values import MISSING, OMIT, PartList, PartMap, Unknown, Value, witness
from heatc.model.model import Model
from heatc.model.records import World
from heatc.model.situation import Guard, Situation, describe_guard

T = TypeVar("T")
# Past this many cases for one rule and one subject, the rest are not tried.
_MOST_CASES = 64
# A parameter's allowed values are tried one by one if it has no more than this.
_MOST_VALUES = 8
# How many operations deep a choice is looked for.
_DEEPEST = 8
# From this length on, a list or a map is searched for choices only once.
_LONG = 32


class Choice(NamedTuple):
    guard: Guard
    # Set for trying one of a parameter's allowed values. Nobody has said that it will be used, so
    # a fault counts only if every value has it.
    is_guess: bool


class Case:
    """One way for the open conditions to turn out, decided as far as something has asked."""

    def __init__(self, model: Model, world: World, situation: Situation) -> None:
        self.model = model
        self.world = world
        self.situation = situation
        self.restart(())

    def restart(self, script: tuple[bool, ...]) -> None:
        """`script` says how the first real choices go. After those, each condition holds."""
        self._script = script
        self.answers: list[bool] = []
        self.choices: list[Choice] = []
        self._decided: dict[int, bool] = {}
        self._settled: dict[int, tuple[Value, Value]] = {}
        # Set once a secret's own value has been handed out.
        self.has_seen_secret = False
        # Set once an answer has hung on a secret's value, which may differ when the plan runs.
        self.has_used_secret = False
        # Set if the stack fails anyway in this case, for a fault that the checker has reported.
        self.fails_anyway = False

    def decided(self, condition: Value) -> bool | None:
        """How a condition has been decided, if it has."""
        today = witness(condition)
        if today is not MISSING:
            self.has_used_secret |= type(condition) is Unknown
            return bool(today)
        return self._decided.get(self.model.solver.identities.of(condition))

    def decide(self, condition: Value, label: str = "", *, is_guess: bool = False) -> bool:
        if (holds := self.decided(condition)) is not None:
            return holds
        solver, opposite = self.model.solver, logic.negation(condition)
        assumed = [one.value for one in self.situation.guards]
        assumed += (one.guard.value for one in self.choices)
        holds = solver.can_hold([*assumed, condition])
        if holds and solver.can_hold([*assumed, opposite]):
            turn = len(self.answers)
            holds = self._script[turn] if turn < len(self._script) else True
            self.answers.append(holds)
            guard = Guard(condition if holds else opposite, self._label(condition, holds, label))
            self.choices.append(Choice(guard, is_guess))
        self._decided[solver.identities.of(condition)] = holds
        return holds

    def _label(self, condition: Value, holds: bool, label: str) -> str:
        if named := self.model.condition_labels.get(id(condition)):
            return named[1] if holds else named[2]
        if label:
            return label if holds else f"it is not so that {label}"
        return describe_guard(condition if holds else logic.negation(condition))

    def settle(self, value: Value, depth: int = _DEEPEST) -> Value:
        """The value in this case. The members of a list or a map are left as they are."""
        if type(value) is not Unknown or not depth:
            return value
        if id(value) not in self._settled:
            self._settled[id(value)] = (self._settle(value, depth - 1), value)
        return self._settled[id(value)][0]

    def settle_all(self, value: Value, depth: int = _DEEPEST) -> Value:
        """The value in this case, with its members at any depth."""
        value = self.settle(value, depth)
        if not isinstance(value, (PartList, PartMap)):
            return value
        if len(value) >= _LONG and self._is_the_same_in_every_case(value):
            return value
        if (known := self._settled.get(id(value))) is not None and depth == _DEEPEST:
            return known[0]
        members = [self.settle_all(member, depth) for member in parts(value)]
        settled: Value = value
        if not all(map(operator.is_, members, parts(value))):
            if isinstance(value, list):
                settled = logic.build_list(members)
            else:
                settled = logic.build_map(dict(zip(value, members, strict=True)))
        if depth == _DEEPEST:
            self._settled[id(value)] = (settled, value)
        return settled

    def _is_the_same_in_every_case(self, value: Value) -> bool:
        """Remembered for the whole model, as each member of a group may hold the same long list."""
        if type(value) is Unknown:
            return value.op in (Op.REF, Op.ATTR)
        if not isinstance(value, (PartList, PartMap)):
            return True
        results, key = self.model.budget.results, ("same in every case", id(value))
        if key not in results:
            results[key] = (all(map(self._is_the_same_in_every_case, parts(value))), value)
        return bool(results[key][0])

    def _settle(self, value: Unknown, depth: int) -> Value:
        op, args = value.op, value.args
        if op is Op.IF:
            arm = self.settle(args[1] if self.decide(args[0]) else args[2], depth + 1)
            self.fails_anyway |= is_failure(arm)
            return arm
        if op is Op.COMPACT:
            return args[0]
        if value.witness is not MISSING:
            return value
        if op is Op.OTHERWISE:
            first = self.settle(args[0], depth)
            if first is OMIT:
                return self.settle(args[1], depth)
            return value if logic.may_be_absent(first) else first
        if op is Op.INPUT:
            return self._guess(value)
        if op is Op.CONFORM or (op in OPERATIONS and op is not Op.YAQL):
            return self._compute_again(value, depth)
        return value

    def _guess(self, value: Unknown) -> Value:
        if not value.possible or len(value.possible) > _MOST_VALUES:
            return value
        for one in value.possible[:-1]:
            if self.decide(apply(Op.EQUALS, (value, one), self.model.budget), is_guess=True):
                return one
        return value.possible[-1]

    def _compute_again(self, value: Unknown, depth: int) -> Value:
        args = tuple(self.settle_all(arg, depth) for arg in value.args)
        if all(map(operator.is_, args, value.args)):
            return value
        try:
            if value.op is Op.CONFORM:
                found = conform(args[0], value.args[1], value.args[2], self.model.budget)[0]
            else:
                found = apply(value.op, args, self.model.budget)
        except (BadArgument, FailsAsGiven, TooLarge):
            return value
        self.fails_anyway |= is_failure(found)
        return found


def each_case(case: Case, work: Callable[[], T]) -> Iterator[tuple[T, bool]]:
    """Do the work once for each case, and give its result, and whether any case is left untried.

    While a result is being looked at, `case` still holds the choices that led to it. Cases that
    differ from the first in fewer choices come first, so each arm is seen even if some are left.
    """
    waiting: deque[tuple[bool, ...]] = deque([()])
    for _ in range(_MOST_CASES):
        script = waiting.popleft()
        case.restart(script)
        result, answers = work(), case.answers
        waiting += ((*answers[:turn], False) for turn in range(len(script), len(answers)))
        yield result, bool(waiting)
        if not waiting:
            return
