"""The IR's text form reads back to an equal program, and passes can be tested on it."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import differential
from heatc import lean
from heatc.catalog.resource_types import Catalog
from heatc.engines.heat.engine import HeatEngine
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.parser import IRError, parse_program
from heatc.ir.printer import print_program
from heatc.ir.program import Output, Program, Resource, Stack
from heatc.ir.type_parser import parse_type
from heatc.ir.values import OMIT, Unknown, make_list, make_map
from heatc.ir.verifier import verify
from heatc.passes.dependencies import add_dependencies
from heatc.passes.lower import lower

TYPES = st.recursive(
    st.sampled_from([*types.PRIMITIVES.values(), types.Id("Network"), types.Id("IAM.Role.Arn")]),
    lambda inner: st.one_of(
        st.builds(types.ListOf, inner),
        st.builds(types.MapOf, inner),
        st.lists(inner, max_size=3).map(types.union),
        st.builds(
            types.Record,
            st.dictionaries(st.text(max_size=4), inner, max_size=3).map(lambda d: tuple(d.items())),
            st.booleans(),
        ),
    ),
    max_leaves=5,
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just(OMIT),
    lambda inner: st.one_of(
        st.lists(inner, max_size=3).map(make_list),
        st.dictionaries(st.text(max_size=6), inner, max_size=3).map(make_map),
        st.builds(
            Unknown,
            st.sampled_from([Op.JOIN, Op.SELECT, Op.IF, Op.BASE64]),
            st.lists(inner, max_size=3).map(tuple),
            TYPES,
            secret=st.booleans(),
        ),
    ),
    max_leaves=8,
)
NAMES = st.text(min_size=1).filter(lambda name: "/" not in name)


def comparable(thing):
    """Plain data that is equal just when two pieces of IR are. What a secret holds is left out."""
    if isinstance(thing, Unknown):
        args = () if thing.op is Op.SECRET else thing.args
        return (thing.op, thing.type, thing.secret, comparable(list(args)))
    if lean.is_dataclass(thing):
        fields = [name for name, field in lean.fields(type(thing)).items() if field.compare]
        return {name: comparable(getattr(thing, name)) for name in fields}
    if isinstance(thing, dict):
        return [(key, comparable(value)) for key, value in thing.items()]
    return [comparable(item) for item in thing] if isinstance(thing, list) else repr(thing)


@given(TYPES)
def test_types_read_back(type_):
    assert parse_type(types.show(type_)) == type_
    assert types.from_data(types.to_data(type_)) == type_


@given(NAMES, st.text(), VALUES, VALUES)
def test_any_name_and_value_reads_back(name, type_name, first, second):
    resource = Resource(name, name, type_name, properties=make_map({name: first, "again": first}))
    program = Program("heat", Stack([resource]), outputs={name: Output(second, when=first)})
    assert comparable(parse_program(print_program(program))) == comparable(program)


@pytest.mark.parametrize("late", [False, True])
def test_random_stacks_verify_and_read_back(tmp_path, late):
    compiled = 0
    for seed in range(80):
        parameters = differential.lay_out(seed, tmp_path / str(seed))
        _, analysis = differential.analyse(tmp_path / str(seed), parameters, late=late)
        if not analysis.for_a_plan().has_errors:
            compiled += 1
            assert verify(analysis.program) == []
            read_back = parse_program(print_program(analysis.program))
            assert comparable(read_back) == comparable(analysis.program), seed
    assert compiled > 40


UNORDERED = """
    target heat
    resource port: OS::Neutron::Port {
      after net (reference)
      %net: id<Network> = ref("net")
      .network = %net
    }
    resource elsewhere: OS::Neutron::Subnet { .network = "other" }
    resource subnet: OS::Neutron::Subnet {
      after net (reference)
      after net (reference)  ; one edge is enough
      .network = %net
    }
    resource net: OS::Neutron::Net {}
"""


def test_dependencies_pass_orders_and_adds_implicit_edges():
    program, found = add_dependencies(HeatEngine(), parse_program(UNORDERED))
    assert (found, verify(program)) == ([], [])
    assert print_program(program) == textwrap.dedent("""\
        target heat

        resource net: OS::Neutron::Net {
        }

        resource subnet: OS::Neutron::Subnet {
          after net (reference)
          %net: id<Network> = ref("net")
          .network = %net
        }

        resource port: OS::Neutron::Port {
          after net (reference)
          after subnet (implicit)
          .network = %net
        }

        resource elsewhere: OS::Neutron::Subnet {
          .network = "other"
        }
        """)


def test_lower_pass_brackets_a_stack_with_start_and_end():
    text = "target heat stack s: child.yaml { resource a: OS::Heat::None {} }"
    steps = lower(HeatEngine(), parse_program(text), Catalog("heat"), ".")["steps"]
    kinds = [(step["address"], step["kind"]) for step in steps]
    assert kinds == [("s", "start"), ("s/a", "resource"), ("s", "end")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("target heat output a = %gone", "`%gone` is not defined"),
        ("target heat resource a: T { after b (reference) }", "cannot wait for `b`"),
        ('target heat %a: string = ref("b") output a = %a', "does not have"),
        ("target heat\n  output = 1", "line 2, column 10"),
    ],
)
def test_unsound_text_is_refused(text, cause):
    with pytest.raises(IRError, match=cause):
        parse_program(text)
