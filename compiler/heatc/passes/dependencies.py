"""Dependencies: add the engine's implicit edges, find cycles, and put each stack in order."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import pairwise

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related, error
from heatc.intrinsics import logic
from heatc.ir.ordering import in_order
from heatc.ir.program import Edge, Program, Resource, Stack
from heatc.ir.solver import Solver
from heatc.ir.values import Value, witness
from heatc.passes.typecheck.engine import Engine

_LONGEST_SHOWN = 12


def add_dependencies(engine: Engine, program: Program) -> tuple[Program, list[Diagnostic]]:
    """The program with one edge for each target and reason, and resources in dependency order."""
    ordering = _Ordering(engine)
    return lean.replace(program, root=ordering.stack(program.root, (), True)), ordering.found


class _Ordering:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.solver = Solver()
        self.found: list[Diagnostic] = []

    def stack(self, stack: Stack, chain: tuple[Related, ...], certain: bool) -> Stack:
        certain = certain and stack.members is None
        edges = {resource.name: list(resource.edges) for resource in stack.resources}
        identities = self.solver.identities
        added = self.engine.implicit_edges(stack.resources, identities) if len(edges) > 1 else None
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
            resources[resource.name] = lean.replace(resource, edges=merged, stack=inner)
        order, cycles = in_order(
            resources, lambda name: [edge.target for edge in resources[name].edges]
        )
        if cycles:
            self.report_cycles(resources, chain, certain)
        elif added:
            self.found += (lean.replace(one, chain=chain) for one in added.false_cycles(resources))
        return lean.replace(stack, resources=[resources[name] for name in order])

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
                self.found.append(
                    lean.replace(_cycle(self.engine, steps, certain and bool(sure)), chain=chain)
                )


def _merged(edges: Iterable[Edge]) -> list[Edge]:
    merged: dict[tuple[str, str], Edge] = {}
    for edge in edges:
        first = merged.setdefault((edge.target, edge.why), edge)
        if first.when is not True and first.when is not edge.when:
            merged[edge.target, edge.why] = lean.replace(
                first, when=logic.any_of([first.when, edge.when])
            )
    return list(merged.values())


def _cycles(
    resources: dict[str, Resource], counts: Callable[[Resource, Edge], bool]
) -> list[list[tuple[Resource, Edge]]]:
    edges = {
        name: {edge.target: edge for edge in reversed(resource.edges) if counts(resource, edge)}
        for name, resource in resources.items()
    }
    return [
        [(resources[name], edges[name][target]) for name, target in pairwise([*names, names[0]])]
        for names in in_order(edges, lambda name: list(reversed(edges[name])))[1]
    ]


def _cycle(engine: Engine, steps: list[tuple[Resource, Edge]], certain: bool) -> Diagnostic:
    def explain(resource: Resource, edge: Edge) -> str:
        if edge.why == "implicit":
            waiting = f"`{resource.name}` wait for `{edge.target}`"
            return f"{engine.title} makes {waiting}, which {edge.reason}"
        verb = "refers to" if edge.why == "reference" else "depends on"
        return f"`{resource.name}` {verb} `{edge.target}`"

    names = [resource.name for resource, _ in steps]
    shown = names if len(names) <= _LONGEST_SHOWN else [*names[:_LONGEST_SHOWN], "..."]
    message = f"a cycle of resources that wait for each other: {' -> '.join([*shown, names[0]])}"
    related = tuple(
        Related(explain(resource, edge), edge.span)
        for resource, edge in steps[: 10 * _LONGEST_SHOWN]
    )
    found = error(Code.CYCLE, steps[0][0].span, message, "", related)
    return found if certain else found.only_when("their conditions hold")
