"""Resources, stacks and calls as rules see them. Their values come only as `ValueView`s."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from heatc.catalog.registry import Registry
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.span import Span
from heatc.intrinsics import logic
from heatc.intrinsics.operation import is_failure
from heatc.ir.nodes import Call, Const, Expr, ResourceDecl, Template
from heatc.ir.values import MISSING, OMIT, Value
from heatc.limits import CloudLimits
from heatc.model.cases import Case, Choice, each_case
from heatc.model.order import branches
from heatc.model.records import Instance, Precheck, ResourceInstance, Traced, World
from heatc.model.value_views import Spot, ValueView, allowing_for_misspelling, seal, unknown_view

if TYPE_CHECKING:
    from heatc.catalog.inventory import Inventory

T = TypeVar("T")


class ResourceView:
    """One resource, in a nested stack or a group as well. `resource["name"]` gives a property.

    Properties are final: converted, with defaults filled in and older names replaced.
    """

    __slots__ = ("_case", "_properties", "_record", "type", "type_name")

    def __init__(self, case: Case, record: ResourceInstance) -> None:
        self._case = case
        self._record = record
        self._properties: ValueView | None = None
        # None and "" for a nested template, and for a type that is not known.
        self.type = record.resolved if isinstance(record.resolved, ResourceType) else None
        self.type_name = self.type.name if self.type else ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ResourceView) and self.address == other.address

    def __hash__(self) -> int:
        return hash(self.address)

    def __repr__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self._record.resource.name

    @property
    def address(self) -> str:
        """The names from the root down, joined by `/`."""
        return self._record.resource.address

    @property
    def stack_address(self) -> str:
        """The address of the nested stack or the group that holds it; "" in the root."""
        return self._record.place.address

    def is_a(self, *type_names: str) -> bool:
        return self.type is not None and any(map(self.type.is_a, type_names))

    @property
    def declared(self) -> ResourceDecl | None:
        """None for a group's member."""
        return self._record.declared

    @property
    def spot(self) -> Spot:
        return Spot(self._record.resource.span, (), self._record.situation)

    @property
    def is_certain(self) -> bool:
        """Whether today's inputs are sure to make it."""
        return self._record.situation.certain

    @property
    def region(self) -> str | None:
        """AWS's, if the user has named one."""
        return self._case.model.region

    @property
    def is_external(self) -> bool:
        return self._record.resource.external_id is not None

    @property
    def holds_stack(self) -> bool:
        return self._record.holds_stack

    @property
    def depth(self) -> int:
        """How many stacks and groups are around it, the root included."""
        return len(self._record.place.templates)

    @property
    def has_properties(self) -> bool:
        """Whether the engine reads its properties as its type's, faulty or not."""
        return self._record.has_properties

    @property
    def is_readable(self) -> bool:
        """Whether rules look at it. For AWS a fault in one property does not hide the others."""
        record = self._record
        return record.is_sound or (record.has_properties and self._case.model.target == "aws")

    @property
    def precheck(self) -> Precheck | None:
        found = self._record.precheck
        if found is None or not found.emptied:
            return found
        return found._replace(emptied={name: seal(one) for name, one in found.emptied.items()})

    @property
    def registry(self) -> Registry:
        return self._record.place.registry

    @property
    def sees_everything(self) -> bool:
        """Whether every resource of the stack can be seen from here, so that an absence counts.

        It cannot where a template is checked for other values or without its parent, or where a
        part of the stack is faulty or remote.
        """
        return self._case.world.kind == "today" and self._case.model.is_fully_known

    @property
    def snapshot(self) -> Inventory | None:
        """What the cloud holds. None also for a resource that today's values switch off."""
        return self._case.model.snapshot if self._case.world.kind == "today" else None

    # Values

    def __getitem__(self, name: str) -> ValueView:
        return (self.properties if self._properties is None else self._properties)[name]

    @property
    def properties(self) -> ValueView:
        """Nothing is known of those of an external resource, or of a faulty one of Heat's."""
        if self._properties is None:
            if self._record.is_sound and self.type is not None:
                self._properties = self.properties_despite_faults
            elif self.is_readable and self.type is not None:
                record, schema = self._record, self.type.properties
                value = allowing_for_misspelling(record.resource.properties, schema)
                self._properties = ValueView(self._case, value, record.given, schema)
            else:
                self._properties = unknown_view(self._case, self._record.given)
        return self._properties

    @property
    def properties_despite_faults(self) -> ValueView:
        """One that seems to be unset here may only be misspelt."""
        record, schema = self._record, self.type.properties if self.type else None
        return ValueView(self._case, record.resource.properties, record.given, schema)

    @property
    def given(self) -> ValueView:
        """The properties as they are written, before any conversion."""
        return ValueView(self._case, self._record.given.value, self._record.given)

    @property
    def given_names(self) -> list[str]:
        """The names of those, also of any that a condition may leave out."""
        given = logic.members_of(self._record.given.value)
        return list(given) if isinstance(given, dict) else []

    @property
    def written_type(self) -> ValueView:
        """The type's name before any mapping."""
        return ValueView(self._case, self._record.type_name.value, self._record.type_name)

    def policy(self, name: str) -> ValueView:
        """`deletion`, `replacement`, `creation` or `update`."""
        record = self._record
        expr = record.declared.policies.get(name) if record.declared else None
        value = record.resource.policies.get(name, OMIT)
        return self._part(value, expr)

    @property
    def metadata(self) -> ValueView:
        """The resource's own, beside its properties."""
        declared = self._record.declared
        return self._part(self._record.resource.metadata, declared.metadata if declared else None)

    @property
    def external_id(self) -> ValueView:
        declared = self._record.declared
        expr = declared.external_id if declared else None
        return self._part(self._record.resource.external_id, expr)

    def _part(self, value: Value, expr: Expr | None) -> ValueView:
        record, span = self._record, self._record.resource.span
        written = Traced(value, expr or Const(None, span), record.instance, span)
        return ValueView(self._case, value, written)

    # Other resources

    def referent(self, value: ValueView, *type_names: str) -> ResourceView | None:
        """The resource, in any stack, whose id the value is, if it has one of the types given."""
        found = value.target()
        view = None if found is None else ResourceView(self._case, found)
        return view if view is not None and (not type_names or view.is_a(*type_names)) else None

    def source_of(self, value: ValueView, *type_names: str) -> ResourceView | None:
        """As `referent`, but the value may also be one of the resource's attributes."""
        found = value.source()
        view = None if found is None else ResourceView(self._case, found)
        return view if view is not None and (not type_names or view.is_a(*type_names)) else None

    def find(self, index: Index[T], key: Hashable) -> Iterator[Match[T]]:
        """What the index has under a key, in the order of evaluation, of resources that exist."""
        return index.find(self._case, key)

    def uses_of_attributes(self) -> Iterator[tuple[str, Span]]:
        """Each place in its own template that reads one of its attributes, with that one's name."""
        for name, span, situation in self._record.instance.attribute_uses.get(self.address, ()):
            if all(self._case.decide(*guard) for guard in situation.guards):
                yield name, span

    def waits_for(self, other: ResourceView) -> bool:
        """Whether it starts only after the other is finished, by any chain of dependencies."""
        return self._case.model.order.waits(self.address, other.address, self._case.decide)

    def meets(self, other: ResourceView) -> tuple[ResourceView, ResourceView]:
        """The two neighbours in one stack that are, or that hold, this resource and the other.

        A `depends_on` between them is what would put the two in order.
        """
        records = map(self._case.world.find, branches(self.address, other.address))
        ours, theirs = (one and ResourceView(self._case, one) for one in records)
        return ours or self, theirs or other

    @property
    def stack(self) -> StackView:
        """The instance of the template in which it is written."""
        return StackView(self._case, self._record.instance)

    @property
    def nested(self) -> StackView | None:
        inner = self._record.inner
        return None if inner is None else StackView(self._case, inner)


