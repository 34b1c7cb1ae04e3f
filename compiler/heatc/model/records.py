"""What the checker records: instances of templates, their resources, and the places of values."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias

from heatc.catalog.registry import Registry, TemplateType
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.span import Span
from heatc.ir import nodes
from heatc.ir.nodes import Const, Expr, GetAttr, GetParam, If, ResourceDecl, Template
from heatc.ir.operations import Op
from heatc.ir.program import Resource
from heatc.ir.values import MISSING, Path, Unknown, Value
from heatc.model.situation import Situation

_LONGEST_TRAIL = 4

# Says which way an open condition is taken, or None if that is not settled.
Decide: TypeAlias = Callable[[Value], bool | None]


class World:
    """A set of resources that can exist together, by address.

    `today` is what the given inputs make. An `other values` world is one template evaluated again
    with open parameters; what it does not make again, it has from its `parent`. A `remote` stack is
    made by another engine. A `scratch` world is evaluated only to learn types and find secrets.
    """

    __slots__ = ("indexes", "kind", "parent", "resources")

    def __init__(
        self, kind: Literal["today", "other values", "remote", "scratch"], parent: World | None
    ) -> None:
        self.kind = kind
        self.parent = parent
        self.resources: dict[str, ResourceInstance] = {}
        # The entries of each `views.Index` that a rule has asked.
        self.indexes: dict[object, Any] = {}

    def find(self, address: str) -> ResourceInstance | None:
        return self.resources.get(address) or (self.parent.find(address) if self.parent else None)


class Place(NamedTuple):
    """Where a stack stands in the tree."""

    address: str
    registry: Registry
    world: World
    # The templates of this stack and of those around it, from the root down; "" for a group.
    templates: tuple[str, ...] = ()
    situation: Situation = Situation()


class Instance:
    """One use of a template, with the values that it has there."""

    def __init__(self, template: Template, place: Place) -> None:
        self.template = template
        self.place = place
        # The resource whose nested stack this is; None for the root.
        self.holder: ResourceInstance | None = None
        self.parameters: dict[str, Value] = {}
        # Where each parameter's value is written: in the parent, an environment or its default.
        self.origins: dict[str, Traced] = {}
        # Those of them that the parent passes.
        self.arguments: dict[str, Traced] = {}
        # For each parameter whose value comes from outside: the key of the input it could become.
        self.input_keys: dict[str, str] = {}
        self.resources: dict[str, ResourceInstance] = {}
        # Whether each resource that has a condition exists.
        self.presence: dict[str, Value] = {}
        # By the id of each expression that was evaluated, other than constants.
        self.evaluated: dict[int, tuple[Expr, Value, Situation]] = {}
        # By the id of each `if` that the values decide: whether its condition holds.
        self.decisions: dict[int, bool] = {}
        # By the id of each `yaql` that ran: its longest collection, and the most bytes it needed.
        self.yaql_needs: dict[int, tuple[int, int]] = {}

    @functools.cached_property
    def attribute_uses(self) -> dict[str, list[tuple[str, Span, Situation]]]:
        """By a resource's address, each attribute that is read of it. For the rules."""
        uses: dict[str, list[tuple[str, Span, Situation]]] = {}
        for expr, value, situation in self.evaluated.values():
            if type(expr) is nodes.GetAttr and type(value) is Unknown and value.op is Op.ATTR:
                uses.setdefault(value.args[0], []).append((value.args[1], expr.span, situation))
        return uses

    def value_of(self, expr: Expr) -> Value:
        """MISSING if the expression was not evaluated."""
        if type(expr) is Const:
            return expr.value
        found = self.evaluated.get(id(expr))
        return MISSING if found is None else found[1]

    def parameter_read_by(self, expr: GetParam) -> str | None:
        """The parameter's name, also where it is computed."""
        arguments = nodes.parameter_name(expr) or self.value_of(expr.arguments)
        name = arguments[0] if isinstance(arguments, list) and arguments else arguments
        return name if isinstance(name, str) else None


