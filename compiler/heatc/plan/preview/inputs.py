"""The values that each plan's inputs have in a preview."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from heatc.diagnostics.wording import listing
from heatc.intrinsics.budget import Budget
from heatc.ir.values import MISSING, Data, Value
from heatc.plan.contents import Contents, PlanError, PlanInput
from heatc.plan.inputs import converted_input


@attrs.frozen
class Inputs:
    """The values by key. An input that has none stays Unknown, and is the same on both sides."""

    old: dict[str, Value]
    new: dict[str, Value]
    # Those that are hidden in either plan.
    secret: frozenset[str]
    assumptions: list[str]


def bind_inputs(old: Contents, new: Contents, given: Mapping[str, Data], budget: Budget) -> Inputs:
    """Raises PlanError."""
    keys = [*{**old.inputs, **new.inputs}]
    if unknown := [key for key in given if key not in keys]:
        raise PlanError(f"neither plan has an input {listing(unknown, 'or')}")
    values: tuple[dict[str, Value], dict[str, Value]] = ({}, {})
    secret, assumed = set(), []
    for key in keys:
        declared = [plan.inputs.get(key) for plan in (old, new)]
        if any(one.secret for one in declared if one):
            secret.add(key)
        raws = [MISSING if one is None else _raw(one, given.get(key)) for one in declared]
        if all(declared) and any(raw is MISSING for raw in raws):
            # A default on one side says nothing about a value that was given on the other.
            embedded = next((one.value for one in declared if one and _is_set(one.value)), MISSING)
            if embedded is not MISSING or all(raw is MISSING for raw in raws):
                raws = [embedded, embedded]
                assumed.append(key)
        for plan, one, raw, found in zip((old, new), declared, raws, values, strict=True):
            if one is not None and raw is not MISSING:
                found[key] = converted_input(plan, key, raw, budget, secret=key in secret)
    return Inputs(*values, frozenset(secret), _assumptions(assumed, secret))


def _is_set(value: Data) -> bool:
    return value is not None and value is not MISSING


def _raw(declared: PlanInput, given: Data) -> Data:
    return next(filter(_is_set, (given, declared.value, declared.default)), MISSING)


def _assumptions(assumed: list[str], secret: set[str]) -> list[str]:
    kinds = {
        "hidden values that the plans do not hold": [key for key in assumed if key in secret],
        "inputs with no value": [key for key in assumed if key not in secret],
    }
    return [
        f"{what} are assumed unchanged: {listing(keys, most=20)}"
        for what, keys in kinds.items()
        if keys
    ]
