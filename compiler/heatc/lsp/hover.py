"""Hover: what the model knows of an expression or a declaration, and the catalog of a property."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from lsprotocol import types as lsp

from heatc.catalog.describing import notes_on, type_text
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import MASK, counted, listing, printable, quote
from heatc.ir import nodes, types
from heatc.ir.nodes import Expr, Template
from heatc.ir.values import Path, Value
from heatc.lsp.language import Language, language_of
from heatc.lsp.paths import Spot, node_at, spots
from heatc.lsp.source import Source
from heatc.lsp.surroundings import Expected, Surroundings, instances_of, parameter_schema
from heatc.lsp.text import touches
from heatc.model.model import Model
from heatc.model.printer import is_masked, typed_value
from heatc.model.records import Instance, ResourceInstance
from heatc.model.situation import labels_of
from heatc.pipeline import engine_for
from heatc.project.documents import Documents

_LONGEST_VALUE = 400
_MOST_VALUES = 4
# A shorter text that flows into a secret, such as a delimiter, is found in too many other values.
_SHORTEST_SECRET = 4
_MARKDOWN = re.compile(r"[\\`*_{}\[\]<>()#+!|~&:.-]")
_EFFECTS = {
    "none": "A change has no effect",
    "in_place": "A change updates the resource in place",
    "may_replace": "A change may replace the resource",
    "replace": "A change replaces the resource",
    "immutable": "It cannot be changed",
}

# For one instance: a value, whether it must be masked, and what else there is to say of it.
_Reading = tuple[Value, bool, str]


def hover(source: Source, params: lsp.HoverParams) -> lsp.Hover | None:
    language = language_of(source.root, source.project.is_environment(source.path))
    place = source.text.place(params.position)
    near = [spot for spot in spots(source.root) if touches(spot.node, place)]
    if language is None or not near:
        return None
    hoverer = _Hoverer(source, language)
    paragraphs = [one for one in hoverer.on_key(near[0]) if one] if near[0].is_key else []
    span: Span = near[0].node
    if not paragraphs and not near[0].is_key and str(near[0].path[-1]).lower() == "type":
        paragraphs = list(hoverer.on_type(near[0]))
    if not paragraphs and (found := hoverer.function_at(place)):
        span, paragraphs = found, [hoverer.facts_at(found)]
    if not any(paragraphs):
        return None
    contents = lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(paragraphs))
    return lsp.Hover(contents, source.text.range(span))


def _block(*lines: str) -> str:
    text = "\n".join(map(printable, lines))
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}\n{text}\n{fence}" if lines else ""


def _words(text: str) -> str:
    """Somebody's own text, which must not become links or pictures."""
    return _MARKDOWN.sub(r"\\\g<0>", printable(" ".join(text.split())))


def _extent(span: Span) -> tuple[int, int, int, int]:
    return span.line, span.column, span.end_line, span.end_column


class _Hoverer:
    def __init__(self, source: Source, language: Language) -> None:
        self.source, self.language = source, language
        models = source.project.models(source.path)
        self.around = Surroundings(source, source.root, language, next(iter(models), None))
        self.uses = [(model, one) for model in models for one in instances_of(source, model)]

    # Expressions

    def functions_in(self, instance: Instance) -> Iterator[Expr]:
        """Outer ones first. A function that is translated to several has them all at its place."""
        file = instance.template.span.file
        for whole in instance.template.expressions():
            yield from (expr for expr in nodes.walk(whole) if expr.span.file is file)

    def function_at(self, place: tuple[int, int]) -> Span | None:
        for _, instance in self.uses[:1]:
            plain = (nodes.ListExpr, nodes.MapExpr)
            around = [
                expr.span
                for expr in self.functions_in(instance)
                if not isinstance(expr, plain) and touches(expr.span, place)
            ]
            return max(
                around, key=lambda s: (s.line, s.column, -s.end_line, -s.end_column), default=None
            )
        return None

    def facts_at(self, span: Span) -> str:
        written: dict[Template, Expr | None] = {}

        def read(model: Model, instance: Instance) -> _Reading | None:
            if instance.template not in written:
                same = (e for e in self.functions_in(instance) if _extent(e.span) == _extent(span))
                written[instance.template] = next(same, None)
            expr = written[instance.template]
            return None if expr is None else _reading(model, instance, expr)

        return self.values(read)

    def values(self, read: Callable[[Model, Instance], _Reading | None]) -> str:
        """One line for each different value that the file's instances give."""
        readings = [(one, found) for model, one in self.uses if (found := read(model, one))]
        # What one stack hides must not be learnt from another.
        is_hidden = any(masked for _, (_, masked, _) in readings)
        secrets = self.secrets() if readings else set()
        places: dict[str, list[str]] = defaultdict(list)
        for instance, (value, _, remark) in readings:
            masked = is_hidden or _holds_any(value, secrets, set())
            text = typed_value(value, masked=masked, room=_LONGEST_VALUE) + remark
            places[text].append(instance.place.address)
        lines = []
        for text, addresses in list(places.items())[:_MOST_VALUES]:
            inside = list(dict.fromkeys(filter(None, addresses)))
            lines.append(
                f"{text}  in {listing(inside, most=2).replace('`', '')}" if inside else text
            )
        if len(places) > _MOST_VALUES:
            lines.append(f"and {counted(len(places) - _MOST_VALUES, 'more value')}")
        return _block(*lines)

    def secrets(self) -> set[str]:
        """The literals that reach a hidden parameter in any stack that was checked."""
        project = self.source.project
        documents = Documents(project.files)
        texts = (text for span in project.hidden for text in documents.spellings_at(span))
        return {text for text in texts if len(text) >= _SHORTEST_SECRET}

    # Declarations

    def on_key(self, spot: Spot) -> Iterator[str]:
        word, path = self.language.word, spot.path
        match path:
            case ("parameters" | "parameter_defaults" as section, str(name)) if (
                self.language.is_environment
            ):
                if declared := self.around.settings(section).get(name):
                    yield from self.on_parameter(declared)
            case (section, str(name)) if section == word("parameters"):
                yield self.values(lambda model, one: _parameter(model, one, name))
            case (section, str(name)) if section == word("conditions"):
                yield self.declared(lambda template: template.conditions.get(name))
            case (section, str(name)) if section == word("outputs"):
                yield self.declared(lambda t: t.outputs[name].value if name in t.outputs else None)
            case (section, str(name)) if section == word("resources"):
                yield from _on_type(self.around.type_of(node_at(self.around.root, path), name))
            case (section, str(name), _, _, *_) if section == word("resources"):
                expected = self.around.expected(path)
                if expected.schema and expected.steps[-1:] == path[-1:]:
                    yield from self.on_property(expected)

    def declared(self, find: Callable[[Template], Expr | None]) -> str:
        def read(model: Model, instance: Instance) -> _Reading | None:
            expr = find(instance.template)
            return None if expr is None else _reading(model, instance, expr)

        return self.values(read)

    def on_type(self, spot: Spot) -> Iterator[str]:
        if spot.path[0] == self.language.word("resources") and len(spot.path) > 2:
            yield from _on_type(self.around.type_of(spot.holders[-1], str(spot.path[1])))

    def on_property(self, expected: Expected) -> Iterator[str]:
        schema, owner, steps = expected
        if isinstance(owner, Template):
            yield from self.on_parameter(owner.parameters[str(steps[0])])
        elif schema and owner:
            notes = notes_on(schema, with_update=False)
            yield _block(f"{steps[-1]}: {type_text(schema)}", *notes)
            yield _on_change(engine_for(self.around.target).update_rules(owner), steps)

    def on_parameter(self, declared: nodes.Parameter) -> Iterator[str]:
        schema, file = parameter_schema(declared), declared.span.file
        notes = list(notes_on(schema))
        if default := declared.default:
            hidden = (*self.source.project.hidden, *file.masked)
            masked = declared.hidden or _holds_any(default.value, self.secrets(), set())
            masked = masked or any(
                one.file.path == file.path and (default.span.holds(one) or one.holds(default.span))
                for one in hidden
            )
            notes.insert(0, f"default {MASK if masked else quote(default.value)}")
        yield _block(f"{declared.name}: {type_text(schema)}", *notes)
        yield f"A parameter of {_words(self.source.project.label(file.path))}."
        if declared.immutable:
            yield f"{_EFFECTS['immutable']}."


