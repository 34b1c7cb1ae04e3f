"""Making one resource depend on another."""

from __future__ import annotations

from heatc.diagnostics.span import Span
from heatc.fixes.edits import Draft, Edit, insertion
from heatc.fixes.layout import Layout
from heatc.source.tree import Node

# The section of resources, a resource's type and its dependencies, in each language.
_WORDS = (("resources", "type", "depends_on"), ("Resources", "Type", "DependsOn"))


def waiting(layout: Layout, span: Span, name: str, other: str) -> Draft | None:
    """`span` is the place of the resource's name, or lies within the resource."""
    for section, type_key, key in _WORDS:
        resources = layout.document.root.get(section)
        if resources is None or (resource := resources.get(name)) is None:
            continue
        if not (resources.keys[name].holds(span) or resource.holds(span)):
            return None
        if resources.key(other) is None or resource.key(type_key) is None:
            return None
        title = f"Make `{name}` depend on `{other}`"
        given = resource.get(key)
        if given is None:
            edit = _new_entry(layout, resource, type_key, key, other)
            return Draft(title, [edit], resource, lambda data: {**data, key: other})  # noqa: B023
        if isinstance(given.data, str):
            added = f", {layout.spelt(other, given)}]"
            edits = [insertion(layout.start(given), "["), insertion(layout.end(given), added)]
            return Draft(title, edits, given, lambda data: [data, other])
        if isinstance(given.data, list):
            edit = _new_item(layout, given, other, resource.members[type_key])
            return Draft(title, [edit], given, lambda data: [*data, other])
    return None


def _new_entry(layout: Layout, resource: Node, type_key: str, key: str, other: str) -> Edit:
    """After the type, if that is a short value of the resource's own; or else before all."""
    model, value = resource.keys[type_key], resource.members[type_key]
    colon = layout.text[layout.end(model) : layout.start(value)]
    is_short = value.end_line == model.line and colon.strip() == ":" and resource.holds(model)
    text = layout.spelt(key, model) + (colon if is_short else ": ") + layout.spelt(other, value)
    if is_short:
        return _after(layout, resource, model, value, text)
    if layout.is_bracketed(resource):
        return insertion(layout.body_start(resource) + 1, f"{text}, ")
    first = layout.body_start(resource)
    indent = " " * len(layout.before(first))
    return insertion(first, f"{text}{layout.newline(first)}{indent}")


def _new_item(layout: Layout, given: Node, other: str, model: Node) -> Edit:
    if not given.members:
        return insertion(layout.body_start(given) + 1, layout.spelt(other, model))
    last = given.members[-1]
    return _after(layout, given, last, last, layout.spelt(other, last))


def _after(layout: Layout, holder: Node, first: Node, last: Node, text: str) -> Edit:
    """A further member of a list or a map, after the one that is written from `first` to `last`."""
    lead, end = layout.before(layout.start(first)), layout.end(last)
    if not layout.is_bracketed(holder):
        return insertion(layout.line_end(end), f"{layout.newline(end)}{lead}{text}")
    if lead.strip():
        return insertion(end, f", {text}")
    # Before a comma that is there, a new line would take the old one's comment with it.
    if layout.text[end : layout.line_end(end)].lstrip().startswith((", #", ",  #")):
        return insertion(layout.line_end(end), f"{layout.newline(end)}{lead}{text},")
    return insertion(end, f",{layout.newline(end)}{lead}{text}")
