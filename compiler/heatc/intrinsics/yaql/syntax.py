"""The tree of a yaql expression."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from heatc import lean


@lean.dataclass(frozen=True)
class Constant:
    value: str | int | float | bool | None


@lean.dataclass(frozen=True)
class Word:
    """A bare name: a string, which can also follow a dot or name an argument."""

    value: str


@lean.dataclass(frozen=True)
class Variable:
    """`name` has no dollar sign. A lone `$` is the variable `1`."""

    name: str


@lean.dataclass(frozen=True)
class Group:
    """Parentheses stay in the tree, because `a.(b)` is not `a.b`."""

    inner: Node


@lean.dataclass(frozen=True)
class Pair:
    key: Node
    value: Node


@lean.dataclass(frozen=True)
class Skipped:
    """An argument left empty, as in `f(1,,3)`."""


@lean.dataclass(frozen=True)
class Call:
    name: str
    args: tuple[Node, ...]
    start: int


@lean.dataclass(frozen=True)
class Operation:
    """An operator with its operands. Brackets are the operators `LIST`, `MAP` and `INDEX`."""

    op: str
    args: tuple[Node, ...]


@lean.dataclass(frozen=True)
class Dot:
    """`receiver.member`, or `receiver?.member` if `guarded`."""

    receiver: Node
    member: Node
    guarded: bool


Node: TypeAlias = Constant | Word | Variable | Group | Pair | Skipped | Call | Operation | Dot

LIST, MAP, INDEX = "[,]", "{,}", "[]"


def function_name(call: Call) -> str:
    """yaql looks a name up without its trailing underscores."""
    return call.name.rstrip("_")


def bindings(let: Call) -> dict[str, Node] | None:
    """The variables that a call of `let` sets, unless its arguments are irregular."""
    found: dict[str, Node] = {}
    for position, arg in enumerate(let.args, 1):
        if isinstance(arg, Pair) and isinstance(arg.key, Word):
            found[arg.key.value] = arg.value
        elif not isinstance(arg, Pair | Skipped):
            found[str(position)] = arg
    return found if len(found) == len(let.args) else None


def ungrouped(node: Node) -> Node:
    while isinstance(node, Group):
        node = node.inner
    return node


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Call(args=args) | Operation(args=args):
            return args
        case Dot(first, second) | Pair(first, second):
            return first, second
        case Group(inner):
            return (inner,)
    return ()


def walk(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending.extend(children(node))


def called_names(node: Node) -> set[str]:
    return {function_name(found) for found in walk(node) if isinstance(found, Call)}