class StackView:
    """One instance of a template."""

    __slots__ = ("_case", "_instance")

    def __init__(self, case: Case, instance: Instance) -> None:
        self._case = case
        self._instance = instance

    @property
    def template(self) -> Template:
        return self._instance.template

    @property
    def address(self) -> str:
        return self._instance.place.address

    def _views(self, values: dict[str, Traced]) -> dict[str, ValueView]:
        return {name: ValueView(self._case, one.value, one) for name, one in values.items()}

    @property
    def given(self) -> dict[str, ValueView]:
        """Each parameter's value before its conversion, wherever it comes from."""
        return self._views(self._instance.origins)

    def parameter(self, name: str) -> ValueView | None:
        """A parameter's final value, at the place where it is given. None if it is given none."""
        origin, values = self._instance.origins.get(name), self._instance.parameters
        if origin is None or name not in values:
            return None
        return ValueView(self._case, values[name], origin)

    @property
    def arguments(self) -> dict[str, ValueView]:
        """Those of them that the parent passes."""
        return self._views(self._instance.arguments)

    def is_switched_off(self, resource: str) -> bool:
        """Whether the condition of one of its resources is certainly false."""
        return self._instance.presence.get(resource) is False

    def lacks(self, resource: str) -> bool:
        """The same in this case, so that a rule is tried both ways if the condition is open."""
        presence = self._instance.presence.get(resource, True)
        return not is_failure(presence) and not self._case.decide(presence)


