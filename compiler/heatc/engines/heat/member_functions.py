"""Data in a group member's properties that Heat takes for a function.

Heat writes the members into a template of its own, and parses that. So whatever in their properties
has the form of one of that template's functions is run there.
"""

from __future__ import annotations

import json

from heatc.intrinsics import logic
from heatc.ir.identity import parts
from heatc.ir.values import OPEN, Unknown, Value, is_known
from heatc.model.records import Place, Traced
from heatc.passes.typecheck.context import Context, Scope
from heatc.passes.typecheck.evaluator import Evaluator

_VERSION = "2015-04-30"
_CONTAINERS = OPEN | {list, dict}


def reparsed(context: Context, properties: Traced, place: Place, plain: dict[int, Value]) -> Traced:
    """`plain` remembers, by id, the lists and maps that hold no function. Members share most."""
    if type(properties.value) not in _CONTAINERS:
        return properties
    value = _Reparser(context, properties, place, plain).value(properties.value, whole=True)
    return properties if value is properties.value else properties.holding(value)


class _Reparser:
    def __init__(
        self, context: Context, written: Traced, place: Place, plain: dict[int, Value]
    ) -> None:
        self.context = context
        self.written = written
        self.place = place
        self.functions = context.session.loader.function_names(_VERSION)
        self.plain = plain

    def value(self, value: Value, *, whole: bool = False) -> Value:
        if id(value) in self.plain:
            return value
        if type(value) is Unknown:
            inner = logic.members_of(value)
            changed = value if inner is value else self.value(inner, whole=True)
            return value if changed is inner else changed
        if isinstance(value, dict) and len(value) == 1 and not whole:
            if next(iter(value)) in self.functions:
                return self.run(value)
        members = list(parts(value))
        made = [self.value(one) if type(one) in _CONTAINERS else one for one in members]
        if all(new is old for new, old in zip(made, members, strict=True)):
            self.plain[id(value)] = value
            return value
        if isinstance(value, dict):
            return logic.build_map(dict(zip(value, made, strict=True)))
        return logic.build_list(made)

    def run(self, call: dict[str, Value]) -> Value:
        context, span = self.context, self.written.span()
        if not is_known(call):
            message = f"Heat will run this data as `{next(iter(call))}`, on values not known yet"
            return context.cannot_plan(
                span, message, f"use `heat_template_version: {_VERSION}` or later"
            )
        text = json.dumps({"heat_template_version": _VERSION, "outputs": {"": {"value": call}}})
        template = context.session.loader.inline(text, span)
        if template.broken:
            return context.fail(template.diagnostics[0])
        evaluator = Evaluator(Scope(context.session, template, self.place), context.owner)
        evaluator.failures = context.failures
        return evaluator.present(template.outputs[""].value)
