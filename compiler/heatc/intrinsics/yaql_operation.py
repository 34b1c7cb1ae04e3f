"""The `yaql` operation. The language's parser is slow to load, so it is loaded on first use."""

from __future__ import annotations

import time

from heatc.diagnostics.codes import Code
from heatc.intrinsics import shapes
from heatc.intrinsics.budget import ITEM_SIZE, Budget
from heatc.intrinsics.errors import BadArgument, Undecided
from heatc.intrinsics.operation import Argument, Param, operation
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.types import Type
from heatc.ir.values import Value, type_of


def _result_type(expression: Value, data: Value) -> Type:
    from heatc.intrinsics import yaql

    return yaql.result_type(expression, type_of(data)) if isinstance(expression, str) else types.ANY


@operation(
    Op.YAQL,
    Param("the expression", shapes.STRING),
    Param("the data"),
    result=_result_type,
    partial=True,
    budgeted=True,
)
def query(budget: Budget, expression: Argument, data: Argument) -> Value:
    from heatc.intrinsics import yaql

    shapes.need(expression)
    # The first use of an expression parses it, which is not what the limit is about.
    yaql.problems(expression)
    seconds, started = budget.seconds_for_one(), time.thread_time()
    try:
        outcome = yaql.evaluate(
            expression,
            data,
            seconds=seconds,
            most_items=budget.limits.value_size // ITEM_SIZE,
            final=budget.final,
            waited=budget.spend_seconds,
        )
    except Undecided:
        if message := yaql.certain_failure(expression, data):
            raise BadArgument((0,), message, code=Code.YAQL_FAILURE) from None
        raise
    except BadArgument as problem:
        problem.code = Code.YAQL_FAILURE
        problem.detail = problem.detail and f"{problem.message}: {problem.detail}"
        raise
    finally:
        budget.spend_seconds(time.thread_time() - started)
    budget.yaql_needs = (outcome.longest, outcome.bytes)
    budget.size(outcome.value)
    return outcome.value
