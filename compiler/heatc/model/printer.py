"""The model as text, for `heatc compile --emit typed`. It holds no secret; see docs/ir.md."""

from __future__ import annotations

import json
from typing import assert_never

from heatc.diagnostics.wording import MASK, printable, relative
from heatc.ir import nodes, types
from heatc.ir.nodes import Const, Expr, Parameter
from heatc.ir.values import OMIT, Unknown, Value, is_secret, type_of
from heatc.model.model import Fact, Model
from heatc.model.records import Instance, ResourceInstance
from heatc.model.situation import Guard, labels_of

# A value is repeated by each function that it passes through, so a long one is cut.
_LONGEST_VALUE = 72
_UNKNOWN = "?"


def print_model(model: Model, folder: str) -> str:
    """The model must have been made with `evaluate_everything`. Paths are given from `folder`."""
    printer = _Printer(model, folder)
    printer.lines += [f"target {model.target}", ""]
    printer.instance(model.root, 0)
    return "".join(f"{printable(line)}\n" for line in printer.lines)


def is_masked(model: Model, instance: Instance, expr: Expr) -> bool:
    """Whether an expression's value must not be shown, although it may not be marked as secret."""
    return _Printer(model, "").expr(instance, expr, "", 0, ())


def typed_value(value: Value, *, masked: bool, room: int) -> str:
    """`type = value`, with the value cut at about `room` characters."""
    return _typed(type_of(value), value, masked, room)


class _Printer:
    def __init__(self, model: Model, folder: str) -> None:
        self.model = model
        self.folder = folder
        self.lines: list[str] = []

    def line(self, depth: int, text: str) -> None:
        self.lines.append("  " * depth + text)

    def instance(self, instance: Instance, depth: int) -> None:
        template, hidden = instance.template, self.model.hidden
        guards = instance.place.situation.guards
        self.line(depth, f"template {relative(template.path, self.folder)} {{")
        for name, value in instance.parameters.items():
            masked = (template.path, name) in hidden.parameters
            self.line(depth + 1, f"parameter {name}: {_typed(type_of(value), value, masked)}")
        for name, expr in template.conditions.items():
            self.expr(instance, expr, f"condition {name} = ", depth + 1, guards)
        for assertion in template.assertions:
            self.line(depth + 1, f"assertion {assertion.rule} {{")
            self.parts(
                instance, {"when": assertion.condition, "holds": assertion.claim}, depth + 2, guards
            )
            self.line(depth + 1, "}")
        for name in template.resources:
            if name in instance.resources:
                self.resource(instance.resources[name], depth + 1)
        for name, output in template.outputs.items():
            self.line(depth + 1, f"output {name} {{")
            parts = {"when": output.condition, "value": output.value, "export": output.export}
            self.parts(instance, parts, depth + 2, guards)
            self.line(depth + 1, "}")
        self.line(depth, "}")

    def resource(self, record: ResourceInstance, depth: int) -> None:
        resource, declared, instance = record.resource, record.declared, record.instance
        type_name = resource.type or _shown(record.type_name.value)
        head = f"{'member' if declared is None else 'resource'} {resource.name}: {type_name}"
        self.line(depth, f"{head}{' switched off' * (resource.when is False)} {{")
        if declared is not None:
            guards = record.place.situation.guards
            self.parts(instance, {"when": declared.condition}, depth + 1, guards)
            for name in declared.depends_on:
                self.line(depth + 1, f"depends_on {name.value}")
            parts: dict[str, Expr | None] = {"properties": declared.properties}
            if declared.properties is not None and (named := _entries(declared.properties)):
                parts = {f".{name}": expr for name, expr in named.items()}
            parts |= {"metadata": declared.metadata, "external_id": declared.external_id}
            parts |= {f"policy {name}": expr for name, expr in declared.policies.items()}
            self.parts(instance, parts, depth + 1, guards)
        for member in record.members:
            self.resource(member, depth + 1)
        if record.inner is not None:
            self.instance(record.inner, depth + 1)
        self.line(depth, "}")

    def parts(
        self,
        instance: Instance,
        parts: dict[str, Expr | None],
        depth: int,
        guards: tuple[Guard, ...],
    ) -> None:
        for name, expr in parts.items():
            if expr is not None:
                self.expr(instance, expr, f"{name} = ", depth, guards)

    def expr(
        self,
        instance: Instance,
        expr: Expr,
        lead: str,
        depth: int,
        outer: tuple[Guard, ...],
        is_setting: bool = False,
    ) -> bool:
        """Print a node with those below it, and say whether its value had to be masked."""
        hidden = self.model.hidden
        if isinstance(expr, Const):
            # A constant at its function's own place is a setting of the operation.
            masked = not is_setting and hidden.is_within(expr.span)
            self.line(depth, lead + (MASK if masked else _shown(expr.value)))
            return masked
        fact = self.model.fact(instance, expr)
        position, (name, children) = len(self.lines), _node(expr)
        self.line(depth, "")
        guards = outer if fact is None else fact.guards
        below = [
            self.expr(instance, child, key, depth + 1, guards, child.span is expr.span)
            for key, child in children
        ]
        masked = any(below) or id(expr) in hidden.functions
        if fact is not None and isinstance(fact.refers_to, Parameter):
            masked = masked or (instance.template.path, fact.refers_to.name) in hidden.parameters
        said = f"{name}: not evaluated" if fact is None else _described(name, fact, outer, masked)
        self.lines[position] += lead + said
        return masked


