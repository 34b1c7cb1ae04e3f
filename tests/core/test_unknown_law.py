"""Evaluating with Unknowns and then filling them in equals evaluating with the values at once."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import differential
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.conform import conform
from heatc.intrinsics.errors import BadArgument
from heatc.intrinsics.table import apply
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import Unknown, is_known, make_list, make_map, type_of
from heatc.limits import Limits
from heatc.plan.final_values import Failure, Resolver

TEXT = st.sampled_from(["", "a", "b", "a,b", "0", "1", "true", "[1]"])
DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 2) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
LISTS = st.lists(TEXT | DATA, max_size=3)
MAPS = st.dictionaries(TEXT, DATA, max_size=3)
# For each operation, the arguments that may be hidden, and those that pick its behaviour.
CALLS = {
    "select": ([DATA | MAPS, LISTS], [st.sampled_from(["exact", "digits"]), st.just("")]),
    "pick": ([DATA, LISTS | DATA], []),
    "join": ([TEXT, st.lists(LISTS, max_size=2)], [st.sampled_from(["strings", "json", "aws"])]),
    "split": ([TEXT, TEXT | DATA, st.none() | st.integers(-1, 1)], []),
    "replace": ([TEXT, MAPS], [st.sampled_from(["scalars", "json", "strict", "nonempty"])]),
    "merge": ([st.lists(MAPS | st.none(), max_size=3)], []),
    "rename": ([MAPS, st.dictionaries(st.sampled_from(["keys", "values"]), MAPS)], []),
    "concat": ([st.lists(LISTS | st.none(), max_size=3)], [st.booleans()]),
    "filter": ([LISTS, LISTS | DATA], []),
    "contains": ([DATA, LISTS | TEXT], []),
    "equals": ([DATA, DATA], []),
    "repeat": ([st.dictionaries(TEXT, st.lists(TEXT, max_size=2)), DATA], [st.just("product")]),
    "text": ([DATA], []),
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


class Inputs(dict):
    """The world of an expression that reads only inputs."""

    made_up = False

    def input(self, key):
        return self[key]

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
        """The resolver also checks that each Unknown comes out within its type."""
        return Resolver(self, Budget(Limits())).value(value)


@pytest.mark.parametrize("op", CALLS)
@settings(max_examples=150)
@given(st.data())
def test_operations(op, data):
    hidden, fixed = ([data.draw(one) for one in part] for part in CALLS[op])
    try:
        expected = apply(op, (*hidden, *fixed), Budget(Limits()))
    except BadArgument:
        return
    inputs = Inputs()
    args = [inputs.hide(data.draw, arg) for arg in hidden]
    assert repr(inputs.fill(apply(op, (*args, *fixed), Budget(Limits())))) == repr(expected)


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
