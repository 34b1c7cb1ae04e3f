"""Telling when two values are the same, without comparing what they share more than once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from heatc.ir.values import Unknown, Value


class Identities:
    """Gives equal numbers to values that are computed in the same way. 1, 1.0 and true differ."""

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        self._seen: dict[int, tuple[int, Value]] = {}

    def of(self, value: Value) -> int:
        numbers = self._numbers
        if isinstance(value, str):
            return numbers.setdefault(value, len(numbers))
        if not isinstance(value, (Unknown, list, dict)):
            return numbers.setdefault((None, repr(value)), len(numbers))
        seen = self._seen.get(id(value))
        if seen is None:
            key: object
            if isinstance(value, Unknown):
                key = (value.op, value.type, value.secret, *[self.of(arg) for arg in value.args])
            elif isinstance(value, list):
                key = (list, *[self.of(item) for item in value])
            else:
                key = (dict, *value, *[self.of(item) for item in value.values()])
            seen = self._seen[id(value)] = (numbers.setdefault(key, len(numbers)), value)
        return seen[0]

    def uses(self, roots: Iterable[Value]) -> Counter[int]:
        """How often each value is used, if every one of them is written out only once."""
        counts: Counter[int] = Counter()
        waiting = list(roots)
        while waiting:
            value = waiting.pop()
            if isinstance(value, (Unknown, list, dict, str)):
                number = self.of(value)
                counts[number] += 1
                if counts[number] == 1 and not isinstance(value, str):
                    waiting += parts(value)
        return counts


def parts(value: Unknown | list[Value] | dict[str, Value]) -> Iterable[Value]:
    if isinstance(value, Unknown):
        return value.args
    return value.values() if isinstance(value, dict) else value
