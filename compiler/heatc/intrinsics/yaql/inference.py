"""The type of an expression's result, from the type of its data.

A rule gives the type that the result has if the call succeeds. Every kind of collection counts as
a list, which is what it becomes in a result. Any member of a list or map may be null.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TypeAlias

from heatc.intrinsics.yaql import closures, syntax  # noqa: F401  (`closures` fills the table)
from heatc.intrinsics.yaql import runtime as rt
from heatc.intrinsics.yaql.overloads import TABLE, Form
from heatc.intrinsics.yaql.parser import BadSyntax, parse
from heatc.intrinsics.yaql.syntax import Call, Constant, Dot, Node, Operation, Pair, Variable, Word
from heatc.ir import types
from heatc.ir.types import (
    ANY,
    ANY_LIST,
    ANY_MAP,
    BOOLEAN,
    INTEGER,
    NULL,
    NUMBER,
    STRING,
    ListOf,
    MapOf,
    Record,
    Type,
    nullable,
    union,
)
from heatc.ir.values import type_of

Scope: TypeAlias = dict[str, Type]


def _table(*rows: tuple[Type, str]) -> dict[str, Type]:
    return {name: type_ for type_, names in rows for name in names.split()}


# Names whose result has one type, as a function, a method or an operator.
_FIXED = _table(
    (BOOLEAN, "= != < > <= >= in not =~ !~ bool any all matches startsWith endsWith isEmpty"),
    (BOOLEAN, "contains containsKey containsValue"),
    (BOOLEAN, "isString isNumber isInteger isBoolean isList isDict isSet isIterable"),
    (INTEGER, "len count int indexOf lastIndexOf indexWhere lastIndexWhere"),
    (NUMBER, "float abs"),
    (STRING, "str toUpper toLower trim trimLeft trimRight substring hex escapeRegex replaceBy"),
    (nullable(STRING), "norm"),
    (ListOf(STRING), "split rightSplit toCharArray"),
    (ListOf(INTEGER), "range"),
    (ListOf(ANY_LIST), "items zip zipLongest enumerate slice splitAt splitWhere sliceWhere"),
    (ANY_LIST, "list keys append selectMany groupBy repeat"),
    (ANY_MAP, "dict toDict mergeWith deleteAll"),
)
_KEEP_ITEMS = frozenset(
    [
        "where",
        "filter",
        "distinct",
        "orderBy",
        "orderByDescending",
        "thenBy",
        "thenByDescending",
        "skip",
        "take",
        "limit",
        "skipWhile",
        "takeWhile",
        "reverse",
        "toList",
        "toSet",
    ]
)
# These have overloads for other receivers that the evaluator's table leaves to the library.
_MORE_RECEIVERS = frozenset({"replace", "set"})
_NUMBERS = frozenset({"integer", "number"})


def result_type(expression: str, data_type: Type) -> Type:
    return _analyse(expression, data_type)[0]


def failure(expression: str, data_type: Type) -> str | None:
    """A message, if a method that is always called cannot take its receiver."""
    return _analyse(expression, data_type)[1]


@functools.lru_cache(maxsize=4096)
def _analyse(expression: str, data_type: Type) -> tuple[Type, str | None]:
    try:
        tree = parse(expression)
        # `def` can replace any function, and `call` can reach `def`.
        if not syntax.called_names(tree).isdisjoint({"def", "call"}):
            return ANY, None
        inference = _Inference(types.without(data_type, types.ABSENT))
        return inference.of(tree, {"1": inference.root}, always=True), inference.failure
    except (BadSyntax, RecursionError):
        return ANY, None


class _Inference:
    def __init__(self, data: Type) -> None:
        self.data = data
        self.root = Record((("data", data),))
        self.failure: str | None = None

    def of(self, node: Node, scope: Scope, always: bool = False) -> Type:
        """`always` says that the node is evaluated whatever the data is."""
        match node:
            case Constant(value) | Word(value):
                return type_of(value)
            case Variable(name):
                return scope.get(name, NULL)
            case syntax.Group(inner):
                return self.of(inner, scope, always)
            case Dot():
                return self._dot(node, scope, always)
            case Operation(op, args):
                return self._operation(op, args, scope, always)
            case Call(args=args):
                return self._function(syntax.function_name(node), args, scope, always)
        return ANY

    def _dot(self, node: Dot, scope: Scope, always: bool) -> Type:
        whole = self.of(node.receiver, scope, always)
        receiver = types.without(whole, NULL)
        found: Type = ANY
        is_root = isinstance(node.receiver, Variable) and whole is self.root
        if is_root and node.member == Word("data"):
            # Unlike any other field, this one is null only if its type says so.
            found = self.data
        elif isinstance(node.member, Word):
            found = _member(receiver, node.member.value)
        elif isinstance(node.member, Call):
            name = syntax.function_name(node.member)
            if always and not node.guarded:
                self._check_receiver(name, whole)
            found = self._method(name, receiver, node.member.args, scope)
        return nullable(found) if node.guarded else found

    def _check_receiver(self, name: str, receiver: Type) -> None:
        overloads = TABLE.get((Form.METHOD, name))
        if not overloads or name in _MORE_RECEIVERS or receiver in (ANY, NULL, types.NEVER):
            return
        accepted = frozenset().union(*(overload.params[0].kinds for overload in overloads))
        kinds = rt.kinds_of_type(receiver)
        if accepted.isdisjoint(kinds) and self.failure is None:
            self.failure = rt.wrong_receiver(name, accepted, kinds - rt.NULL)

    def _method(self, name: str, receiver: Type, args: Sequence[Node], scope: Scope) -> Type:
        item = types.item_type(receiver)
        if name in _FIXED:
            return _FIXED[name]
        if name in _KEEP_ITEMS:
            return ListOf(item)
        match name, args:
            case "select" | "map", [selector]:
                return ListOf(self.of(selector, scope | {"1": nullable(item)}))
            case "first" | "last" | "single" | "max" | "min", _:
                return union([item, NULL, *(self.of(arg, scope) for arg in args)])
            case "get", [key, *default]:
                return union([_entry(receiver, key), *(self.of(arg, scope) for arg in default)])
            case "values", _:
                return ListOf(types.value_type(receiver))
            case "flatten", _:
                return ListOf(_leaves(item))
            case "join", [_]:
                return STRING
            case "concat", _:
                return ANY_LIST
            case "replace", _ if types.shapes(receiver) == {"string"}:
                return STRING
            case "sum", []:
                # One item alone is returned as it is, even a null.
                return nullable(_sum(item, item)) if _is_uniform(item) else ANY
        return ANY

    def _function(self, name: str, args: Sequence[Node], scope: Scope, always: bool) -> Type:
        if name == "switch":
            arms = [self.of(arg.value, scope) for arg in args if isinstance(arg, Pair)]
            exhaustive = any(isinstance(a, Pair) and _is_true(a.key) for a in args)
            return union(arms if exhaustive else [*arms, NULL])
        if name == "dict" and all(isinstance(arg, Pair) for arg in args):
            return self._map(args, scope, always)
        # The other functions in the evaluator's table all evaluate their first argument.
        eager = always and (name == "coalesce" or (Form.FUNCTION, name) in TABLE)
        found = [self.of(arg, scope, eager and at == 0) for at, arg in enumerate(args)]
        if name == "coalesce" and found:
            return union([*(types.without(type_, NULL) for type_ in found[:-1]), found[-1]])
        if name == "distinct" and found:
            return ListOf(types.item_type(found[0]))
        if name == "concat":
            return STRING if any(_only(type_, "string") for type_ in found) else ANY
        return _FIXED.get(name, ANY)

    def _operation(self, op: str, args: Sequence[Node], scope: Scope, always: bool) -> Type:
        if op == "->":
            return self._let(syntax.ungrouped(args[0]), args[1], scope, always)
        if op == syntax.MAP:
            return self._map(args, scope, always)
        if op in ("and", "or"):
            return union([self.of(args[0], scope, always), self.of(args[1], scope)])
        found = [self.of(arg, scope, always) for arg in args]
        if op == syntax.LIST:
            return ListOf(union(found))
        if op == syntax.INDEX and len(args) > 1:
            return union([types.item_type(found[0]), _entry(found[0], args[1]), *found[2:]])
        if op in _FIXED:
            return _FIXED[op]
        if all(_only(type_, *_NUMBERS) for type_ in found):
            return INTEGER if all(_only(type_, "integer") for type_ in found) else NUMBER
        return _sum(*found) if op == "+" and len(found) == 2 else ANY

    def _let(self, binder: Node, body: Node, scope: Scope, always: bool) -> Type:
        if not isinstance(binder, Call) or syntax.function_name(binder) != "let":
            return ANY
        if (found := syntax.bindings(binder)) is None:
            return ANY
        bound = {name: self.of(value, scope, always) for name, value in found.items()}
        return self.of(body, scope | bound, always)

    def _map(self, args: Sequence[Node], scope: Scope, always: bool) -> Type:
        pairs = [arg for arg in args if isinstance(arg, Pair)]
        values = [(_text(pair.key), self.of(pair.value, scope, always)) for pair in pairs]
        fields = {key: type_ for key, type_ in values if key is not None}
        if len(fields) == len(args):
            return Record(tuple(fields.items()))
        return MapOf(union(type_ for _, type_ in values)) if len(pairs) == len(args) else ANY_MAP


def _is_true(node: Node) -> bool:
    return isinstance(node, Constant) and node.value is True


def _text(node: Node) -> str | None:
    return node.value if isinstance(node, Constant | Word) and isinstance(node.value, str) else None


def _only(type_: Type, *shapes: str) -> bool:
    """Whether the type allows nothing but these shapes and null, and more than null."""
    found = types.shapes(type_) - {"null"}
    return bool(found) and found.issubset(shapes)


def _is_uniform(type_: Type) -> bool:
    return _only(type_, *_NUMBERS) or any(_only(type_, s) for s in ("string", "list", "map"))


def _sum(left: Type, right: Type) -> Type:
    if _only(left, *_NUMBERS) or _only(right, *_NUMBERS):
        return INTEGER if _only(left, "integer") and _only(right, "integer") else NUMBER
    if _only(left, "string") or _only(right, "string"):
        return STRING
    if _only(left, "list") or _only(right, "list"):
        return ListOf(union([types.item_type(left), types.item_type(right)]))
    return ANY_MAP if _only(left, "map") or _only(right, "map") else ANY


def _leaves(item: Type) -> Type:
    return union(_leaves(m.item) if isinstance(m, ListOf) else m for m in types.members(item))


def _entry(container: Type, key: Node) -> Type:
    name = _text(key)
    return nullable(types.value_type(container)) if name is None else _field(container, name)


def _field(container: Type, name: str) -> Type:
    found = (
        member.field(name) or ANY if isinstance(member, Record) else types.value_type(member)
        for member in types.members(container)
    )
    return types.without(union([*found, NULL]), types.ABSENT)


def _member(receiver: Type, name: str) -> Type:
    if not _only(receiver, "list", "map"):
        return ANY
    return union(
        ListOf(_member(types.without(member.item, NULL), name))
        if isinstance(member, ListOf)
        else _field(member, name)
        for member in types.members(receiver)
    )
