"""Putting names in an order in which each comes after those that it waits for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator


def in_order(
    names: Iterable[str], targets: Callable[[str], list[str]]
) -> tuple[list[str], list[list[str]]]:
    """The names, each after its targets where that can be, and cycles that share no name."""
    order: list[str] = []
    cycles: list[list[str]] = []
    in_cycles: set[str] = set()
    done: set[str] = set()
    for start in names:
        path: dict[str, Iterator[str]] = {} if start in done else {start: iter(targets(start))}
        while path:
            name = next(reversed(path))
            target = next(path[name], None)
            if target is None:
                del path[name]
                done.add(name)
                order.append(name)
            elif target not in path:
                if target not in done:
                    path[target] = iter(targets(target))
            elif name not in in_cycles and target not in in_cycles:
                walked = list(path)
                cycle = walked[walked.index(target) :]
                if in_cycles.isdisjoint(cycle):
                    cycles.append(cycle)
                in_cycles.update(cycle)
    return order, cycles
