"""From the text of a yaql expression to its tree.

`grammar/yaql.lark` states the grammar, and a test holds this parser to it. Having lark build a
parser from that file took longer than all the parsing in the largest stacks.
"""

from __future__ import annotations

import codecs
import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from heatc import lean
from heatc.intrinsics.yaql.syntax import (
    INDEX,
    LIST,
    MAP,
    Call,
    Constant,
    Dot,
    Group,
    Node,
    Operation,
    Pair,
    Skipped,
    Variable,
    Word,
)

_TOKEN = re.compile(
    r"""(?P<space>[ \t\r\n]+)
    | (?P<function>\b[^\W\d]\w*\()
    | (?P<arrow>=>)
    | (?P<binary>\?\.|->|=~|!~|!=|>=|<=|[.*/<>=]|\b(?:mod|in|and|or)\b)
    | (?P<not>\bnot\b)
    | (?P<named>\b(?:true|false|null)\b)
    | (?P<sign>[+-])
    | (?P<word>(?!__)\b[^\W\d]\w*\b)
    | (?P<variable>\$\w*)
    | (?P<number>\b\d+(?:\.\d+)?\b)
    | (?P<string>'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|`(?:[^`\\]|\\.)*+`)
    | (?P<comma>,)
    | (?P<opening>[(\[{])
    | (?P<closing>[)\]}])""",
    re.VERBOSE,
)
_ATOMS = ("word", "variable", "named", "number", "string")
_CLOSING = {"(": ")", "[": "]", "{": "}"}


class BadSyntax(Exception):
    def __init__(self, start: int, end: int, message: str, help: str = "") -> None:
        super().__init__(message)
        self.start = start
        self.end = end
        self.message = message
        self.help = help


class _Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


class _Brackets:
    """What has been read since an opening bracket. The whole expression counts as a group."""

    def __init__(self, opening: _Token) -> None:
        self.opening = opening
        self.is_group = opening.text in ("(", "")
        self.arguments: list[Node] = []
        # The operands and operators of the argument that is being read, and its key if it has one.
        self.parts: list[_Token | _Subscript | Node] = []
        self.key: Node | None = None

    @property
    def is_after_operand(self) -> bool:
        return bool(self.parts) and not isinstance(self.parts[-1], _Token)

    def take(self, token: _Token) -> bool:
        """Takes any token but a bracket. False if it cannot stand here."""
        if token.kind == "comma":
            return not self.is_group and self._end_argument()
        if token.kind == "arrow":
            # Only one argument may be left empty before a pair, and only after one that is not.
            last = self.arguments[-2:]
            has_gap = bool(last) and all(isinstance(one, Skipped) for one in last)
            if self.is_group or has_gap or self.key is not None or not self.is_after_operand:
                return False
            self.key, self.parts = _apply_precedence(self.parts), []
        elif token.kind == "sign" or self.is_after_operand == (token.kind == "binary"):
            self.parts.append(_atom(token) if token.kind in _ATOMS else token)
        else:
            return False
        return True

    def close(self, closing: str) -> bool:
        """False if it cannot end here, or not with this bracket."""
        if _CLOSING.get(self.opening.text[-1:], "") != closing:
            return False
        if self.parts:
            return self._end_argument()
        return not (self.is_group or self.arguments or self.key is not None)

    def _end_argument(self) -> bool:
        is_after_pair = bool(self.arguments) and isinstance(self.arguments[-1], Pair)
        if self.key is None and is_after_pair:
            return False
        if (self.parts or self.key is not None) and not self.is_after_operand:
            return False
        value = _apply_precedence(self.parts) if self.parts else Skipped()
        self.arguments.append(value if self.key is None else Pair(self.key, value))
        self.key, self.parts = None, []
        return True

    def result(self, *, is_after_operand: bool) -> Node | _Subscript:
        arguments, opening = tuple(self.arguments), self.opening
        if opening.kind == "function":
            return Call(opening.text[:-1], arguments, opening.start)
        if self.is_group:
            return Group(arguments[0])
        if is_after_operand:
            return _Subscript(arguments)
        return Operation(LIST if opening.text == "[" else MAP, arguments)


@functools.lru_cache(maxsize=4096)
def parse(expression: str) -> Node:
    """Raises BadSyntax. It does not recurse, so brackets may nest to any depth."""
    token = _Token("", "", 0, len(expression))
    around, inner = [], _Brackets(token)
    for token in _tokens(expression):
        if token.kind in ("function", "opening"):
            fits = token.text == "[" or not inner.is_after_operand
            around.append(inner)
            inner = _Brackets(token)
        elif token.kind != "closing":
            fits = inner.take(token)
        elif fits := inner.close(token.text):
            closed, inner = inner, around.pop()
            inner.parts.append(closed.result(is_after_operand=inner.is_after_operand))
        if not fits:
            raise _bad_token(expression, token)
    if not inner.close(""):
        message = "the expression ends too soon" if token.kind else "the expression is empty"
        raise BadSyntax(token.start, token.end, message)
    return inner.arguments[0]


def _tokens(expression: str) -> Iterator[_Token]:
    at = 0
    while at < len(expression):
        found = _TOKEN.match(expression, at)
        if found is None:
            raise _bad_character(expression, at)
        if found.lastgroup != "space":
            yield _Token(found.lastgroup or "", found[0], at, found.end())
        at = found.end()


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


def _apply_precedence(parts: list[_Token | _Subscript | Node]) -> Node:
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
        elif not isinstance(part, _Token):
            operands.append(part)
        elif after_operand:
            # Only `->` groups to the right.
            reduce(_STRENGTH[part.text] + (part.text == "->"))
            waiting.append((_STRENGTH[part.text], part.text, False))
        else:
            strength = _STRENGTH["not"] if part.text == "not" else _SIGN_STRENGTH
            waiting.append((strength, part.text, True))
        after_operand = not isinstance(part, _Token)
    reduce(0)
    return operands[0]


def _atom(token: _Token) -> Node:
    kind, text = token.kind, token.text
    if kind == "word":
        return Word(text)
    if kind == "variable":
        return Variable(text[1:] or "1")
    if kind == "named":
        return Constant(_NAMED_CONSTANTS[text])
    try:
        if kind == "number":
            return Constant(float(text) if "." in text else int(text))
        if text.startswith("`"):
            return Constant(text[1:-1].replace("\\`", "`"))
        return Constant(_ESCAPE.sub(_unescape, text[1:-1]))
    except ValueError:
        if kind == "number":
            raise BadSyntax(token.start, token.end, "the number is too long") from None
        help = "double the backslash, or put the string in backticks"
        raise BadSyntax(token.start, token.end, "the string has an invalid escape", help) from None


def _unescape(found: re.Match[str]) -> str:
    if found[1].isdigit():
        # The codec warns about an octal escape above 0o377.
        return chr(int(found[1], 8))
    return codecs.decode(found[0].encode(), "unicode-escape")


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


def _bad_token(expression: str, token: _Token) -> BadSyntax:
    before, text, help = expression[: token.start], token.text, ""
    if text == "=" and before.endswith("="):
        help = "write `=` to compare"
    elif token.kind == "function" and text[:-1] in _STRENGTH:
        help = f"put a space after `{text[:-1]}`"
    elif token.kind == "closing" and before.rstrip().endswith(","):
        help = "remove the comma before it"
    shown = "string" if token.kind == "string" else f"`{text}`"
    return BadSyntax(token.start, token.end, f"unexpected {shown}", help)
