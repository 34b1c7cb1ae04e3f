"""Evaluate an expression: in heatc where that is certain to agree with the library, else in it."""

from __future__ import annotations

import time
from collections.abc import Callable

from heatc import lean
from heatc.intrinsics.errors import BadArgument, TooLarge, Undecided
from heatc.intrinsics.yaql import closures, inference, results
from heatc.intrinsics.yaql.checks import problems
from heatc.intrinsics.yaql.runtime import Failure, Mismatch, Run, Unsupported
from heatc.ir.values import Value, is_known, make_map, type_of

# `certain_failure` may miss a failure, so its limits are small and not worth configuring.
_SEARCH_SECONDS = 1.0
_SEARCH_ITEMS = 1_000_000


@lean.dataclass(frozen=True)
class Outcome:
    """A result, with lower bounds for what Heat's `limit_iterators` and `memory_quota` count."""

    value: Value
    longest: int
    bytes: int


def evaluate(
    expression: str,
    data: Value,
    *,
    seconds: float,
    most_items: int,
    final: bool = False,
    waited: Callable[[float], None] = lambda seconds: None,
) -> Outcome:
    """Evaluate with `data` as `$.data`. With `final`, the clock, chance and set order are used.

    `waited` is told how long the library's process took, if that was asked.
    """
    for problem in problems(expression):
        if problem.certain:
            raise BadArgument((0,), problem.message, help=problem.help)
    run = Run(seconds, most_items)
    try:
        try:
            return Outcome(_run(run, expression, data, final), run.longest, run.bytes)
        except Unsupported:
            if not is_known(data):
                raise Undecided from None
        from heatc.intrinsics.yaql import library

        left = run.deadline - time.monotonic()
        return Outcome(*library.evaluate(expression, data, left, most_items, final, waited))
    except Failure as failure:
        raise BadArgument((0,), failure.message, detail=failure.detail) from None
    except (RecursionError, MemoryError):
        raise TooLarge("value_size") from None


def certain_failure(expression: str, data: Value) -> str | None:
    """Why the expression fails if each Unknown has its type and is not null, if that is clear."""
    if any(problem.kind == "syntax" for problem in problems(expression)):
        return None
    try:
        _run(Run(_SEARCH_SECONDS, _SEARCH_ITEMS, trust_types=True), expression, data, final=True)
    except Mismatch as mismatch:
        return mismatch.message
    except (Undecided, Unsupported):
        return inference.failure(expression, type_of(data))
    except (Failure, TooLarge, RecursionError, MemoryError):
        pass
    return None


def _run(run: Run, expression: str, data: Value, final: bool) -> Value:
    result = closures.compiled(expression)(run, {"1": make_map({"data": data})})
    return results.to_value(run, result, final=final)
