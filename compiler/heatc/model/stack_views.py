"""A root stack with all that it nests, as the rules that look at all of it see it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from heatc.diagnostics.diagnostic import Owner
from heatc.diagnostics.span import Span
from heatc.intrinsics.lookup import Miss, find_miss
from heatc.intrinsics.text_pieces import joined_parts
from heatc.ir.environment import RegistryEntry
from heatc.ir.nodes import Call, Const, MapExpr, Template, spelling, walk
from heatc.ir.operations import Op
from heatc.ir.values import Value, is_known, is_secret, unknowns
from heatc.limits import CloudLimits
from heatc.model.cases import Case, each_case
from heatc.model.model import Lookup
from heatc.model.situation import Situation
from heatc.model.value_views import Spot
from heatc.model.views import CallView, ResourceView, StackView

if TYPE_CHECKING:
    from heatc.catalog.inventory import Inventory

T = TypeVar("T")


class LookupView:
    """One use of a path into a parameter or an attribute."""

    __slots__ = ("_lookup",)

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup

    @property
    def span(self) -> Span:
        """The function's, which is the same object in every instance."""
        return self._lookup.span

    @property
    def is_today(self) -> bool:
        return self._lookup.world.kind != "other values"

    @property
    def gives_null(self) -> bool:
        return self._lookup.otherwise is None

    @property
    def has_secret_path(self) -> bool:
        return any(map(is_secret, self._lookup.path))

    @property
    def keys(self) -> tuple[str, ...]:
        """The steps of the path that are known texts."""
        return tuple(step for step in self._lookup.path if isinstance(step, str))

    def miss(self) -> Miss | None:
        """Where the path leads nowhere. It looks into no secret, so its words hold none."""
        lookup = self._lookup
        if is_known(lookup.found) and lookup.found != lookup.otherwise:
            return None
        return find_miss(lookup.whole, lookup.path, lookup.style)

    def is_probe(self, miss: Miss) -> bool:
        """Whether the author seems to expect a miss: the key is computed, or in a condition."""
        lookup = self._lookup
        steps = lookup.steps[miss.position :]
        is_written_out = bool(steps) and isinstance(steps[0], Const)
        return lookup.optional or not is_written_out or lookup.situation.owner.kind == "condition"

    def is_passed_on(self, miss: Miss, template: Template) -> bool:
        """Whether an output of its template offers the missing key again, under the same name."""
        lookup, owner = self._lookup, self._lookup.situation.owner
        if owner.kind != "output" or owner.name not in template.outputs:
            return False
        return any(
            key == lookup.path[miss.position] and value.span.holds(lookup.span)
            for found in walk(template.outputs[owner.name].value)
            if isinstance(found, MapExpr)
            for key, value in zip(found.keys, found.values, strict=True)
        )

    def spot(self, miss: Miss) -> Spot:
        steps = self._lookup.steps[miss.position :]
        return Spot(steps[0].span if steps else self.span, (), self._lookup.situation)


class ExportView(NamedTuple):
    # A number that two names share only if they are certain to be equal.
    identity: int
    spot: Spot


class WholeStack:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._model = case.model

    @property
    def cloud(self) -> CloudLimits:
        return self._model.cloud

    @property
    def snapshot(self) -> Inventory | None:
        return self._model.snapshot

    def in_each_case(self, resource: ResourceView, work: Callable[[ResourceView], T]) -> list[T]:
        """What the work gives for each way in which one resource's open conditions can turn out.

        A sum over the stack can so take the least of each. It is empty if there are too many ways.
        """
        record, results = resource._record, []
        case = Case(self._model, record.place.world, record.situation)
        is_partial = False
        for result, is_partial in each_case(case, lambda: work(ResourceView(case, record))):  # noqa: B007
            self._case.has_seen_secret |= case.has_seen_secret
            results.append(result)
        return [] if is_partial else results

    @property
    def region(self) -> str | None:
        return self._model.region

    def stacks(self) -> Iterator[tuple[StackView, Situation]]:
        """Every instance of a template, also those that only other values bring in."""
        for instance in self._model.instances:
            yield StackView(self._case, instance), instance.place.situation

    def stacks_made(self) -> Iterator[tuple[StackView, Situation]]:
        """The instances that today's inputs may make."""
        for instance in self._model.instances:
            if instance.place.world is self._model.today:
                yield StackView(self._case, instance), instance.place.situation

    @property
    def templates(self) -> Sequence[Template]:
        """Each template that was looked into, once, the root first."""
        return self._model.templates

    def resources(self) -> Iterator[ResourceView]:
        """Those that today's inputs may make, in the order of evaluation."""
        for record in self._model.resources:
            if record.place.world is self._model.today:
                yield ResourceView(self._case, record)

    def calls(self, *ops: Op) -> Iterator[tuple[CallView, Situation]]:
        """Each use of one of the operations, in each instance of its template."""
        for instance in self._model.instances:
            for expr, value, situation in instance.evaluated.values():
                if type(expr) is Call and expr.op in ops:
                    yield CallView(self._case, instance, expr, value), situation

    def lookups(self) -> Iterator[LookupView]:
        return map(LookupView, self._model.lookups)

    def conversions(self) -> Iterator[tuple[Spot, str]]:
        """Each number or boolean that became text, with that text. Secrets are left out."""
        for span, text, situation in self._model.conversions:
            if spelling(span) and not self._model.hidden.covers(span):
                yield Spot(span, (), situation), text

    def exports(self) -> Iterator[ExportView]:
        """Those that are certain to be made."""
        for export in self._model.program.exports:
            if export.certain:
                spot = Spot(export.span, (), Situation(chain=export.chain))
                parts = joined_parts(export.name)
                yield ExportView(self._model.solver.identities.of(parts), spot)

    def revealing_outputs(self) -> Iterator[tuple[str, str | None, Spot]]:
        """Each root output that shows a hidden parameter, with that one's name if it is known."""
        for name, output in self._model.program.outputs.items():
            for source in _hidden_sources(output.value):
                yield name, source, Spot(output.span, (), Situation(owner=Owner("output", name)))
                break

    # The environment. Its values may be secrets, so only its keys are here.

    @property
    def default_keys(self) -> Sequence[tuple[str, Span]]:
        return self._model.environment.written_defaults

    @property
    def mappings(self) -> Collection[RegistryEntry]:
        return self._model.environment.registry.values()

    @property
    def declared_parameters(self) -> Collection[str] | None:
        """Those of every file of the stack, used or not. None if a file could not be read."""
        return self._model.declared_parameters

    @property
    def type_names(self) -> Collection[str]:
        """Every type that a resource has, before any mapping."""
        return self._model.type_names


def _hidden_sources(value: Value) -> Iterator[str | None]:
    waiting, seen = [value], set()
    while waiting:
        for unknown in unknowns(waiting.pop()):
            # A digest or a comparison does not give the secret away.
            if not unknown.secret or id(unknown) in seen or unknown.op in (Op.DIGEST, Op.EQUALS):
                continue
            seen.add(id(unknown))
            if unknown.op in (Op.INPUT, Op.SECRET):
                yield unknown.args[0].rpartition("/")[2] if unknown.op is Op.INPUT else None
            waiting += (arg for arg in unknown.args if not is_known(arg))
