"""The solver agrees with trying every value."""

import itertools

from hypothesis import given
from hypothesis import strategies as st

from heatc.intrinsics import logic
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.solver import Solver
from heatc.ir.values import Unknown

INPUTS = {
    "free": Unknown(Op.INPUT, ("free",), types.STRING),
    "pair": Unknown(Op.INPUT, ("pair",), types.STRING, possible=("a", "b")),
    "trio": Unknown(Op.INPUT, ("trio",), types.STRING, possible=("a", "b", "c")),
}
formulas = st.recursive(
    st.tuples(st.sampled_from(list(INPUTS)), st.sampled_from("abc")),
    lambda inner: st.tuples(st.sampled_from(["and", "or", "nor"]), st.lists(inner, max_size=3)),
    max_leaves=8,
)


def value_of(formula, inputs):
    head, rest = formula
    if head in inputs:
        known = isinstance(inputs[head], str)
        return (
            inputs[head] == rest
            if known
            else Unknown(Op.EQUALS, (inputs[head], rest), types.BOOLEAN)
        )
    parts = [value_of(part, inputs) for part in rest]
    if head == "and":
        return logic.all_of(parts)
    return logic.any_of(parts) if head == "or" else logic.negation(logic.any_of(parts))


@given(st.lists(formulas, min_size=1, max_size=4))
def test_conditions_can_hold_if_some_values_meet_them(conditions):
    expected = any(
        all(value_of(one, dict(zip(INPUTS, values, strict=True))) for one in conditions)
        for values in itertools.product("abcd", "ab", "abc")
    )
    assert Solver().can_hold([value_of(one, INPUTS) for one in conditions]) is expected
