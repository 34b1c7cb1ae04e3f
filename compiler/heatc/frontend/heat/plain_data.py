"""Maps that look like functions, but that Heat keeps as data without a word."""

from __future__ import annotations

from collections.abc import Collection

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, warning
from heatc.diagnostics.wording import Remedy, advise, closest, listing, one_slip_apart, suggest
from heatc.frontend.heat.hot_functions import FIRST_VERSION
from heatc.frontend.versions import Version
from heatc.source.tree import Node

_CONDITION_ONLY = ("equals", "Fn::Equals", "Fn::Not", "Fn::And", "Fn::Or")
# Functions whose names are also common keys. They count only with this many arguments.
_WORDS = {"if": (2, 3), "filter": (2, 2), "contains": (2, 2), "digest": (2, 2), "equals": (2, 2)}
# Not a misspelt function: a structured deployment replaces it with an input's value.
_INNOCENT = frozenset({"get_input"})


class PlainDataLint:
    def __init__(self, version: Version, known: Collection[str], found: list[Diagnostic]) -> None:
        self._version = version
        self._known = known
        self._found = found
        self._names = frozenset({*known, *FIRST_VERSION, *_CONDITION_ONLY})
        self._verdicts: dict[str, tuple[str, str] | None] = {}

    def __call__(self, node: Node) -> None:
        if len(node.members) == 1:
            ((name, arg),) = node.members.items()
            if name not in self._verdicts:
                self._verdicts[name] = self._alone(name)
            if (verdict := self._verdicts[name]) and _has_the_form(name, arg):
                self._warn(node, *verdict)
        elif not self._names.isdisjoint(node.members):
            self._with_siblings(node)

    def _warn(self, node: Node, why: str, help: str) -> None:
        self._found.append(
            warning(Code.PLAIN_DATA, node, f"{why}, so this map stays plain data", help)
        )

    def _with_siblings(self, node: Node) -> None:
        for name, _, arg in node.entries():
            if name in self._known and name != "Ref" and _has_the_form(name, arg):
                others = [other for other in node.members if other != name]
                bare = all(node.data[other] is None for other in others)
                self._warn(
                    node,
                    f"`{name}` has {listing(others)} beside it, but a function must stand alone",
                    advise(f"put the arguments of `{name}` in brackets", Remedy("arguments", name))
                    if bare
                    else "check the indentation",
                )
                return

    def _alone(self, name: str) -> tuple[str, str] | None:
        if name in _CONDITION_ONLY:
            return f"`{name}` is a function only in a condition", ""
        if name in FIRST_VERSION:
            if not self._version.is_hot:
                return f"`{name}` is a function only in HOT", ""
            help = f"raise `heat_template_version` to {FIRST_VERSION[name]} or later"
            return f"`{name}` is newer than this template's version", help
        if name.startswith("Fn::") or name == "Ref":
            near = closest(name, self._known, likeness=0.8)
            return f"Heat has no function `{name}` here", suggest(near)
        if name in _INNOCENT or not 3 <= len(name) <= 24:
            return None
        for known in self._known:
            long_enough = len(known) > 6 and known not in _WORDS
            bare = known.replace("_", "").removeprefix("Fn::").lower()
            respelt = "_" in known and name.replace("-", "").replace("_", "").lower() == bare
            if respelt or (long_enough and one_slip_apart(name, known)):
                return f"there is no function `{name}`", suggest(closest(name, [known], 0))
        if name.startswith(("get_", "str_", "list_", "map_")):
            if near := closest(name, self._known, likeness=0.76):
                return f"there is no function `{name}`", suggest(near)
        return None


def _has_the_form(name: str, arg: Node) -> bool:
    if name in _WORDS:
        least, most = _WORDS[name]
        return least <= len(arg.items()) <= most
    return name != "repeat" or arg.get("for_each") is not None
