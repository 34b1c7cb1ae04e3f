"""The values that a plan is given when it runs."""

from __future__ import annotations

from collections.abc import Mapping

from heatc.diagnostics.wording import listing
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.errors import TooLarge
from heatc.ir.values import MISSING, Data, Value
from heatc.limits import refusal
from heatc.plan.contents import Contents, PlanError
from heatc.plan.final_values import Failure, plain_copy, sound
from heatc.plan.interpreter import conformed


def given_inputs(plan: Contents, given: Mapping[str, Data], budget: Budget) -> dict[str, Value]:
    """The converted value of each input. Raises PlanError."""
    if unknown := [key for key in given if key not in plan.inputs]:
        raise PlanError(
            f"the plan has no input {listing(unknown, 'or')}; "
            "`heatc compile --input NAME` makes one"
        )
    chosen = {
        key: _first(given.get(key), one.value, one.default) for key, one in plan.inputs.items()
    }
    if missing := [key for key, raw in chosen.items() if raw is None]:
        raise PlanError(f"the plan needs a value for {listing(missing, most=20)}")
    return {key: converted_input(plan, key, raw, budget) for key, raw in chosen.items()}


def _first(*choices: Data) -> Data:
    return next((one for one in choices if one is not None and one is not MISSING), None)


def converted_input(
    plan: Contents, key: str, raw: Data, budget: Budget, *, secret: bool = False
) -> Value:
    """With `secret`, it is one even if this plan does not hide it. Raises PlanError."""
    declared, subject = plan.inputs[key], f"input `{key}`"
    rules: Rules = "aws" if plan.target == "aws" else "parameter"
    try:
        value = plain_copy(raw, subject)
        budget.size(value)
        if declared.secret or secret:
            value = logic.secret(value)
        if declared.source == "parameter":
            value = sound(conformed(value, declared.schema, rules, budget, subject))
    except Failure as failure:
        raise PlanError(str(failure)) from None
    except TooLarge as passed:
        raise PlanError(f"{subject} {refusal(budget.limits, passed.limit)[0]}") from None
    return value
