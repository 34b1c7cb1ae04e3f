"""A certain answer about two partly known values holds whatever the cloud returns."""

import itertools

from hypothesis import given, settings
from hypothesis import strategies as st

from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.table import apply
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import Unknown, make_list, make_map
from heatc.limits import Limits
from heatc.plan.preview.certainty import MAYBE, NO, YES
from heatc.plan.preview.contrast import Contrast

LEAVES = st.sampled_from(["", "a", "b", "ab", ("x",), ("y",), ("id",)])
TEXTS = st.recursive(
    LEAVES,
    lambda inner: st.tuples(
        st.sampled_from(["join", "dash", "replace", "if", "base64"]), inner, inner
    ),
    max_leaves=5,
)
VALUES = TEXTS | st.tuples(st.sampled_from(["list", "map", "json"]), TEXTS, TEXTS)
SYMBOLS = {
    "x": Unknown(Op.ATTR, ("r", "x"), types.STRING),
    "y": Unknown(Op.ATTR, ("r", "y"), types.STRING),
    "id": Unknown(Op.REF, ("r",), types.STRING),
    "if": Unknown(Op.INPUT, ("c",), types.BOOLEAN),
}


def build(tree, leaves):
    if isinstance(tree, str):
        return tree
    op, *inner = tree
    if not inner:
        return leaves[op]
    first, second = (build(part, leaves) for part in inner)
    both = make_list([first, second])
    if op == "if":
        return logic.choice(leaves["if"], first, second)
    if op in ("list", "map"):
        return both if op == "list" else make_map({"k": first, "l": second})
    name, *args = {
        "join": ("join", "", make_list([both]), "strings"),
        "dash": ("join", "a", make_list([both]), "json"),
        "replace": ("replace", "1b21", make_map({"1": first, "2": second}), "json"),
        "base64": ("base64", first),
        "json": ("json", both),
    }[op]
    return apply(Op(name), tuple(args), Budget(Limits()))


@st.composite
def edited(draw, tree):
    """The tree with a few parts changed, as two unrelated ones nearly always differ."""
    if isinstance(tree, str) or len(tree) == 1:
        return draw(st.one_of(st.just(tree), st.just(tree), TEXTS))
    return (tree[0], draw(edited(tree[1])), draw(edited(tree[2])))


@settings(max_examples=400)
@given(st.data(), VALUES, st.booleans())
def test_certain_answers_hold_for_every_cloud(data, old, replaced):
    new = data.draw(edited(old))
    renewed = {"id": Unknown(Op.RENEWED, ("r",), types.STRING)} if replaced else {}
    answer = Contrast().differs(build(old, SYMBOLS), build(new, SYMBOLS | renewed))
    if old == new and not replaced:
        assert answer is NO
    texts = ["", "a", "b", "ab"]
    for x, y, condition in itertools.product(texts, texts, (True, False)):
        before = {"x": x, "y": y, "if": condition, "id": "<old>"}
        after = before | ({"id": "<new>"} if replaced else {})
        assert answer in (MAYBE, YES if build(old, before) != build(new, after) else NO)
