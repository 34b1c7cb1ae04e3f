"""Reads the type notation that `types.show` writes."""

from __future__ import annotations

import json
from typing import Any

import lark

from heatc.ir import grammars, types
from heatc.ir.types import Type


class TypeBuilder(lark.Transformer[lark.Token, Any]):
    def type(self, alternatives: list[Type]) -> Type:
        return types.union(alternatives)

    def primitive(self, parts: list[lark.Token]) -> Type:
        return types.PRIMITIVES[parts[0]]

    def id_type(self, parts: list[lark.Token]) -> Type:
        return types.Id(str(parts[0]))

    def list_type(self, parts: list[Type]) -> Type:
        return types.ListOf(parts[0])

    def map_type(self, parts: list[Type]) -> Type:
        return types.MapOf(parts[0])

    def field(self, parts: list[Any]) -> tuple[str, Type]:
        name, type_ = parts
        return json.loads(name) if name.startswith('"') else str(name), type_

    def record_type(self, parts: list[Any]) -> Type:
        fields = tuple(part for part in parts if isinstance(part, tuple))
        return types.Record(fields, open=len(fields) < len(parts))


def parse_type(text: str) -> Type:
    """Raises `lark.UnexpectedInput` for text that is not a type."""
    result: Type = TypeBuilder().transform(grammars.parser("types", start="type").parse(text))
    return result
