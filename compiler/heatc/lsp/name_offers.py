"""The names that a function or a `depends_on` can be given, and the paths into their values."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from heatc.catalog.resource_types import ResourceType
from heatc.intrinsics.schemas import takes_kind
from heatc.ir import types
from heatc.ir.nodes import Template
from heatc.ir.values import MISSING, Value, is_secret, type_of
from heatc.lsp.links import GROUPS, REMOTE_STACK, URL_STACK
from heatc.lsp.offers import BEST, LAST, USUAL, Kind, Offer
from heatc.lsp.paths import node_at
from heatc.lsp.surroundings import Surroundings
from heatc.model.hidden import STACK_ID
from heatc.model.printer import is_masked
from heatc.passes.typecheck.references import OUTPUTS_PREFIX
from heatc.source.tree import Node

# What is known of something that a path may lead into: its value if that is open, else its type.
_Shape = tuple[Value, types.Type]


class Names:
    """`kinds` are those of id that the place takes; `within` is the resource that it lies in."""

    def __init__(
        self, around: Surroundings, kinds: Sequence[str] = (), within: object = ""
    ) -> None:
        self.around, self.kinds, self.within = around, kinds, within

    def _rank(self, type_: types.Type) -> int:
        ids = [one.kind for one in types.members(type_) if isinstance(one, types.Id)]
        if not self.kinds or not ids:
            return USUAL
        return BEST if any(takes_kind(self.kinds, kind) for kind in ids) else LAST

    def resources(self) -> Iterator[Offer]:
        for name, definition in self.around.section("resources").items():
            if name != self.within:
                written = definition.get(self.around.language.word("type"))
                detail = written.data if written and isinstance(written.data, str) else ""
                rank = self._rank(self._reference(name, definition)) if self.kinds else USUAL
                yield Offer(name, Kind.Reference, detail, rank)

    def _reference(self, name: str, definition: Node) -> types.Type:
        found = self.around.type_of(definition, name)
        if isinstance(found, Template):
            return self._outputs(name, found).get(STACK_ID, (MISSING, types.STRING))[1]
        return found.ref if found else types.ANY

    def parameters(self) -> Iterator[Offer]:
        instance = self.around.instance
        for name, declaration in self.around.section("parameters").items():
            written = declaration.get(self.around.language.word("type"))
            declared = instance and instance.template.parameters.get(name)
            rank = self._rank(types.Id(declared.kind)) if declared and declared.kind else USUAL
            detail = written.data if written and isinstance(written.data, str) else ""
            yield Offer(name, Kind.Variable, detail, rank)
        for name in instance.template.pseudo if instance else ():
            yield Offer(name, Kind.Constant, "pseudo parameter", LAST)

    def into_parameter(self, name: str, path: Sequence[str | None]) -> Iterator[Offer]:
        instance, model = self.around.instance, self.around.model
        if instance and model and name in instance.parameters:
            value = instance.parameters[name]
            if (instance.template.path, name) not in model.hidden.parameters:
                yield from self._into(_shape(value), path)

    def into_mapping(self, path: Sequence[str | None]) -> Iterator[Offer]:
        tables = self.around.section("mappings")
        if path[0] is None:
            rows = [row for table in tables.values() for _, _, row in table.entries()]
        elif table := tables.get(path[0]):
            rows = [row for key, _, row in table.entries() if path[1:] and path[1] in (key, None)]
            rows = rows if path[1:] else [table]
        else:
            rows = []
        for key in dict.fromkeys(key for row in rows if not path[2:] for key in row.keys or ()):
            yield Offer(key, Kind.Field)

    def into_resource(self, name: str, path: Sequence[str | None]) -> Iterator[Offer]:
        definition = self.around.section("resources").get(name)
        attributes = self._attributes(name, definition) if definition else {}
        if not path:
            for attribute, (_, type_) in attributes.items():
                yield Offer(attribute, Kind.Field, types.show(type_), self._rank(type_))
        elif path[0] in attributes:
            yield from self._into(attributes[path[0]], path[1:])

    def _attributes(self, name: str, definition: Node) -> dict[str, _Shape]:
        found = self.around.type_of(definition, name)
        if isinstance(found, Template):
            return self._outputs(name, found)
        if found is None:
            return {}
        own = _declared(found)
        if member := found.name in GROUPS and node_at(
            definition, ("properties", GROUPS[found.name])
        ):
            # A group hands the rest of the path to each member, and gives a list of the answers.
            inner = self._attributes("", member)
            each = (MISSING, types.Record(tuple((key, one[1]) for key, one in inner.items())))
            own |= {key: each for key in ("attributes", "outputs", "outputs_list") if key in own}
            return inner | own if found.name == "OS::Heat::ResourceGroup" else own
        if held := found.name in (URL_STACK, REMOTE_STACK) and self.around.held_by(definition):
            outputs = self._outputs(name, held)
            if found.name == URL_STACK:
                return {OUTPUTS_PREFIX + key: shape for key, shape in outputs.items()}
            own["outputs"] = MISSING, types.Record(tuple((key, types.ANY) for key in outputs))
        instance, model = self.around.instance, self.around.model
        made = instance and instance.resources.get(name)
        if instance and model and made and made.stored:
            if not is_masked(model, instance, made.stored.deepest()[0]):
                own["value"] = _shape(made.stored.value)
        return own

    def _outputs(self, resource: str, template: Template) -> dict[str, _Shape]:
        shapes: dict[str, _Shape] = dict.fromkeys(template.outputs, (MISSING, types.ANY))
        if model := self.around.model:
            made = self.around.instance and self.around.instance.resources.get(resource)
            inners = (one for one in model.instances if one.template.path == template.path)
            if inner := (made and made.inner) or next(inners, None):
                for name, output in inner.template.outputs.items():
                    fact = model.fact(inner, output.value)
                    if name in shapes and fact and not is_masked(model, inner, output.value):
                        shapes[name] = _shape(fact.value)
        return shapes

    def _into(self, shape: _Shape, path: Sequence[str | None]) -> Iterator[Offer]:
        for step in path:
            members = _members(shape)
            if step in members:
                shape = members[step]
            elif isinstance(shape[0], list) and shape[0]:
                shape = _shape(shape[0][0])
            else:
                inner = (types.item_type(shape[1]), types.value_type(shape[1]))
                shape = MISSING, types.union(inner)
        for key, (_, type_) in _members(shape).items():
            yield Offer(key, Kind.Field, types.show(type_), self._rank(type_))
        if "list" in types.shapes(shape[1]):
            yield Offer(0, Kind.Value, types.show(types.item_type(shape[1])))


def _declared(found: ResourceType) -> dict[str, _Shape]:
    return {name: (MISSING, found.attribute(name) or types.ANY) for name in found.attribute_names}


def _shape(value: Value) -> _Shape:
    """The keys of a secret map are a part of the secret."""
    is_whole_secret = is_secret(value) and not isinstance(value, (list, dict))
    return (MISSING, types.ANY) if is_whole_secret else (value, type_of(value))


def _members(shape: _Shape) -> dict[str, _Shape]:
    value, type_ = shape
    if isinstance(value, dict):
        return {key: _shape(member) for key, member in value.items()}
    records = (one for one in types.members(type_) if isinstance(one, types.Record))
    return {key: (MISSING, field) for one in records for key, field in one.fields}