class CallView:
    """One use of a function in one instance. Its arguments are sealed; see `ValueView.sealed`."""

    __slots__ = ("_arguments", "_instance", "_result", "node", "stack")

    def __init__(self, case: Case, instance: Instance, node: Call, result: Value) -> None:
        self._instance = instance
        self._result = result
        self._arguments: list[Value] | None = None
        self.node = node
        self.stack = StackView(case, instance)

    @property
    def arguments(self) -> list[Value]:
        if self._arguments is None:
            self._arguments = list(map(self.argument, range(len(self.node.args))))
        return self._arguments

    def argument(self, position: int) -> Value:
        value = self._instance.value_of(self.node.args[position])
        return None if value is MISSING else seal(logic.otherwise(value, None))

    @property
    def has_failed(self) -> bool:
        """Whether the function itself fails, which the checker has reported."""
        return is_failure(self._result) and not any(map(is_failure, self.arguments))

    @property
    def yaql_needs(self) -> tuple[int, int]:
        """A `yaql`'s longest collection and the most bytes it needed; zeros if it did not run."""
        return self._instance.yaql_needs.get(id(self.node), (0, 0))

    @property
    def cloud(self) -> CloudLimits:
        return self.stack._case.model.cloud

    def is_hidden(self, span: Span) -> bool:
        return self.stack._case.model.hidden.covers(span)


class Match(NamedTuple, Generic[T]):
    resource: ResourceView
    # Which of the resource's entries in the index this is, from 0.
    number: int
    item: T


class _Entry(NamedTuple, Generic[T]):
    record: ResourceInstance
    number: int
    item: T
    choices: tuple[Choice, ...]
    is_secret: bool


class Index(Generic[T]):
    """Lets a rule find other resources by a key, without looking at every pair of them.

    `collect` gives the keys and items for a resource of one of the types. An item must not hold a
    view, since it outlives the case in which it was made: keep data, text and `Spot`s in it.
    """

    def __init__(
        self,
        type_names: Iterable[str],
        collect: Callable[[ResourceView], Iterable[tuple[Hashable, T]]],
    ) -> None:
        self._type_names = tuple(type_names)
        self._collect = collect

    def find(self, case: Case, key: Hashable) -> Iterator[Match[T]]:
        worlds = [case.world]
        while (parent := worlds[0].parent) is not None:
            worlds.insert(0, parent)
        for world in worlds:
            for entry in self._entries(case, world).get(key, ()):
                is_current = case.world.find(entry.record.resource.address) is entry.record
                if is_current and (not entry.choices or _holds(case, entry.choices)):
                    case.has_seen_secret |= entry.is_secret
                    yield Match(ResourceView(case, entry.record), entry.number, entry.item)

    def _entries(self, asker: Case, world: World) -> dict[Hashable, list[_Entry[T]]]:
        if self not in world.indexes:
            entries: dict[Hashable, list[_Entry[T]]] = defaultdict(list)
            for record in world.resources.values():
                found = record.resolved
                if isinstance(found, ResourceType) and any(map(found.is_a, self._type_names)):
                    self._add(Case(asker.model, world, record.situation), record, entries)
            world.indexes[self] = entries
        known: dict[Hashable, list[_Entry[T]]] = world.indexes[self]
        return known

    def _add(
        self, case: Case, record: ResourceInstance, entries: dict[Hashable, list[_Entry[T]]]
    ) -> None:
        seen = set()
        view = ResourceView(case, record)

        def collect() -> None:
            for number, (key, item) in enumerate(self._collect(view)):
                if (number, *case.answers) not in seen:
                    seen.add((number, *case.answers))
                    choices = (
                        *(Choice(one, False) for one in record.situation.guards),
                        *case.choices,
                    )
                    entries[key].append(_Entry(record, number, item, choices, case.has_seen_secret))

        if any(is_partial for _, is_partial in list(each_case(case, collect))[-1:]):
            case.model.is_fully_known = False


def index(
    *type_names: str,
) -> Callable[[Callable[[ResourceView], Iterable[tuple[Hashable, T]]]], Index[T]]:
    """Make an `Index` of the function that gives a resource's keys and items."""
    return lambda collect: Index(type_names, collect)


def _holds(case: Case, choices: tuple[Choice, ...]) -> bool:
    return all(case.decide(*guard, is_guess=is_guess) for guard, is_guess in choices)