def _entries(expr: Expr) -> dict[str, Expr]:
    """The members of a map that is written out."""
    keys = expr.keys if isinstance(expr, nodes.MapExpr) else ()
    if isinstance(expr, Const) and isinstance(expr.value, dict):
        keys = tuple(expr.value)
    return {key: member for key in keys if (member := nodes.part(expr, key)) is not None}


def _node(expr: Expr) -> tuple[str, list[tuple[str, Expr]]]:
    """What a node is called; and the nodes below it, each with the words that lead to it."""
    children = [("", child) for child in nodes.children(expr)]
    match expr:
        case nodes.MapExpr(keys=keys, values=values):
            return "map", [(f"{key}: ", value) for key, value in zip(keys, values, strict=True)]
        case nodes.ListExpr():
            return "list", children
        case nodes.Call(op=op):
            return str(op), children
        case nodes.If(condition=condition, then=then, otherwise=otherwise):
            return "if", [("", condition), ("then ", then), ("else ", otherwise)]
        case nodes.GetParam():
            return _reference("get_param", children)
        case nodes.GetResource():
            return _reference("get_resource", children)
        case nodes.GetAttr():
            return _reference("get_attr", children)
        case nodes.Truth():
            return _reference("condition", children)
        case nodes.Pseudo(name=name):
            return f"stack({name})", []
        case nodes.Facade(name=name):
            return f"facade({name})", []
        case nodes.GetFile():
            return "get_file", []
        case nodes.Invalid():
            return "invalid", []
        case Const():
            return "constant", []
        case _:
            assert_never(expr)


def _reference(name: str, children: list[tuple[str, Expr]]) -> tuple[str, list[tuple[str, Expr]]]:
    """Names that are written out go on the node's own line."""
    steps: list[Value] = []
    for _, child in children:
        if not isinstance(child, Const):
            return name, children
        steps += child.value if isinstance(child.value, list) else [child.value]
    return f"{name}({', '.join(one if isinstance(one, str) else _shown(one) for one in steps)})", []


def _described(name: str, fact: Fact, outer: tuple[Guard, ...], masked: bool) -> str:
    text = f"{name}: {_typed(fact.type, fact.value, masked)}"
    if isinstance(fact.refers_to, ResourceInstance):
        text += f"  -> {fact.refers_to.resource.address}"
    known = {guard.label for guard in outer}
    if labels := labels_of(guard for guard in fact.guards if guard.label not in known):
        text += f"  [when {' and '.join(labels)}]"
    return text


def _typed(type_: types.Type, value: Value, masked: bool, room: int = _LONGEST_VALUE) -> str:
    # A map's type lists its keys, which may be a part of the secret.
    shown = types.show(type_of(value, 0) if masked and type(value) is not Unknown else type_)
    return f"{shown} = {MASK if masked else _shown(value, room)}"


def _shown(value: Value, room: int = _LONGEST_VALUE) -> str:
    if type(value) is Unknown:
        return MASK if is_secret(value) else _UNKNOWN
    if value is OMIT:
        return "omit"
    if not isinstance(value, (list, dict)):
        text = json.dumps(
            value[: room + 1] if isinstance(value, str) else value, ensure_ascii=False
        )
        return text if len(text) <= max(room, 8) else f"{text[: max(room, 8)]}…"
    members: list[str] = []
    for key, member in value.items() if isinstance(value, dict) else ((None, one) for one in value):
        left = room - sum(len(one) + 2 for one in members) - 2
        if left <= 0:
            members.append("…")
            break
        lead = "" if key is None else f"{key}: "
        members.append(lead + _shown(member, left - len(lead)))
    return ("{{{}}}" if isinstance(value, dict) else "[{}]").format(", ".join(members))
