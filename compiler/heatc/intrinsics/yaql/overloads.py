"""The table of the library's functions that heatc evaluates itself.

If a name is here for some number of arguments, then every overload that the library has for that
number is here, so that a call which matches none is certain to fail. An overload that is left to
the library has the body `defer`.
"""

from __future__ import annotations

import collections
import enum
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from heatc import lean
from heatc.intrinsics.yaql.runtime import Kinds, Run, Unsupported
from heatc.ir.values import MISSING

Body = TypeVar("Body", bound=Callable[..., Any])

# An argument that is passed as a function, not evaluated.
LAMBDA: Kinds = frozenset({type(lambda: None)})


class Form(enum.Flag):
    FUNCTION = enum.auto()
    METHOD = enum.auto()
    OPERATOR = enum.auto()


@lean.dataclass(frozen=True)
class Param:
    kinds: Kinds
    # The name under which the argument may be given as `keyword => value`.
    keyword: str = ""
    required: bool = True
    default: Any = None


@lean.dataclass(frozen=True)
class Overload:
    """`body` takes the Run, then the arguments. A method's first argument is its receiver."""

    params: tuple[Param, ...]
    rest: Kinds | None
    body: Callable[..., Any]


TABLE: dict[tuple[Form, str], list[Overload]] = collections.defaultdict(list)


def optional(kinds: Kinds, keyword: str, default: Any = MISSING) -> Param:
    return Param(kinds, keyword, required=False, default=default)


@lean.dataclass(frozen=True)
class _Declarer:
    forms: Form

    def __call__(
        self, names: str, *params: Kinds | Param, rest: Kinds | None = None
    ) -> Callable[[Body], Body]:
        def register(body: Body) -> Body:
            full = tuple(p if isinstance(p, Param) else Param(p) for p in params)
            for form in self.forms:
                for name in names.split():
                    TABLE[form, name].append(Overload(full, rest, body))
            return body

        return register


function = _Declarer(Form.FUNCTION)
method = _Declarer(Form.METHOD)
function_and_method = _Declarer(Form.FUNCTION | Form.METHOD)
operator = _Declarer(Form.OPERATOR)


def defer(run: Run, *args: Any) -> NoReturn:
    raise Unsupported
