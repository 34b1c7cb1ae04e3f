"""Whether one resource is certain to be finished before another starts, across nested stacks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from heatc.ir.program import Program, address_in, resources_in
from heatc.ir.values import Value

_MOST_KEPT = 16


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
        # By a goal, and whether open edges count: which resources are known to reach it, or not to.
        self._answers: dict[tuple[str, bool], dict[str, bool]] = defaultdict(dict)
        # Each comes after what it waits for, unless there is a cycle. Then none has a rank.
        self._ranks = {address: rank for rank, address in enumerate(self._edges)}
        for address, edges in self._edges.items():
            if any(self._ranks.get(end, -1) > self._ranks[address] for end, _ in edges):
                self._ranks = {}
                break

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
        """The search stops at what comes before the goal, and at what was answered before."""
        answers, ranks = self._answers[goal, open_edges_hold], self._ranks
        if start in answers:
            return answers[start]
        waiting, seen = [start], {start}
        for address in waiting:
            for end, when in self._edges.get(address, ()):
                if open_edges_hold or when is True:
                    if end == goal or answers.get(end):
                        answers[start] = True
                        return True
                    is_new = end not in seen and end not in answers
                    if is_new and ranks.get(end, 0) >= ranks.get(goal, 0):
                        waiting.append(end)
                        seen.add(end)
        # Not more of them, as the answers for many goals would fill the memory.
        answers.update(dict.fromkeys(waiting[:_MOST_KEPT], False))
        return False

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
