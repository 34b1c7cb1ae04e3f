"""The folded IR as text, in the grammar of `grammar/ir.lark`. No secret is ever in it."""

from __future__ import annotations

import json
import re

from heatc.diagnostics.wording import MASK
from heatc.ir import types
from heatc.ir.identity import Identities
from heatc.ir.operations import Op
from heatc.ir.program import Program, Resource, Stack, values_in
from heatc.ir.values import OMIT, Container, Unknown, Value

_WIDTH = 100
_WORTH_SHARING = 60
_NAME = re.compile(r"[A-Za-z0-9_*][A-Za-z0-9_-]*")
_TYPE_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_:./-]*")
_NOT_IN_VARIABLES = re.compile(r"[^A-Za-z0-9_./*-]")
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def print_program(program: Program) -> str:
    printer = _Printer(program)
    printer.line(0, f"target {program.target}")
    printer.gap()
    for one in program.inputs:
        head = f"input {_name(one.name)} from {one.source}{' secret' * one.secret} "
        printer.statement(0, head, one.schema)
    for check in program.checks:
        printer.statement(0, "check ", check)
    printer.stack(program.root, 0)
    printer.gap()
    for name, output in program.outputs.items():
        more = {"when": output.when is not True, "export": output.export is not None}
        tail = "".join(
            f" {key} {printer.text(getattr(output, key), 0, 0)}" for key in more if more[key]
        )
        printer.statement(0, f"output {_name(name)} = ", output.value, tail)
    return "\n".join(printer.lines).rstrip("\n") + "\n"


def _quoted(text: str) -> str:
    return _UNSAFE.sub(
        lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False)
    )


def _name(text: str, bare: re.Pattern[str] = _NAME) -> str:
    return text if bare.fullmatch(text) else _quoted(text)


class _Printer:
    def __init__(self, program: Program) -> None:
        self.lines: list[str] = []
        self.identities = Identities()
        self.uses = self.identities.uses(values_in(program))
        self.variables: dict[int, str] = {}
        self.taken: set[str] = set()
        self.numbered = 0

    def line(self, depth: int, text: str) -> None:
        self.lines.append("  " * depth + text)

    def gap(self) -> None:
        if self.lines[-1] and not self.lines[-1].endswith("{"):
            self.lines.append("")

    def statement(self, depth: int, head: str, value: Value, tail: str = "") -> None:
        text = self.text(value, depth, depth, len(head))
        self.line(depth, head + text + tail)

    def stack(self, stack: Stack, depth: int) -> None:
        if stack.members is not None:
            self.statement(depth, "members ", stack.members)
        for name, value in stack.immutable.items():
            self.statement(depth, f"immutable {_name(name)} = ", value)
        for resource in stack.resources:
            self.gap()
            kind = "resource" if resource.stack is None else "stack"
            self.line(
                depth, f"{kind} {_name(resource.name)}: {_name(resource.type, _TYPE_NAME)} {{"
            )
            self.resource(resource, depth + 1)
            self.line(depth, "}")

    def resource(self, resource: Resource, depth: int) -> None:
        if resource.when is not True:
            self.statement(depth, "when ", resource.when)
        for edge in resource.edges:
            guard = "" if edge.when is True else f" if {self.text(edge.when, depth, depth)}"
            self.line(depth, f"after {_name(edge.target)} ({edge.why}{guard})")
        if isinstance(resource.properties, dict):
            for name, value in resource.properties.items():
                self.statement(depth, f".{_name(name)} = ", value)
        else:
            self.statement(depth, "properties ", resource.properties)
        for word, value in (("metadata", resource.metadata), ("external_id", resource.external_id)):
            if value is not None:
                self.statement(depth, f"{word} ", value)
        for name, value in resource.policies.items():
            self.statement(depth, f"policy {name} = ", value)
        for check in resource.checks:
            self.statement(depth, "check ", check)
        if resource.stack is not None:
            self.stack(resource.stack, depth)

    def text(self, value: Value, depth: int, indent: int, used: int = 0) -> str:
        """The value's text. The variables that it needs are first defined at `depth`."""
        if not isinstance(value, (Unknown, list, dict, str)):
            return "omit" if value is OMIT else json.dumps(value)
        number = self.identities.of(value)
        if number in self.variables:
            return self.variables[number]
        if isinstance(value, Unknown):
            self.variables[number] = self.define(value, depth)
            return self.variables[number]
        text = self.literal(value, depth, indent, used)
        if self.uses[number] > 1 and len(text) > _WORTH_SHARING:
            name = self.variables[number] = self.fresh("")
            self.line(depth, f"{name} = " + text.replace("\n" + "  " * indent, "\n" + "  " * depth))
            return name
        return text

    def literal(self, value: str | Container, depth: int, indent: int, used: int) -> str:
        if isinstance(value, str):
            lines = re.findall(r"[^\n]*\n|[^\n]+", value) or [""]
            return (" +\n" + "  " * (indent + 1)).join(map(_quoted, lines))
        if isinstance(value, list):
            return _bracketed(
                "[]", [self.text(item, depth, indent + 1) for item in value], indent, used
            )
        heads = {key: f"{_name(key)}: " for key in value}
        entries = [
            head + self.text(value[key], depth, indent + 1, len(head))
            for key, head in heads.items()
        ]
        return _bracketed("{}", entries, indent, used)

    def define(self, unknown: Unknown, depth: int) -> str:
        args = unknown.args
        if unknown.op is Op.SECRET and not all(
            type(arg) is Unknown and arg.op in (Op.REF, Op.ATTR) for arg in args
        ):
            args = (MASK,)
        texts = [self.text(arg, depth, depth + 1) for arg in args]
        leaf = unknown.op in (Op.INPUT, Op.REF, Op.ATTR, Op.STACK)
        name = self.fresh(".".join(filter(None, args)) if leaf else "")
        head = f"{name}: {types.show(unknown.type)}{' secret' * unknown.secret} = {unknown.op}"
        self.line(depth, head + _bracketed("()", texts, depth, 0 if leaf else len(head)))
        return name

    def fresh(self, hint: str) -> str:
        name = f"%{_NOT_IN_VARIABLES.sub('_', hint)}"
        if not hint or hint.isdigit() or name in self.taken:
            self.numbered += 1
            name += f"{'#' if hint else ''}{self.numbered}"
        self.taken.add(name)
        return name


def _bracketed(brackets: str, parts: list[str], indent: int, used: int) -> str:
    flat = ", ".join(parts)
    if not parts or ("\n" not in flat and 2 * indent + used + len(flat) + 2 <= _WIDTH):
        return brackets[0] + flat + brackets[1]
    margin = "\n" + "  " * indent
    return brackets[0] + "".join(f"{margin}  {part}," for part in parts) + margin + brackets[1]
