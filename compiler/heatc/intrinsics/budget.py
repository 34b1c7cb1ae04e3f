"""What one compilation or run may spend on values."""

from __future__ import annotations

from typing import Any

from heatc.intrinsics.errors import TooLarge
from heatc.ir.values import Container, PartList, PartMap, Unknown, Value
from heatc.limits import Limits

# What a member of a list or map counts for, beside its text.
ITEM_SIZE = 16
# How many values of the largest size all operations may build between them.
_TOTAL_IN_VALUES = 16
# How many times `expression_seconds` all patterns and yaql expressions may take between them.
_TOTAL_IN_EXPRESSIONS = 2
# Each one adds this much to that total, so that a large stack of quick ones never uses it up.
_SECONDS_FOR_EACH = 0.005
_CONTAINERS = frozenset({list, dict, PartList, PartMap})


class Budget:
    """`final` is set at run time, where even the clock may be read."""

    def __init__(self, limits: Limits, *, final: bool = False) -> None:
        self.limits = limits
        self.final = final
        # The longest collection and the most bytes that the last yaql expression needed.
        self.yaql_needs = (0, 0)
        # What has been made of large values, which many members of a group are often given. Each
        # key holds the ids of what went in, and each entry keeps those alive.
        self.results: dict[tuple[object, ...], Any] = {}
        self._built = 0
        self._seconds_left = limits.expression_seconds * _TOTAL_IN_EXPRESSIONS
        # Each container's size and depth, by id: parts are shared, so measuring anew is slow.
        self._measures: dict[int, tuple[int, int, Value]] = {}

    def spend(self, size: int) -> None:
        """Account for a value that is about to be built."""
        self._built += size
        most = self.limits.value_size
        if size > most or self._built > most * _TOTAL_IN_VALUES:
            raise TooLarge("value_size")

    def seconds_for_one(self) -> float:
        """How long the next pattern or yaql expression may take. Raises TooLarge."""
        if self._seconds_left <= 0:
            raise TooLarge("expression_seconds")
        self._seconds_left += _SECONDS_FOR_EACH
        return self.limits.expression_seconds

    def spend_seconds(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def size(self, value: Value) -> int:
        """About how many bytes the value takes when written out. Raises TooLarge."""
        if isinstance(value, str):
            return len(value)
        return self._measure(value)[0] if isinstance(value, (list, dict)) else 0

    def _measure(self, value: Container) -> tuple[int, int, Value]:
        found = self._measures.get(id(value))
        if found is not None:
            return found
        size, depth = ITEM_SIZE * len(value), 0
        for item in value.values() if isinstance(value, dict) else value:
            kind = type(item)
            if kind is str:
                size += len(item)
            elif kind in _CONTAINERS:
                inner_size, inner_depth, _ = self._measure(item)
                size += inner_size
                if inner_depth > depth:
                    depth = inner_depth
            elif kind is not Unknown and isinstance(item, str):
                size += len(item)
        if isinstance(value, dict):
            size += sum(map(len, map(str, value)))
        if size > self.limits.value_size:
            raise TooLarge("value_size")
        if depth >= self.limits.data_depth:
            raise TooLarge("data_depth")
        found = self._measures[id(value)] = (size, depth + 1, value)
        return found
