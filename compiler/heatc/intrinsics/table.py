"""The definition of each operation that is a function of its arguments alone."""

from __future__ import annotations

from collections.abc import Mapping
from typing import assert_never

from heatc.intrinsics import containers, encodings, logic, lookup, text, yaql_operation
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.operation import Arguments, Operation
from heatc.ir.operations import Op
from heatc.ir.values import Value


def _definition(op: Op) -> Operation | None:
    """A `match`, and not a dict, so that mypy fails for an operation that is left out."""
    match op:
        case Op.BASE64:
            return encodings.base64
        case Op.CIDR:
            return encodings.cidr
        case Op.CONCAT:
            return containers.concat
        case Op.CONTAINS:
            return containers.contains
        case Op.DIGEST:
            return encodings.digest
        case Op.EQUALS:
            return logic.equals
        case Op.EXPECT:
            return logic.expect
        case Op.FILTER:
            return containers.filter_items
        case Op.JOIN:
            return text.join
        case Op.JSON:
            return encodings.to_json
        case Op.KEYS:
            return containers.keys
        case Op.LENGTH:
            return containers.length
        case Op.MERGE:
            return containers.merge
        case Op.NAMES:
            return containers.member_names
        case Op.PAIRS:
            return containers.pairs
        case Op.PICK:
            return lookup.pick
        case Op.REMOVED:
            return containers.removed
        case Op.RENAME:
            return containers.rename
        case Op.REPEAT:
            return containers.repeat
        case Op.REPLACE:
            return text.replace
        case Op.SELECT:
            return lookup.select
        case Op.SPLIT:
            return text.split
        case Op.SUBSTITUTE:
            return text.substitute
        case Op.TEXT:
            return text.text
        case Op.URL:
            return encodings.url
        case Op.WITHOUT_NULLS:
            return containers.without_nulls
        case Op.YAQL:
            return yaql_operation.query
        case Op.ZIP:
            return containers.zip_map
        # The checker and the plan's interpreter each evaluate these themselves.
        case Op.INPUT | Op.REF | Op.ATTR | Op.STACK | Op.EXTERNAL | Op.MEMBER | Op.EACH:
            return None
        case Op.IF | Op.AND | Op.OR | Op.NOT | Op.OTHERWISE | Op.OMIT | Op.FAIL | Op.SECRET:
            return None
        case Op.CONFORM | Op.COMPACT | Op.MACRO | Op.RENEWED | Op.UNSURE:
            return None
        case _:
            assert_never(op)


OPERATIONS: Mapping[Op, Operation] = {op: found for op in Op if (found := _definition(op))}


def apply(op: Op, args: Arguments, budget: Budget) -> Value:
    """An operation's result, or an Unknown for it. Raises BadArgument, FailsAsGiven, TooLarge."""
    return OPERATIONS[op].apply(args, budget)