def _reading(model: Model, instance: Instance, expr: Expr) -> _Reading | None:
    if (fact := model.fact(instance, expr)) is None:
        return None
    remark = ""
    if isinstance(fact.refers_to, ResourceInstance):
        remark += f"  -> {fact.refers_to.resource.address}"
    outer = {guard.label for guard in instance.place.situation.guards}
    if labels := labels_of(guard for guard in fact.guards if guard.label not in outer):
        remark += f"  [when {' and '.join(labels)}]"
    return fact.value, is_masked(model, instance, expr), remark


def _parameter(model: Model, instance: Instance, name: str) -> _Reading | None:
    if name not in instance.parameters:
        return None
    return instance.parameters[name], (instance.template.path, name) in model.hidden.parameters, ""


def _holds_any(value: Value, secrets: set[str], seen: set[int]) -> bool:
    if not secrets or id(value) in seen:
        return False
    seen.add(id(value))
    if isinstance(value, (list, dict)):
        members = value.values() if isinstance(value, dict) else value
        return any(_holds_any(member, secrets, seen) for member in members)
    return isinstance(value, (str, int)) and any(secret in str(value) for secret in secrets)


def _on_type(found: ResourceType | Template | None) -> Iterator[str]:
    if isinstance(found, Template):
        yield _block(
            os.path.basename(found.path),
            f"parameters: {', '.join(found.parameters) or 'none'}",
            f"outputs: {', '.join(found.outputs) or 'none'}",
        )
    elif found is not None:
        fields = found.properties.get("fields", {})
        required = [name for name, field in fields.items() if field.get("required")]
        status = "retired" if found.facts.get("retired") else found.facts.get("status")
        yield _block(
            f"{found.name} ({status})" if status else found.name,
            f"reference: {types.show(found.ref)}",
            f"required: {', '.join(required) or 'nothing'}",
            f"attributes: {', '.join(found.attribute_names) or 'none'}",
        )


def _on_change(entry: Mapping[str, Any], steps: Path) -> str:
    """`entry` is the type's in a plan; see docs/resource-types.md."""
    effect = entry.get("on_change", {}).get(steps[0], entry.get("on_other_change", "may_replace"))
    order, here, remarks = list(_EFFECTS), ["properties", *steps], []
    for rule in entry.get("rules", ()):
        changed: Sequence[list[str]] = rule.get("changed", [here])
        if rule["effect"] == "none" or order.index(rule["effect"]) > order.index(effect):
            above = any(here[: len(path)] == path for path in changed)
            below = any(path[: len(here)] == here for path in changed)
            if above and rule.keys() <= {"effect", "changed"}:
                effect = rule["effect"]
            elif above and "when" in rule:
                when = (f"`{one['path'][-1]}` is `{quote(one['is'])}`" for one in rule["when"])
                remarks.append(f"{_EFFECTS[rule['effect']]} if {' and '.join(when)}.")
            elif above or below:
                remarks.append("Some changes inside it may replace the resource.")
    return " ".join([f"{_EFFECTS[effect]}.", *dict.fromkeys(remarks)])
