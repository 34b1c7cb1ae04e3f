"""Whether one resource is certain to be finished before another starts, across nested stacks."""

from __future__ import annotations

from collections.abc import Callable

from heatc.ir.program import Program, address_in, resources_in
from heatc.ir.values import Value


def branches(first: str, second: str) -> tuple[str, str]:
    """The two resources of one stack that are, or that hold, the resources at these addresses."""
    ones, others = first.split("/"), second.split("/")
    pairs = enumerate(zip(ones, others, strict=False))
    depth = next((n for n, (one, other) in pairs if one != other), min(len(ones), len(others)) - 1)
    return "/".join(ones[: depth + 1]), "/".join(others[: depth + 1])


class Order:
    """Reads a program that has all its edges."""

    def __init__(self, program: Program) -> None:
        # For each address, what it waits for, and on what condition.
        self._edges = {
            one.address: [
                (address_in(one.address.rpartition("/")[0], edge.target), edge.when)
                for edge in one.edges
            ]
            for one in resources_in(program.root)
        }
        self._answers: dict[tuple[str, str, bool], bool] = {}

    def waits(self, waiter: str, target: str, decide: Callable[[Value], bool]) -> bool:
        """`decide` is asked about an edge's open condition, but only if the answer hangs on it.

        Edges join only resources of one stack, and a nested stack starts and ends as a whole.
        """
        start, goal = branches(waiter, target)
        if not self._reaches_if(start, goal, open_edges_hold=True):
            return False
        if self._reaches_if(start, goal, open_edges_hold=False):
            return True

        def holds(end: str, when: Value) -> bool:
            leads_on = end == goal or self._reaches_if(end, goal, open_edges_hold=True)
            return leads_on and (when is True or decide(when))

        return self._reaches(start, goal, holds)

    def _reaches_if(self, start: str, goal: str, *, open_edges_hold: bool) -> bool:
        key = (start, goal, open_edges_hold)
        if key not in self._answers:
            self._answers[key] = self._reaches(
                start, goal, lambda _, when: open_edges_hold or when is True
            )
        return self._answers[key]

    def _reaches(self, start: str, goal: str, holds: Callable[[str, Value], bool]) -> bool:
        waiting, seen = [start], {start}
        while waiting:
            for end, when in self._edges.get(waiting.pop(), ()):
                if end not in seen and holds(end, when):
                    if end == goal:
                        return True
                    waiting.append(end)
                    seen.add(end)
        return False
