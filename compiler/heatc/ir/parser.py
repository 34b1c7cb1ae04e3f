"""Reads the text that `heatc.ir.printer` writes, so that passes can be tested on text."""

from __future__ import annotations

import builtins
import json
from typing import Any

import lark

from heatc.ir import grammars
from heatc.ir.operations import Op
from heatc.ir.program import Edge, Input, Output, Program, Resource, Stack, address_in
from heatc.ir.type_parser import TypeBuilder
from heatc.ir.values import OMIT, Unknown, Value, make_list, make_map
from heatc.ir.verifier import verify

# A statement's word, and what it says.
_Fact = tuple[str, Any]
_DEEPEST = 250


class IRError(Exception):
    """Text that is not a sound program."""


def parse_program(text: str) -> Program:
    try:
        tree = grammars.parser("types", "ir", start="program").parse(text)
        _check_depth(tree)
        program: Program = _Builder().transform(tree)
    except lark.UnexpectedInput as problem:
        raise IRError(f"line {problem.line}, column {problem.column}: unexpected text") from None
    except lark.exceptions.VisitError as problem:
        if isinstance(problem.orig_exc, ValueError):
            raise IRError(str(problem.orig_exc)) from None
        raise
    if faults := verify(program):
        raise IRError(faults[0])
    return program


def _check_depth(tree: lark.Tree[lark.Token]) -> None:
    level = [tree]
    for _ in range(_DEEPEST):
        level = [child for one in level for child in one.children if isinstance(child, lark.Tree)]
    if level:
        raise IRError("the text is nested too deeply")


def _fact(word: str) -> Any:
    return lambda self, parts: (word, parts[0] if len(parts) == 1 else tuple(parts))


class _Builder(TypeBuilder):
    """lark builds from the leaves up and from left to right, so a variable is defined when used."""

    when, export, check = _fact("when"), _fact("export"), _fact("checks")
    property, properties, policy = _fact("property"), _fact("properties"), _fact("policy")
    metadata, external_id = _fact("metadata"), _fact("external_id")
    members, immutable = _fact("members"), _fact("immutable")

    def __init__(self) -> None:
        super().__init__()
        self.variables: dict[str, Value] = {}

    def name(self, parts: builtins.list[lark.Token]) -> str:
        return json.loads(parts[0]) if parts[0].startswith('"') else str(parts[0])

    type_name = name

    def text(self, parts: builtins.list[lark.Token]) -> str:
        return "".join(map(json.loads, parts))

    def scalar(self, parts: builtins.list[lark.Token]) -> Value:
        return json.loads(parts[0])

    def omit(self, parts: object) -> Value:
        return OMIT

    def list(self, items: builtins.list[Value]) -> Value:
        return make_list(items)

    def entry(self, parts: builtins.list[Value]) -> tuple[Value, ...]:
        return tuple(parts)

    def map(self, entries: builtins.list[tuple[str, Value]]) -> Value:
        return make_map(dict(entries))

    def variable(self, parts: builtins.list[lark.Token]) -> Value:
        if parts[0] not in self.variables:
            raise ValueError(f"line {parts[0].line}: `{parts[0]}` is not defined above")
        return self.variables[parts[0]]

    def shared(self, parts: builtins.list[Any]) -> _Fact:
        self.variables[parts[0]] = parts[1]
        return "let", None

    def unknown(self, parts: builtins.list[Any]) -> _Fact:
        name, type_, secret, op, *args = parts
        return self.shared(
            [name, Unknown(Op(str(op)), tuple(args), type_, secret=secret is not None)]
        )

    def edge(self, parts: builtins.list[Any]) -> _Fact:
        target, why, when = parts
        return "edges", Edge(target, why, True if when is None else when)

    def input(self, parts: builtins.list[Any]) -> _Fact:
        name, source, secret, schema = parts
        return "inputs", Input(name, source, schema, secret is not None)

    def output(self, parts: builtins.list[Any]) -> _Fact:
        name, value, *more = parts
        return "output", (name, Output(value, **dict(filter(None, more))))

    def resource(self, parts: builtins.list[Any]) -> _Fact:
        name, type_name, *facts = parts
        resource = Resource(
            name, name, type_name, properties=make_map(dict(_all(facts, "property")))
        )
        resource.policies = dict(_all(facts, "policy"))
        resource.edges, resource.checks = _all(facts, "edges"), _all(facts, "checks")
        for word, value in facts:
            if word in ("when", "properties", "metadata", "external_id"):
                setattr(resource, word, value)
        return "resource", resource

    def stack(self, parts: builtins.list[Any]) -> _Fact:
        word, resource = self.resource(parts)
        resource.stack = _stack(parts[2:])
        return word, resource

    def program(self, parts: builtins.list[Any]) -> Program:
        target, *facts = parts
        root = _stack(facts)
        _give_addresses(root, "")
        return Program(
            target, root, _all(facts, "inputs"), _all(facts, "checks"), dict(_all(facts, "output"))
        )


def _all(facts: list[_Fact], wanted: str) -> list[Any]:
    return [value for word, value in facts if word == wanted]


def _stack(facts: list[_Fact]) -> Stack:
    members = next(iter(_all(facts, "members")), None)
    return Stack(_all(facts, "resource"), members, dict(_all(facts, "immutable")))


def _give_addresses(stack: Stack, address: str) -> None:
    for resource in stack.resources:
        resource.address = address_in(address, resource.name)
        if resource.stack is not None:
            _give_addresses(resource.stack, resource.address)