class Traced(NamedTuple):
    """A value together with where it is written, so that a fault can be traced to its text.

    `path` leads from `expr` to the value. `owner` is the place to blame for what is missing.
    """

    value: Value
    expr: Expr
    instance: Instance | None
    owner: Span
    path: Path = ()

    def part(self, step: str | int, value: Value) -> Traced:
        return Traced(value, self.expr, self.instance, self.owner, (*self.path, step))

    def holding(self, value: Value) -> Traced:
        """The same place with another value, such as the converted one."""
        return Traced(value, self.expr, self.instance, self.owner, self.path)

    def deepest(self, path: Path = (), decide: Decide | None = None) -> tuple[Expr, Path]:
        """The last expression along a path, through the arms that are taken, and the steps left."""
        expr, rest = nodes.follow(self.expr, (*self.path, *path))
        while isinstance(expr, If) and self.instance is not None:
            holds = self.instance.decisions.get(id(expr))
            if holds is None and decide is not None:
                holds = decide(self.instance.value_of(expr.condition))
            if holds is None:
                break
            expr, rest = nodes.follow(expr.then if holds else expr.otherwise, rest)
        return expr, rest

    def span(self, path: Path = (), decide: Decide | None = None) -> Span:
        return self.deepest(path, decide)[0].span

    def key_span(self, path: Path, decide: Decide | None = None) -> Span:
        """The place of the key that a path ends with, or the nearest thing to it."""
        whole = (*self.path, *path)
        if not whole:
            return self.owner
        holder, rest = self._replace(path=whole[:-1]).deepest((), decide)
        found = (
            None if rest or not isinstance(whole[-1], str) else nodes.key_span(holder, whole[-1])
        )
        return found or self.span(path, decide)

    def trail(self, path: Path = (), decide: Decide | None = None) -> tuple[Related, ...]:
        """The places that the value passed through on its way here, nearest first."""
        notes: list[Related] = []
        written = self
        while len(notes) < _LONGEST_TRAIL and (step := written.source(path, decide)):
            written, path, message = step
            notes.append(Related(message, written.span(path, decide)))
        return tuple(note for note in notes if note.span.file.path)

    def source(self, path: Path, decide: Decide | None = None) -> tuple[Traced, Path, str] | None:
        """Where the value at a path was written before it got here, with a note that says so."""
        expr, rest = self.deepest(path, decide)
        instance = self.instance
        if instance is None:
            return None
        if isinstance(expr, GetParam) and (name := nodes.parameter_name(expr)) in instance.origins:
            inner = () if nodes.part(expr.arguments, 1) else rest
            return instance.origins[name], inner, f"`{name}` gets its value here"
        if isinstance(expr, GetAttr) and isinstance(expr.resource, Const) and expr.path:
            other, first = instance.resources.get(str(expr.resource.value)), expr.path[0]
            if other and isinstance(first, Const) and (found := other.origin(str(first.value))):
                return found, () if expr.path[1:] else rest, f"`{first.value}` is computed here"
        return None


class Precheck(NamedTuple):
    """What goes wrong, or may, when an engine validates a resource with placeholders for ids."""

    # A function that fails, and the first placeholder in the same property.
    refusal: Diagnostic | None = None
    placeholder: Span | None = None
    # Or else a property that its schema refuses: its path, and what is wrong.
    mismatch: tuple[Path, str] | None = None
    # Or else the properties that read an attribute, and are therefore no text yet.
    emptied: dict[str, Value] | None = None


class ResourceInstance:
    """A resource at one address, whether a template declares it or a group generates it.

    `resource` is its part of the program, with the final properties. `given` are those as written.
    """

    def __init__(
        self,
        resource: Resource,
        instance: Instance,
        place: Place,
        type_name: Traced,
        given: Traced,
        declared: ResourceDecl | None = None,
    ) -> None:
        self.resource = resource
        # The instance in whose template it is written, and the stack or group that holds it.
        self.instance = instance
        self.place = place
        self.type_name = type_name
        self.given = given
        # None for a group's member.
        self.declared = declared
        self.situation = place.situation
        self.resolved: ResourceType | TemplateType | None = None
        # Whether its properties were converted, and whether that found no fault in them.
        self.has_properties = False
        self.is_sound = False
        # What it holds: a nested template, whose outputs are attributes with this prefix; members.
        self.inner: Instance | None = None
        self.output_prefix = ""
        self.members: list[ResourceInstance] = []
        # Set if it holds a stack of either kind, even an empty one.
        self.holds_stack = False
        # For a resource that only stores a value: that value.
        self.stored: Traced | None = None
        self.precheck: Precheck | None = None

    def origin(self, attribute: str) -> Traced | None:
        """Where an attribute is written, if a template computes it."""
        if self.inner is None or self.resource.stack is None:
            return self.stored
        output = self.inner.template.outputs.get(attribute.removeprefix(self.output_prefix))
        return None if output is None else Traced(None, output.value, self.inner, output.span)
