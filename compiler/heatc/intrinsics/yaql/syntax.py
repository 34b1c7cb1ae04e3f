"""The tree of a yaql expression, and its parser."""

from __future__ import annotations

import codecs
import functools
import re
from collections.abc import Iterator
from typing import Any, TypeAlias

import lark

from heatc import lean
from heatc.ir import grammars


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


class BadSyntax(Exception):
    def __init__(self, start: int, end: int, message: str, help: str = "") -> None:
        super().__init__(message)
        self.start = start
        self.end = end
        self.message = message
        self.help = help


@functools.lru_cache(maxsize=4096)
def parse(expression: str) -> Node:
    parser = grammars.parser("yaql", start="value", lexer="basic", transformer=_BUILDER)
    try:
        tree: Any = parser.parse(expression)
    except lark.UnexpectedCharacters as error:
        raise _bad_character(expression, error.pos_in_stream or 0) from None
    except lark.UnexpectedToken as error:
        raise _bad_token(expression, error.token) from None
    node: Node = tree
    return node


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


_LOOSEST_FIRST = ("->", "or", "and", "not", "> < >= <= != = in", "+ -", "* / mod", "=~ !~")
_STRENGTH = {op: level for level, ops in enumerate(_LOOSEST_FIRST) for op in ops.split()}
_SIGN_STRENGTH = len(_LOOSEST_FIRST)
_INDEX_STRENGTH = _SIGN_STRENGTH + 1
_STRENGTH |= dict.fromkeys((".", "?."), _INDEX_STRENGTH + 1)
_NAMED_CONSTANTS = {"true": True, "false": False, "null": None}
# Any other backslash is kept, so `'\.'` is two characters.
_ESCAPE = re.compile(r"""\\(U.{8}|u.{4}|x..|[0-7]{1,3}|N\{[^}]+\}|[\\'"abfnrtv])""")


@lean.dataclass(frozen=True)
class _Subscript:
    args: tuple[Node, ...]


def _apply_precedence(parts: list[lark.Token | _Subscript | Node]) -> Node:
    """The shunting-yard algorithm, so that a long chain of operators needs no recursion."""
    operands: list[Node] = []
    waiting: list[tuple[int, str, bool]] = []

    def reduce(down_to: int) -> None:
        while waiting and waiting[-1][0] >= down_to:
            _, op, is_prefix = waiting.pop()
            right = operands.pop()
            if is_prefix:
                operands.append(Operation(op, (right,)))
            elif op in (".", "?."):
                operands.append(Dot(operands.pop(), right, guarded=op == "?."))
            else:
                operands.append(Operation(op, (operands.pop(), right)))

    after_operand = False
    for part in parts:
        if isinstance(part, _Subscript):
            reduce(_INDEX_STRENGTH)
            operands.append(Operation(INDEX, (operands.pop(), *part.args)))
        elif not isinstance(part, lark.Token):
            operands.append(part)
        elif after_operand:
            # Only `->` groups to the right.
            reduce(_STRENGTH[part] + (part == "->"))
            waiting.append((_STRENGTH[part], str(part), False))
        else:
            waiting.append((_STRENGTH[part] if part == "not" else _SIGN_STRENGTH, str(part), True))
        after_operand = not isinstance(part, lark.Token)
    reduce(0)
    return operands[0]


def _literal(token: lark.Token) -> str | int | float | bool | None:
    if token.type == "NAMED_CONSTANT":
        return _NAMED_CONSTANTS[token]
    if token.type == "NUMBER":
        return float(token) if "." in token else int(token)
    if token.startswith("`"):
        return token[1:-1].replace("\\`", "`")
    return _ESCAPE.sub(_unescape, token[1:-1])


def _unescape(found: re.Match[str]) -> str:
    if found[1].isdigit():
        # The codec warns about an octal escape above 0o377.
        return chr(int(found[1], 8))
    return codecs.decode(found[0].encode(), "unicode-escape")


class _Builder(lark.Transformer[lark.Token, Node]):
    def value(self, parts: list[Any]) -> Node:
        return _apply_precedence(parts)

    def constant(self, parts: list[Any]) -> Node:
        token = parts[0]
        try:
            return Constant(_literal(token))
        except ValueError:
            if token.type == "NUMBER":
                raise BadSyntax(token.start_pos, token.end_pos, "the number is too long") from None
            raise BadSyntax(
                token.start_pos,
                token.end_pos,
                "the string has an invalid escape",
                "double the backslash, or put the string in backticks",
            ) from None

    def word(self, parts: list[Any]) -> Node:
        return Word(str(parts[0]))

    def variable(self, parts: list[Any]) -> Node:
        return Variable(parts[0][1:] or "1")

    def group(self, parts: list[Any]) -> Node:
        return Group(parts[0])

    def call(self, parts: list[Any]) -> Node:
        return Call(parts[0][:-1], parts[1], parts[0].start_pos)

    def list_literal(self, parts: list[Any]) -> Node:
        return Operation(LIST, parts[0])

    def map_literal(self, parts: list[Any]) -> Node:
        return Operation(MAP, parts[0])

    def subscript(self, parts: list[Any]) -> _Subscript:
        return _Subscript(parts[0])

    def pair(self, parts: list[Any]) -> Node:
        return Pair(*parts)

    def arguments(self, parts: list[Any]) -> tuple[Node, ...]:
        slots: list[Node] = [Skipped()] if parts else []
        for part in parts:
            if isinstance(part, lark.Token):
                slots.append(Skipped())
            else:
                slots[-1] = part
        return tuple(slots)


_BUILDER = _Builder()
_OTHER_SPELLINGS = {"&&": "and", "||": "or", "!": "not", "%": "mod", ":": "=>"}


def _bad_character(expression: str, at: int) -> BadSyntax:
    if expression[at] in "'\"`":
        return BadSyntax(at, len(expression), "the string is not closed")
    if word := re.match(r"\w+", expression[at:]):
        return BadSyntax(at, at + word.end(), f"`{word[0]}` is neither a name nor a number")
    for wrong, right in _OTHER_SPELLINGS.items():
        if expression.startswith(wrong, at):
            return BadSyntax(at, at + len(wrong), f"unexpected `{wrong}`", f"write `{right}`")
    character = expression[at]
    shown = f"`{character}`" if character.isprintable() else f"character U+{ord(character):04X}"
    return BadSyntax(at, at + 1, f"unexpected {shown}")


def _bad_token(expression: str, token: lark.Token) -> BadSyntax:
    if token.type == "$END":
        if not expression.strip():
            return BadSyntax(0, len(expression), "the expression is empty")
        return BadSyntax(token.start_pos or 0, token.end_pos or 0, "the expression ends too soon")
    start = token.start_pos or 0
    before = expression[:start]
    help = ""
    if token == "=" and before.endswith("="):
        help = "write `=` to compare"
    elif token.type == "FUNCTION" and token[:-1] in _STRENGTH:
        help = f"put a space after `{token[:-1]}`"
    elif token in (")", "]", "}") and before.rstrip().endswith(","):
        help = "remove the comma before it"
    shown = "string" if token.type == "STRING" else f"`{token}`"
    return BadSyntax(start, start + len(token), f"unexpected {shown}", help)
