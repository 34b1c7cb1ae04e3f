"""Numbering values so that equal ones get equal numbers. A part that is shared is read once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from heatc.ir.values import Unknown, Value

# A plan repeats text up to this length, as that is shorter than a pointer to one shared copy.
SHORT_TEXT = 48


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
            exact = repr(value) if type(value) is float else value
            return numbers.setdefault((type(value), exact), len(numbers))
        seen = self._seen.get(id(value))
        if seen is None:
            key: object
            if isinstance(value, Unknown):
                args = [arg if isinstance(arg, str) else self.of(arg) for arg in value.args]
                key = (value.op, value.type, value.secret, *args)
            elif isinstance(value, list):
                key = (list, *[item if isinstance(item, str) else self.of(item) for item in value])
            else:
                key = (
                    dict,
                    *value,
                    *[v if isinstance(v, str) else self.of(v) for v in value.values()],
                )
            seen = self._seen[id(value)] = (numbers.setdefault(key, len(numbers)), value)
        return seen[0]

    def uses(self, roots: Iterable[Value]) -> Counter[int]:
        """How often each value is used, if every one of them is written out only once."""
        counts: Counter[int] = Counter()
        waiting = list(roots)
        while waiting:
            value = waiting.pop()
            if isinstance(value, str):
                if len(value) > SHORT_TEXT:
                    counts[self.of(value)] += 1
            elif isinstance(value, (Unknown, list, dict)):
                number = self.of(value)
                counts[number] = count = counts.get(number, 0) + 1
                if count == 1:
                    waiting += parts(value)
        return counts


def parts(value: Value) -> Iterable[Value]:
    """An Unknown's arguments, or the members of a list or a map."""
    if isinstance(value, Unknown):
        return value.args
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
