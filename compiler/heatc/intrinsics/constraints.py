"""The constraints of a schema, on known data."""

from __future__ import annotations

import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from heatc.diagnostics.wording import did_you_mean, in_quotes, listing
from heatc.intrinsics import coercion, formats
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.coercion import Rules, Unconvertible
from heatc.intrinsics.errors import TooLarge
from heatc.ir.values import Data


class Violation(NamedTuple):
    """`phrase` ends a sentence about the value, and never quotes it. `help` may."""

    phrase: str
    help: str = ""
    # Whether the phrase says what the value must be, and not what it is.
    is_demand: bool = False


def violation(
    constraint: Mapping[str, Any], data: Data, type_name: str, rules: Rules, budget: Budget
) -> Violation | None:
    try:
        match constraint:
            case {"range": [low, high]}:
                if not _within(coercion.number(data), low, high):
                    return Violation(f"must be {_bounds(low, high)}", is_demand=True)
            case {"length": [low, high]}:
                if not isinstance(data, (str, list, dict)):
                    return Violation("has no length to check", in_quotes())
                if not _within(len(data), low, high):
                    return Violation(
                        f"must have a length of {_bounds(low, high).removeprefix('from ')}",
                        is_demand=True,
                    )
            case {"modulo": [step, offset]}:
                if coercion.number(data) % step != offset:
                    return Violation(
                        f"must be a multiple of {step}{f' plus {offset}' if offset else ''}",
                        is_demand=True,
                    )
            case {"allowed": list(allowed)}:
                return _not_allowed(data, allowed, type_name, rules, budget)
            case {"allowed_any_case": list(allowed)}:
                if str(data).lower() not in {str(one).lower() for one in allowed}:
                    return Violation(f"must be {listing(allowed, 'or')}", is_demand=True)
            case {"pattern": str(pattern)} | {"search": str(pattern)}:
                return _unmatched(data, pattern, "search" in constraint, budget)
            case {"format": "number"}:
                coercion.number(data)
            case {"format": str(name)}:
                if problem := formats.problem(name, data):
                    return Violation(problem)
    except Unconvertible as problem:
        return Violation(str(problem))
    except OverflowError:
        return Violation("is too large to be checked")
    return None


def _within(number: float, low: float | None, high: float | None) -> bool:
    return not (low is not None and number < low) and not (high is not None and number > high)


def _bounds(low: float | None, high: float | None) -> str:
    if low is None or high is None:
        return f"at most {high}" if low is None else f"at least {low}"
    return f"exactly {low}" if low == high else f"from {low} to {high}"


def _not_allowed(
    data: Data, allowed: list[Data], type_name: str, rules: Rules, budget: Budget
) -> Violation | None:
    if not allowed and data != []:
        return Violation("cannot be given any value, as the list of allowed values is empty")
    if isinstance(data, list):
        texts = {one for one in allowed if isinstance(one, str)}
        if all(item in (texts if isinstance(item, str) else allowed) for item in data):
            return None
        quoted = all(isinstance(one, str) for one in allowed)
        help = "" if quoted else "the items are strings, so put the allowed values in quotes"
        return Violation(f"may hold only {listing(allowed)}", help)
    if isinstance(data, str) and data in allowed and type_name == "string":
        return None
    budget.spend(sum(budget.size(one) for one in allowed if isinstance(one, (list, dict))))
    if type_name in ("string", "number", "integer", "boolean"):
        how: Rules = "aws" if rules == "aws" else "parameter"
        try:
            allowed = [coercion.scalar(one, type_name, how) for one in allowed]
        except Unconvertible:
            return Violation(f"cannot be checked: an allowed value is not of type {type_name}")
        data = coercion.scalar(data, type_name, how)
    if data in allowed:
        return None
    return Violation(
        f"must be {listing(allowed, 'or')}", did_you_mean(data, map(str, allowed)), is_demand=True
    )


def _unmatched(data: Data, pattern: str, anywhere: bool, budget: Budget) -> Violation | None:
    if not isinstance(data, str):
        return Violation(
            "must be a string, to be matched against a pattern", in_quotes(), is_demand=True
        )
    key = ("match", pattern, anywhere, data)
    if key not in budget.results:
        budget.results[key] = _match(data, pattern, anywhere, budget)
    found: Violation | None = budget.results[key]
    return found


def _match(data: str, pattern: str, anywhere: bool, budget: Budget) -> Violation | None:
    from heatc.intrinsics.patterns import compiled

    seconds, started = budget.seconds_for_one(), time.thread_time()
    try:
        matcher = compiled(pattern)
        found = (matcher.search if anywhere else matcher.match)(data, timeout=seconds)
        if found and (anywhere or found.end() == len(data)):
            return None
        shortcut = found and matcher.fullmatch(data, timeout=seconds)
    except TimeoutError:
        raise TooLarge("expression_seconds") from None
    except ValueError:
        return Violation(f"cannot be checked: `{pattern}` is not a pattern")
    finally:
        budget.spend_seconds(time.thread_time() - started)
    help = "Heat takes the first alternative that matches; put longer ones first, or end with `$`"
    return Violation(
        f"must match the pattern `{pattern}`", help if shortcut else "", is_demand=True
    )
