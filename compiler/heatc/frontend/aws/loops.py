"""`AWS::LanguageExtensions`: loops, and names that are computed, as a rewrite of the tree."""

from __future__ import annotations

import re
from collections.abc import Mapping

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import error
from heatc.diagnostics.span import Span
from heatc.frontend.aws.functions import VARIABLE
from heatc.frontend.aws.macros import LOOP
from heatc.frontend.aws.transform_values import EarlyValues, NotYet
from heatc.frontend.expressions import Malformed
from heatc.frontend.structure import Structure
from heatc.intrinsics.text import aws_text
from heatc.ir.values import OMIT
from heatc.source.tree import Node, SourceError, list_node, located, map_node

Bound = Mapping[str, str]

_PLACEHOLDER = re.compile(r"([$&])\{([^{}]*)\}")
_NOT_ALPHANUMERIC = re.compile("[^A-Za-z0-9]")
# A few times the 1 MB that CloudFormation allows the expanded template.
_MOST_BYTES = 4_000_000
_BYTES_A_NODE = 16


class Expander:
    """A loop whose list is not known yet stays as it is, for the reader to say so."""

    def __init__(self, early: EarlyValues, structure: Structure) -> None:
        self.early = early
        self.structure = structure
        self.spent = 0

    def template(self, root: Node) -> Node:
        """Raises SourceError if the loops give far too much."""
        sections = dict(root.members)
        if "Conditions" in sections:
            sections["Conditions"] = self.early.conditions = self.node(sections["Conditions"], {})
        for name in ("Resources", "Outputs"):
            if name in sections:
                sections[name] = self.with_names(self.node(sections[name], {}))
        return map_node(root, [(root.keys[name], node) for name, node in sections.items()])

    def with_names(self, section: Node) -> Node:
        """The section, with the names under each `Condition` and `DependsOn` written out."""
        entries = []
        for _, key, entry in section.entries():
            fields = [
                (field, self.folded(value) if name in ("Condition", "DependsOn") else value)
                for name, field, value in entry.entries()
            ]
            entries.append((key, map_node(entry, fields) if fields else entry))
        return map_node(section, entries) if entries else section

    def folded(self, node: Node) -> Node:
        """The node with its functions computed, as far as they can be."""
        if isinstance(node.data, list):
            return list_node(node, [self.folded(item) for item in node.items()])
        if node.keys is None:
            return node
        try:
            value = self.early.value(node)
        except (NotYet, Malformed):
            return node
        return node if value is OMIT else located(value, node)

    def spend(self, size: int, span: Span) -> None:
        self.spent += _BYTES_A_NODE + size
        if self.spent > _MOST_BYTES:
            message = "the loops give far more than the 1 MB that CloudFormation allows a template"
            raise SourceError(Code.LIMIT_EXCEEDED, span, message, "split it into nested stacks")

    def node(self, node: Node, bound: Bound) -> Node:
        if bound:
            self.spend(len(node.data) if isinstance(node.data, str) else 0, node)
        if not node.members:
            return node
        if node.keys is None:
            return list_node(node, [self.node(item, bound) for item in node.members])
        if len(node.members) == 1 and (found := self.function(node, bound)) is not None:
            return found
        entries: dict[str, tuple[Node, Node]] = {}
        for name, key, value in node.entries():
            if name.startswith(LOOP):
                made = self.loop(key, value, bound)
            else:
                made = [(self.filled(key, name, bound), self.node(value, bound))]
            for new_key, new_value in made:
                if new_key.data in entries and not new_key.data.startswith(LOOP):
                    message = f"a loop gives the key `{new_key.data}` a second time"
                    self.structure.refuse(new_key, message, code=Code.TRANSFORM)
                entries[new_key.data] = (new_key, new_value)
        return map_node(node, list(entries.values()))

    def function(self, node: Node, bound: Bound) -> Node | None:
        ((name, key, arg),) = node.entries()
        if name in ("Ref", "Fn::GetAtt"):
            arg = self.node(arg, bound)
            if name == "Fn::GetAtt" and isinstance(arg.data, str):
                arg = self.filled(arg, arg.data, bound)
            arg = self.folded(arg)
            if name == "Ref" and isinstance(arg.data, str) and arg.data in bound:
                self.spend(len(bound[arg.data]), node)
                return located(bound[arg.data], node)
        elif name == "Fn::Sub" and bound:
            text, *rest = arg.items() or [arg]
            if not isinstance(text.data, str):
                return None
            own = rest[0].keys or () if rest else ()
            text = self.filled(text, text.data, {k: v for k, v in bound.items() if k not in own})
            if not rest and not VARIABLE.search(text.data):
                return located(text.data, node)
            rest = [self.node(one, bound) for one in rest]
            arg = list_node(arg, [text, *rest]) if arg.members else text
        elif name == "Fn::If" and arg.items():
            # The transform leaves the condition's name alone.
            condition, *arms = arg.items()
            arg = list_node(arg, [condition, *(self.node(arm, bound) for arm in arms)])
        else:
            return None
        return map_node(node, [(key, arg)])

    def filled(self, place: Node, text: str, bound: Bound) -> Node:
        """`${Name}` gives the item, and `&{Name}` only its letters and digits."""

        def item(found: re.Match[str]) -> str:
            if found[2] not in bound:
                return found[0]
            self.spend(len(value := bound[found[2]]), place)
            return value if found[1] == "$" else _NOT_ALPHANUMERIC.sub("", value)

        if bound:
            self.spend(len(text), place)
            text = _PLACEHOLDER.sub(item, text)
        return place if text == place.data else located(text, place)

    def loop(self, key: Node, loop: Node, bound: Bound) -> list[tuple[Node, Node]]:
        try:
            match loop.items():
                case [name, source, body] if isinstance(name.data, str) and body.keys is not None:
                    items = self.collection(self.node(source, bound))
                case _:
                    raise Malformed("a loop must be a list of the form `[name, list, {key: ...}]`")
        except NotYet:
            return [(key, loop)]
        except Malformed as fault:
            found = error(Code.TRANSFORM, fault.span or loop, fault.message, fault.help)
            self.structure.found.append(found)
            return [(key, loop)]
        made = (self.node(body, {**bound, name.data: item}) for item in items)
        return [(new_key, value) for part in made for _, new_key, value in part.entries()]

    def collection(self, source: Node) -> list[str]:
        items = self.early.value(source)
        if not isinstance(items, list):
            help = "declare a parameter for it as a `CommaDelimitedList`"
            raise Malformed("a loop goes over a list", help, span=source)
        texts = [aws_text(item) for item in items]
        if not all(isinstance(text, str) for text in texts):
            raise NotYet
        return texts
