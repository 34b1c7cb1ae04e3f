"""Whether one resource is certain to be finished before another starts, across nested stacks."""

from __future__ import annotations

from heatc.ir.program import Program, address_in, resources_in


def branches(first: str, second: str) -> tuple[str, str]:
    """The two resources of one stack that are, or that hold, the resources at these addresses."""
    ones, others = first.split("/"), second.split("/")
    pairs = enumerate(zip(ones, others, strict=False))
    depth = next((n for n, (one, other) in pairs if one != other), min(len(ones), len(others)) - 1)
    return "/".join(ones[: depth + 1]), "/".join(others[: depth + 1])


class Order:
    """Reads a program that has all its edges. An edge under an open condition counts."""

    def __init__(self, program: Program) -> None:
        self._targets = {
            one.address: {address_in(one.address.rpartition("/")[0], e.target) for e in one.edges}
            for one in resources_in(program.root)
        }
        self._answers: dict[tuple[str, str], bool] = {}

    def waits(self, waiter: str, target: str) -> bool:
        """Edges join only resources of one stack, and a nested stack starts and ends as a whole."""
        pair = branches(waiter, target)
        if pair not in self._answers:
            self._answers[pair] = self._reaches(*pair)
        return self._answers[pair]

    def _reaches(self, start: str, goal: str) -> bool:
        waiting, seen = [start], {start}
        while waiting:
            targets = self._targets.get(waiting.pop(), set())
            if goal in targets:
                return True
            waiting += targets - seen
            seen |= targets
        return False
