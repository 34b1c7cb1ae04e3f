"""Compile the tree of an expression to Python closures."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any, NoReturn, TypeAlias

from heatc import lean
from heatc.intrinsics.errors import Undecided
from heatc.intrinsics.yaql import (
    names,
    on_lists,  # noqa: F401  (importing it adds its overloads to the table)
    on_maps,
    on_strings,  # noqa: F401
    patterns,  # noqa: F401
    syntax,
)
from heatc.intrinsics.yaql import runtime as rt
from heatc.intrinsics.yaql.comparing import truth
from heatc.intrinsics.yaql.overloads import LAMBDA, TABLE, Form, Overload
from heatc.intrinsics.yaql.parser import parse
from heatc.intrinsics.yaql.runtime import Failure, Kinds, Mismatch, Run, Unsupported
from heatc.intrinsics.yaql.syntax import (
    Call,
    Constant,
    Dot,
    Group,
    Node,
    Operation,
    Pair,
    Variable,
    Word,
)
from heatc.ir.values import Unknown

Scope: TypeAlias = dict[str, Any]
Code: TypeAlias = Callable[[Run, Scope], Any]


@functools.lru_cache(maxsize=4096)
def compiled(expression: str) -> Code:
    return _compile(parse(expression))


def _compile(node: Node) -> Code:
    match node:
        case Constant(value) | Word(value):
            return lambda run, scope: value
        case Variable(name):
            return lambda run, scope: scope.get(name)
        case Group(inner):
            return _compile(inner)
        case Dot():
            return _dot(node)
        case Operation("and" | "or" as op, (left, right)):
            return _short_circuit(_compile(left), _compile(right), stops_at=op == "or")
        case Operation("->", (left, right)):
            return _let(syntax.ungrouped(left), _compile(right))
        case Operation(syntax.MAP, args):
            return _map(args)
        case Operation(op, args):
            return _call(Form.OPERATOR, op, args)
        case Call(args=args):
            return _function(syntax.function_name(node), args)
    return _unsupported


def _unsupported(*args: Any) -> NoReturn:
    """Raised only when reached: an arm that the data never takes needs no library."""
    raise Unsupported


def _function(name: str, args: Sequence[Node]) -> Code:
    if name == "coalesce":
        return _coalesce(args)
    if name == "switch":
        return _switch(args)
    if name == "dict" and all(isinstance(arg, Pair) for arg in args):
        return _map(args)
    return _call(Form.FUNCTION, name, args)


def _dot(node: Dot) -> Code:
    receiver, guarded = _compile(node.receiver), node.guarded
    apply: Callable[[Run, Scope, Any], Any] = _unsupported
    if isinstance(node.member, Word):
        apply = functools.partial(_member, node.member.value)
    elif isinstance(node.member, Call):
        apply = _call(Form.METHOD, syntax.function_name(node.member), node.member.args)

    def code(run: Run, scope: Scope) -> Any:
        value = receiver(run, scope)
        return None if guarded and run.is_a(value, rt.NULL) else apply(run, scope, value)

    return code


def _member(name: str, run: Run, scope: Scope, value: Any) -> Any:
    return run.weighed(on_maps.member(run, value, name))


def _short_circuit(left: Code, right: Code, *, stops_at: bool) -> Code:
    def code(run: Run, scope: Scope) -> Any:
        value = left(run, scope)
        return value if truth(value) is stops_at else right(run, scope)

    return code


def _let(binder: Node, body: Code) -> Code:
    if not isinstance(binder, Call) or syntax.function_name(binder) != "let":
        return _unsupported
    if (found := syntax.bindings(binder)) is None:
        return _unsupported
    values = {name: _compile(value) for name, value in found.items()}

    def code(run: Run, scope: Scope) -> Any:
        return body(run, scope | {name: value(run, scope) for name, value in values.items()})

    return code


def _pairs(args: Sequence[Node]) -> list[tuple[Code, Code]] | None:
    pairs = [(_compile(arg.key), _compile(arg.value)) for arg in args if isinstance(arg, Pair)]
    return pairs if len(pairs) == len(args) else None


def _map(args: Sequence[Node]) -> Code:
    if (pairs := _pairs(args)) is None:
        return _unsupported
    return lambda run, scope: on_maps.from_pairs(
        run, [(key(run, scope), value(run, scope)) for key, value in pairs]
    )


def _switch(args: Sequence[Node]) -> Code:
    if (arms := _pairs(args)) is None:
        return _unsupported

    def code(run: Run, scope: Scope) -> Any:
        for condition, result in arms:
            if truth(condition(run, scope)):
                return result(run, scope)
        return None

    return code


def _coalesce(args: Sequence[Node]) -> Code:
    if not args or any(isinstance(arg, Pair | syntax.Skipped) for arg in args):
        return _unsupported
    *choices, last = map(_compile, args)

    def code(run: Run, scope: Scope) -> Any:
        for choice in choices:
            if not run.is_a(value := choice(run, scope), rt.NULL):
                return value
        return last(run, scope)

    return code


def _lambda(body: Code) -> Code:
    def code(run: Run, scope: Scope) -> rt.Lambda:
        def call(first: Any, *second: Any) -> Any:
            run.tick()
            inner = {**scope, "1": first}
            if second:
                inner["2"] = second[0]
            return body(run, inner)

        return call

    return code


@lean.dataclass(frozen=True)
class _Candidate:
    """An overload bound to one call: the kinds of its arguments, and how to pass them."""

    kinds: tuple[Kinds, ...]
    body: Callable[..., Any]
    defaults: tuple[Any, ...]


def _bind(overload: Overload, keywords: list[str | None]) -> _Candidate | None:
    """Keywords are followed only where they name the very parameter that is next in line."""
    given, left_out = overload.params[: len(keywords)], overload.params[len(keywords) :]
    extra = keywords[len(given) :]
    if any(param.required for param in left_out) or any(extra):
        return None
    if any(word not in (None, param.keyword) for word, param in zip(keywords, given, strict=False)):
        return None
    kinds = tuple(param.kinds for param in given)
    if extra:
        if overload.rest is None:
            return None
        kinds += (overload.rest,) * len(extra)
    return _Candidate(kinds, overload.body, tuple(param.default for param in left_out))


def _call(form: Form, name: str, args: Sequence[Node]) -> Callable[..., Any]:
    """The code of a call. A method's code takes the receiver after the Run and the scope."""
    keywords: list[str | None] = [None] * (form is Form.METHOD)
    nodes = []
    for arg in args:
        if isinstance(arg, Pair) and isinstance(arg.key, Word):
            keywords.append(arg.key.value)
            nodes.append(arg.value)
        elif isinstance(arg, Pair | syntax.Skipped):
            return _not_covered(form, name)
        else:
            keywords.append(None)
            nodes.append(arg)
    bound = (_bind(overload, keywords) for overload in TABLE.get((form, name), ()))
    candidates = [candidate for candidate in bound if candidate]
    if not candidates:
        return _not_covered(form, name)
    expected = candidates[0].kinds[form is Form.METHOD :]
    codes = [
        _lambda(_compile(node)) if kinds is LAMBDA else _compile(node)
        for node, kinds in zip(nodes, expected, strict=True)
    ]
    chosen: dict[tuple[type, ...], _Candidate] = {}

    def dispatch(run: Run, scope: Scope, *receiver: Any) -> Any:
        values = [*receiver, *[argument(run, scope) for argument in codes]]
        classes = tuple(map(type, values))
        if (candidate := chosen.get(classes)) is None:
            candidate = chosen[classes] = _choose(run, form, name, candidates, values)
        return run.weighed(candidate.body(run, *values, *candidate.defaults))

    return dispatch


