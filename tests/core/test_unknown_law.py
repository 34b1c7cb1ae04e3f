"""Evaluating with Unknowns and then filling them in equals evaluating with the values at once."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import differential
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.conform import conform
from heatc.intrinsics.errors import BadArgument
from heatc.intrinsics.table import OPERATIONS, apply
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import OMIT, Unknown, is_known, make_list, make_map, type_of, witness
from heatc.limits import Limits
from heatc.plan.final_values import Failure, FinalValues
from heatc.plan.format import Encoder
from heatc.plan.reader import read_plan

TEXT = st.sampled_from(["", "a", "b", "a,b", "0", "1", "true", "[1]"])
DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 2) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
LISTS = st.lists(TEXT | DATA, max_size=3)
MAPS = st.dictionaries(TEXT, DATA, max_size=3)
NAMES = st.lists(TEXT, max_size=3)
MEMBER_ITEMS = st.lists(
    st.sampled_from([".member.0.a=k", ".member.0.b=v", ".member.1.a=j", "x=y"]), max_size=3
)
URL_PARTS = st.dictionaries(st.sampled_from(["scheme", "host", "path", "fragment"]), TEXT)
YAQL = ["$.data", "$.data.len()", "$.data.select($)", "[$.data, 1][1]", "$.data.where($ != '')"]
REPEATED = st.dictionaries(TEXT, st.lists(TEXT, max_size=2), min_size=1)


def among(*choices):
    return st.sampled_from(choices)


# For each operation, the arguments that may be hidden, and those that pick its behaviour.
CALLS = {
    Op.BASE64: ([TEXT | st.integers(0, 2)], []),
    Op.CIDR: ([among("10.0.0.0/16", "fd00::/48"), among(1, "2"), among(8, "6")], []),
    Op.CONCAT: ([st.lists(LISTS | st.none(), max_size=3)], [st.booleans()]),
    Op.CONTAINS: ([DATA, LISTS | TEXT], []),
    Op.DIGEST: ([among("md5", "sha256"), TEXT], []),
    Op.EQUALS: ([DATA, DATA], []),
    Op.EXPECT: ([TEXT | st.booleans()], [among("string", "boolean")]),
    Op.FILTER: ([LISTS, LISTS | DATA], []),
    Op.JOIN: ([TEXT, st.lists(LISTS, max_size=2)], [among("strings", "json", "aws")]),
    Op.JSON: ([LISTS | MAPS], []),
    Op.KEYS: ([MAPS], []),
    Op.LENGTH: ([LISTS], []),
    Op.MERGE: ([st.lists(MAPS | st.none(), max_size=3)], []),
    Op.NAMES: ([st.integers(-1, 3), NAMES], []),
    Op.PAIRS: ([st.just("a"), st.just("b"), MEMBER_ITEMS], []),
    Op.PICK: ([DATA, LISTS | DATA], []),
    Op.REMOVED: ([st.lists(st.fixed_dictionaries({"resource_list": LISTS}), max_size=2)], []),
    Op.RENAME: ([MAPS, st.dictionaries(among("keys", "values"), MAPS)], []),
    Op.REPEAT: ([REPEATED, DATA], [among("product", "product_of_keys", "zip")]),
    Op.REPLACE: ([TEXT, MAPS], [among("scalars", "json", "strict", "nonempty")]),
    Op.SELECT: ([DATA | MAPS, LISTS], [among("exact", "digits", "aws"), st.just("")]),
    Op.SPLIT: ([TEXT, TEXT | DATA, st.none() | st.integers(-1, 1)], []),
    Op.SUBSTITUTE: ([DATA, among("a", "0"), TEXT], []),
    Op.TEXT: ([DATA], []),
    Op.URL: ([URL_PARTS], []),
    Op.WITHOUT_NULLS: ([MAPS], []),
    Op.YAQL: ([among(*YAQL), LISTS], []),
    Op.ZIP: ([NAMES, LISTS], []),
}
# The operations that the checker builds through `logic`: how it does, and their arguments.
LOGIC = {
    Op.NOT: (logic.negation, [st.booleans()]),
    Op.AND: (lambda *operands: logic.all_of(operands), [st.booleans()] * 3),
    Op.OR: (lambda *operands: logic.any_of(operands), [st.booleans()] * 3),
    Op.IF: (logic.choice, [st.booleans(), DATA, DATA]),
    Op.OTHERWISE: (
        lambda holds, value, fallback: logic.otherwise(logic.choice(holds, value, OMIT), fallback),
        [st.booleans(), DATA, DATA],
    ),
    Op.COMPACT: (
        lambda holds, value, other: logic.build_list([logic.choice(holds, value, OMIT), other]),
        [st.booleans(), DATA, DATA],
    ),
    Op.SECRET: (logic.secret, [DATA]),
}
# These compute nothing from their arguments. `test_whole_stacks` has those that a plan can hold.
NOT_COMPUTED = {
    *(Op.INPUT, Op.REF, Op.ATTR, Op.STACK, Op.EXTERNAL, Op.MEMBER, Op.EACH, Op.OMIT, Op.FAIL),
    *(Op.MACRO, Op.RENEWED, Op.UNSURE),
}
SCHEMAS = st.recursive(
    st.sampled_from(["string", "integer", "number", "boolean", "list", "map", "any"]).map(
        lambda name: {"type": name}
    ),
    lambda inner: (
        inner.map(lambda items: {"type": "list", "items": items})
        | inner.map(
            lambda one: {"type": "map", "fields": {"a": one, "b": one | {"required": True}}}
        )
    ),
    max_leaves=2,
)


ANY_INPUT = {"source": "parameter", "schema": {"type": "any"}}
EMPTY_PLAN = {
    "format_version": "1.0",
    "target": "heat",
    "checks": [],
    "steps": [],
    "resource_types": {},
}


class Inputs(dict):
    """The values of the inputs that stand for hidden parts of some data."""

    def hide(self, draw, data):
        """The data, with some of its parts made Unknown."""
        if draw(st.integers(0, 3)) == 0:
            self[key := str(len(self))] = data
            return Unknown(Op.INPUT, (key,), draw(st.sampled_from([type_of(data), types.ANY])))
        if isinstance(data, list):
            return make_list([self.hide(draw, item) for item in data])
        if isinstance(data, dict):
            return make_map({key: self.hide(draw, item) for key, item in data.items()})
        return data

    def fill(self, value):
        """The value in a run of its plan, which also holds each Unknown to its type."""
        encoder = Encoder([value])
        document = {
            **EMPTY_PLAN,
            "outputs": {"it": {"value": encoder.encode(value)}},
            "inputs": {key: ANY_INPUT | {"name": key} for key in self},
            "operations": sorted(encoder.operations),
            "values": encoder.values,
            "value_types": encoder.value_types,
        }
        run = FinalValues(self, None, Budget(Limits(), final=True))
        return run.data(run.root, read_plan(document).outputs["it"].value)


def test_no_operation_is_left_out():
    assert CALLS.keys() == OPERATIONS.keys()
    assert {*CALLS, *LOGIC, Op.CONFORM, *NOT_COMPUTED} == set(Op)


@pytest.mark.parametrize("op", CALLS, ids=str)
def test_operations(op):
    left_open = []

    @settings(max_examples=120)
    @given(st.data())
    def law(data):
        hidden, fixed = ([data.draw(one) for one in part] for part in CALLS[op])
        try:
            expected = apply(op, (*hidden, *fixed), Budget(Limits()))
        except BadArgument:
            return
        inputs = Inputs()
        args = [inputs.hide(data.draw, arg) for arg in hidden]
        partly = apply(op, (*args, *fixed), Budget(Limits()))
        left_open.append(not is_known(partly))
        assert repr(inputs.fill(partly)) == repr(expected)

    law()
    assert any(left_open), "no example had the operation wait for an Unknown"


@pytest.mark.parametrize("op", LOGIC, ids=str)
@settings(max_examples=60)
@given(st.data())
def test_logic(op, data):
    build, strategies = LOGIC[op]
    values, inputs = [data.draw(one) for one in strategies], Inputs()
    partly = build(*(inputs.hide(data.draw, one) for one in values))
    assert repr(inputs.fill(partly)) == repr(witness(build(*values)))


@settings(max_examples=400)
@given(st.data(), DATA | MAPS, SCHEMAS, st.sampled_from(["property", "argument", "parameter"]))
def test_conform(data, value, schema, rules):
    expected, _ = conform(value, schema, rules, Budget(Limits()))
    inputs = Inputs()
    partly, _ = conform(inputs.hide(data.draw, value), schema, rules, Budget(Limits()))
    if is_known(expected):
        assert repr(inputs.fill(partly)) == repr(expected)
    else:
        with pytest.raises(Failure):
            inputs.fill(partly)


def test_whole_stacks(tmp_path):
    """Random trees, compiled with their parameters and with all of them left open."""
    compared = 0
    for seed in range(10_000, 10_150):
        parameters = differential.lay_out(seed, folder := tmp_path / str(seed))
        early = differential.analyse(folder, parameters, late=False)
        if early[1].has_errors or not (expected := differential.execute(*early, {})).ok:
            continue
        late = differential.analyse(folder, parameters, late=True)
        assert not late[1].for_a_plan().has_errors, seed
        found = differential.execute(*late, parameters)
        assert (found.resources, found.outputs) == (expected.resources, expected.outputs), seed
        compared += 1
    assert compared > 80


def test_one_member_of_a_late_group_is_read_without_the_others(write, heatc):
    write(
        "main.yaml",
        """
        heat_template_version: 2021-04-16
        parameters: {count: {type: number}}
        resources:
          nets:
            type: OS::Heat::ResourceGroup
            properties: {count: {get_param: count}, resource_def: {type: OS::Neutron::Net}}
        outputs: {first: {value: {get_attr: [nets, resource.0.status]}}}
    """,
    )
    write("cloud.json", '{"nets/0": {"attributes": {"status": "ACTIVE"}}}')
    heatc("compile", "main.yaml", "-o", "plan.json")
    for count, status in ((2, '"ACTIVE"'), (0, "null")):
        shown = heatc("run", "plan.json", "--replay", "cloud.json", "-P", f"count={count}").out
        assert f"first: {status}" in shown
