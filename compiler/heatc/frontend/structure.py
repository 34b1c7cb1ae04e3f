"""Checks of a document's structure that every front end needs."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, error
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import did_you_mean
from heatc.intrinsics import shapes
from heatc.source.tree import Node


class Structure:
    """Each check says whether the node is sound, and notes the fault if it is not."""

    def __init__(self, found: list[Diagnostic], code: Code = Code.BAD_STRUCTURE) -> None:
        self.found = found
        self.code = code

    def refuse(self, span: Span, message: str, help: str = "", code: Code | None = None) -> bool:
        self.found.append(error(code or self.code, span, message, help))
        return False

    def is_a(self, node: Node, allowed: frozenset[str], what: str) -> bool:
        if shapes.can_be(node.data, allowed):
            return True
        if node.data is None:
            return self.refuse(node, f"{what} is empty", "fill it in, or remove the key")
        wanted, found = shapes.phrase(allowed), shapes.describe(node.data)
        return self.refuse(node, f"{what} must be {wanted}, not {found}")

    def has_only(self, node: Node, allowed: Collection[str], what: str) -> bool:
        unknown = [name for name in node.data if name not in allowed]
        for name in unknown:
            help = did_you_mean(name, allowed, else_list=True)
            self.refuse(
                node.keys[name], f"{what} cannot have the key `{name}`", help, Code.UNKNOWN_KEY
            )
        return not unknown

    def section(self, root: Node, name: str) -> Iterator[tuple[str, Node, Node]]:
        """The entries of a top-level section, which may be absent or empty."""
        node = root.get(name)
        if node is not None and node.data and self.is_a(node, shapes.MAP, f"`{name}`"):
            yield from node.entries()