def _not_covered(form: Form, name: str) -> Callable[..., Any]:
    """The code of a call that the table lacks. Some failures are clear without the library."""

    def code(run: Run, scope: Scope, receiver: Any = None) -> NoReturn:
        is_method = form is Form.METHOD
        if form is not Form.OPERATOR and name not in names.known(is_method):
            raise Failure(f"yaql has no {'method' if is_method else 'function'} `{name}`")
        if is_method and name == "format" and type(receiver) in rt.TEXT:
            raise Failure("yaql has no method `format` for strings")
        if is_method and receiver is None and not names.takes_null(name):
            raise Mismatch(f"`{name}` is applied to null")
        raise Unsupported

    return code


def _choose(
    run: Run, form: Form, name: str, candidates: list[_Candidate], values: list[Any]
) -> _Candidate:
    for candidate in candidates:
        if all(type(value) in kinds for value, kinds in zip(values, candidate.kinds, strict=True)):
            return candidate
    # A type may be wrong about what a cloud returns, so it makes no failure unless asked to.
    possible = [
        rt.ANYTHING if type(value) is Unknown and not run.trust_types else run.kinds(value)
        for value in values
    ]
    if any(all(map(frozenset.intersection, possible, c.kinds)) for c in candidates):
        raise Undecided
    accepted = frozenset().union(*(candidate.kinds[0] for candidate in candidates))
    if form is Form.METHOD and accepted.isdisjoint(possible[0]):
        raise Mismatch(rt.wrong_receiver(name, accepted, possible[0]))
    shown = [rt.describe(run.kinds(value)) for value in values if type(value) not in LAMBDA]
    raise Mismatch(f"`{name}` cannot take {' and '.join(shown)}")
