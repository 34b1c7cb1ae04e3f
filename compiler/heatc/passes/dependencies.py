"""Dependencies: add Heat's implicit edges, find cycles, and put each stack in order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

import attrs

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related, error, warning
from heatc.intrinsics import logic
from heatc.ir.program import Edge, Program, Resource, Stack
from heatc.ir.solver import Solver
from heatc.ir.values import Value, witness
from heatc.passes.implicit import ImplicitEdges

_LONGEST_SHOWN = 12


def add_dependencies(program: Program) -> tuple[Program, list[Diagnostic]]:
    """The program with one edge for each target and reason, and resources in dependency order."""
    ordering = _Ordering(program.target == "heat")
    return attrs.evolve(program, root=ordering.stack(program.root, (), True)), ordering.found


class _Ordering:
    def __init__(self, implicit: bool) -> None:
        self.implicit = implicit
        self.solver = Solver()
        self.found: list[Diagnostic] = []

    def stack(self, stack: Stack, chain: tuple[Related, ...], certain: bool) -> Stack:
        certain = certain and stack.members is None
        edges = {resource.name: list(resource.edges) for resource in stack.resources}
        added = (
            ImplicitEdges(stack.resources, self.solver.identities)
            if self.implicit and len(edges) > 1
            else None
        )
        for waiter, edge in added.real() if added else ():
            edges[waiter.name].append(edge)
        resources = {}
        for resource in stack.resources:
            inner = resource.stack
            if inner is not None:
                link = Related(f"inside `{resource.address}`", resource.span)
                inner = self.stack(
                    inner, (*chain, link), certain and witness(resource.when) is True
                )
            merged = _merged(edge for edge in edges[resource.name] if edge.target in edges)
            resources[resource.name] = attrs.evolve(resource, edges=merged, stack=inner)
        order, cycles = _sorted(
            resources, lambda name: [edge.target for edge in resources[name].edges]
        )
        if cycles:
            self.report_cycles(resources, chain, certain)
        elif added:
            self.check_placeholders(resources, added, chain)
        return attrs.evolve(stack, resources=[resources[name] for name in order])

    def report_cycles(
        self, resources: dict[str, Resource], chain: tuple[Related, ...], certain: bool
    ) -> None:
        """Those that are sure to close; or, if there are none, those that conditions allow."""
        sure = _cycles(
            resources, lambda one, edge: witness(one.when) is True and witness(edge.when) is True
        )
        for steps in sure or _cycles(resources, lambda one, edge: True):
            guards: list[Value] = [value for one, edge in steps for value in (one.when, edge.when)]
            if sure or self.solver.can_hold(guards):
                self.found.append(attrs.evolve(_cycle(steps, certain and bool(sure)), chain=chain))

    def check_placeholders(
        self, resources: dict[str, Resource], added: ImplicitEdges, chain: tuple[Related, ...]
    ) -> None:
        """Heat may close a cycle with edges that only its empty ids cause."""
        targets = {
            name: [e.target for e in one.edges if e.when is True] for name, one in resources.items()
        }
        for number, (waiters, providers) in enumerate(added.on_placeholders()):
            # No resource has a name with a slash.
            targets[f"/{number}"] = [provider.name for provider in providers]
            for waiter in waiters:
                targets[waiter.name].append(f"/{number}")
        for names in (
            _sorted(targets, targets.__getitem__)[1] if len(targets) > len(resources) else ()
        ):
            hub = next(index for index, name in enumerate(names) if name not in resources)
            waiter, provider = resources[names[hub - 1]], resources[names[(hub + 1) % len(names)]]
            message = (
                f"this is sound, but Heat cannot tell new networks and routers apart, so it makes "
                f"`{waiter.name}` wait for `{provider.name}` and then finds a cycle"
            )
            help = f"move `{waiter.name}` or `{provider.name}` into a nested template"
            found = warning(
                Code.HEAT_PRECHECK,
                waiter.span,
                message,
                help,
                (Related(f"`{provider.name}`", provider.span),),
            )
            self.found.append(attrs.evolve(found, chain=chain))


def _merged(edges: Iterable[Edge]) -> list[Edge]:
    merged: dict[tuple[str, str], Edge] = {}
    for edge in edges:
        first = merged.setdefault((edge.target, edge.why), edge)
        if first.when is not True and first.when is not edge.when:
            merged[edge.target, edge.why] = attrs.evolve(
                first, when=logic.any_of([first.when, edge.when])
            )
    return list(merged.values())


def _sorted(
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


def _cycles(
    resources: dict[str, Resource], counts: Callable[[Resource, Edge], bool]
) -> list[list[tuple[Resource, Edge]]]:
    edges = {
        name: {edge.target: edge for edge in reversed(resource.edges) if counts(resource, edge)}
        for name, resource in resources.items()
    }
    return [
        [(resources[name], edges[name][target]) for name, target in pairwise([*names, names[0]])]
        for names in _sorted(edges, lambda name: list(reversed(edges[name])))[1]
    ]


def _cycle(steps: list[tuple[Resource, Edge]], certain: bool) -> Diagnostic:
    def explain(resource: Resource, edge: Edge) -> str:
        if edge.why == "implicit":
            return f"Heat makes `{resource.name}` wait for `{edge.target}`, which {edge.reason}"
        verb = "refers to" if edge.why == "reference" else "depends on"
        return f"`{resource.name}` {verb} `{edge.target}`"

    names = [resource.name for resource, _ in steps]
    shown = names if len(names) <= _LONGEST_SHOWN else [*names[:_LONGEST_SHOWN], "..."]
    message = f"a cycle of resources that wait for each other: {' -> '.join([*shown, names[0]])}"
    related = tuple(
        Related(explain(resource, edge), edge.span)
        for resource, edge in steps[: 10 * _LONGEST_SHOWN]
    )
    if certain:
        return error(Code.CYCLE, steps[0][0].span, message, "", related)
    return warning(
        Code.CYCLE, steps[0][0].span, f"{message}, when their conditions hold", "", related
    )
