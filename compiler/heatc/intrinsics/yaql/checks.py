"""What is wrong with an expression whatever its data: its syntax, and the names that it calls."""

from __future__ import annotations

import difflib
import functools
from collections.abc import Iterator
from typing import Literal

from heatc import lean
from heatc.intrinsics.yaql import names, syntax
from heatc.intrinsics.yaql.parser import BadSyntax, parse
from heatc.intrinsics.yaql.syntax import Call, Constant, Dot, Node, Operation, Pair, Word


@lean.dataclass(frozen=True)
class Problem:
    """`start` and `end` count characters. `certain` says that no data avoids the problem."""

    kind: Literal["syntax", "unknown-function"]
    start: int
    end: int
    message: str
    help: str = ""
    certain: bool = True


_FORMAT_HELP = (
    "yaql 3 removed `format` for strings; write `concat('a', str(x))` for `'a{0}'.format(x)`"
)
_MAKE_DATES = frozenset({"now", "datetime", "call"})
# These always evaluate their first argument, though it is declared lazy like the others.
_TRY_IN_ORDER = frozenset({"coalesce", "switch", "selectCase"})


@functools.lru_cache(maxsize=4096)
def problems(expression: str) -> tuple[Problem, ...]:
    try:
        tree = parse(expression)
    except BadSyntax as bad:
        return (Problem("syntax", bad.start, bad.end, bad.message, bad.help),)
    called = syntax.called_names(tree)
    # `def` adds functions, under names that may be computed, and `call` can reach `def`.
    may_define = not called.isdisjoint({"def", "call"})
    found = []
    for call, receiver, certain in _calls(tree):
        name, is_method = syntax.function_name(call), receiver is not None
        if receiver is not None and name == "format":
            # The method is left only for dates, and an inner `yaql` can put one in the data.
            may_be_date = len(call.args) == 1 and not isinstance(receiver, Constant | Word)
            if not (may_be_date and _suggests_date(call, called)):
                message = "yaql has no method `format` for strings"
                found.append(_unknown(call, message, _FORMAT_HELP, certain and not may_be_date))
        elif name not in names.known(is_method) and (is_method or not may_define):
            message = f"yaql has no {'method' if is_method else 'function'} `{call.name}`"
            found.append(_unknown(call, message, _help(name, is_method), certain))
    return tuple(sorted(found, key=lambda problem: problem.start))


def _unknown(call: Call, message: str, help: str, certain: bool) -> Problem:
    end = call.start + len(call.name)
    return Problem("unknown-function", call.start, end, message, help, certain)


def _suggests_date(call: Call, called: set[str]) -> bool:
    pattern = call.args[0]
    has_directive = isinstance(pattern, Constant) and "%" in str(pattern.value)
    return has_directive or not called.isdisjoint(_MAKE_DATES)


def _help(name: str, is_method: bool) -> str:
    if name == "format":
        return _FORMAT_HELP
    if name == "not":
        return "`not` is an operator: put a space after it"
    if name in names.known(not is_method):
        if is_method:
            return f"`{name}` is a function: write `{name}(value)`"
        return f"`{name}` is a method: write `value.{name}(...)`"
    known = {candidate.lower(): candidate for candidate in names.known(is_method)}
    close = difflib.get_close_matches(name.lower().replace("_", ""), known, n=1, cutoff=0.7)
    return f"did you mean `{known[close[0]]}`?" if close else ""


def _calls(tree: Node) -> Iterator[tuple[Call, Node | None, bool]]:
    """Each call, with its receiver and whether it is always reached."""
    pending: list[tuple[Node, Node | None, bool]] = [(tree, None, True)]
    while pending:
        node, receiver, certain = pending.pop()
        if isinstance(node, Dot):
            pending.append((node.receiver, None, certain))
            is_method = isinstance(node.member, Call)
            reached = certain and is_method and not node.guarded
            pending.append((node.member, node.receiver if is_method else None, reached))
        elif isinstance(node, Call):
            yield node, receiver, certain
            for argument, eager in _arguments(node, receiver is not None):
                pending.append((argument, None, certain and eager))
        elif isinstance(node, Operation) and node.op in ("and", "or"):
            pending += [(node.args[0], None, certain), (node.args[1], None, False)]
        else:
            pending.extend((child, None, certain) for child in syntax.children(node))


def _arguments(call: Call, is_method: bool) -> Iterator[tuple[Node, bool]]:
    """Each argument, and whether it is evaluated whenever the call is."""
    name = syntax.function_name(call)
    if name in _TRY_IN_ORDER and not is_method and call.args:
        first, *rest = call.args
        if isinstance(first, Pair):
            rest.append(first.value)
            first = first.key
        yield first, True
        yield from ((argument, False) for argument in rest)
        return
    lazy = names.known(is_method).get(name, ["*"])
    for position, argument in enumerate(call.args):
        slot = str(position)
        if isinstance(argument, Pair) and isinstance(argument.key, Word):
            slot = argument.key.value
        yield argument, "*" not in lazy and slot not in lazy
