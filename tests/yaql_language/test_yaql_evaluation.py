import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from yaql_oracle import FAILS, library, ours, outcome

from heatc.intrinsics.errors import BadArgument, TooLarge, Undecided
from heatc.intrinsics.yaql import certain_failure, result_type
from heatc.ir import types
from heatc.ir.type_parser import parse_type
from heatc.ir.values import PartList, Unknown, make_list, make_map, named


def unknown(type_text):
    return Unknown("attribute", (), parse_type(type_text))


def test_unknowns_are_carried_and_the_input_is_shared():
    address, tasks = unknown("any"), [{"name": "a"}]
    data = make_list([make_map({"x": address}), None, make_map({"x": tasks, "y": address})])
    found = ours("$.data.where($ != null).select($.get('x'))", data)
    assert type(found) is PartList
    assert found[0] is address
    assert found[1] is tasks


@pytest.mark.parametrize(
    ("expression", "type_text"),
    [
        ("$.data != null", "any"),
        ("$.data != null", "string | null"),
        ("coalesce($.data, 1)", "string | null"),
        ("[$.data].flatten()", "string | list<string>"),
        ("[$.data].flatten()", "list<string>"),
        ("$.data.format('%Y')", "any"),
        ("[$.data, 'a'].distinct()", "string"),
        ("$.data.where($)", "map<any>"),
        ("pow(2, 2) + len([$.data])", "string"),
    ],
)
def test_looking_at_an_unknown_is_undecided(expression, type_text):
    with pytest.raises(Undecided):
        ours(expression, unknown(type_text))


def test_a_type_can_decide():
    text = unknown("string")
    assert ours("[$.data != null, isList($.data), $.data = 1]", text) == [True, False, False]
    assert ours("[[$.data], $.data, 1].flatten().distinct()", text) == [text, 1]


@pytest.mark.parametrize(
    "expression", ["$.data.select('{0}'.format($))", "$.data.select(nope($))", "null.toSet()"]
)
def test_failures_that_need_neither_the_library_nor_known_data(expression):
    assert ours(expression, make_list([unknown("any")])) is FAILS
    assert library(expression, [1]) is FAILS


def test_a_member_that_may_drop_out_leaves_the_length_open():
    with pytest.raises(Undecided):
        ours("$.data.len()", make_list([1, unknown("string | absent")]))


@pytest.mark.parametrize(
    "expression",
    [
        "now().year",
        "random()",
        "call('random', [], {})",
        "datetime('10:00').day",
        "set(a, b).toList()",
        "str([set(a, b)])",
        "[set(a, b)].flatten()",
        "{a => 1, b => 2}.keys()",
        "characters(digits => true)",
        "datetime(2020, 1, 2)",
    ],
)
def test_clock_chance_and_set_order_wait_for_run_time(expression):
    with pytest.raises(Undecided):
        ours(expression, None)
    assert ours(expression, None, final=True) is not FAILS


def test_sets_and_dates_are_evaluated_where_nothing_varies():
    expression = "[a in set(a, b), set(a, b).len(), str(set(a)), datetime(2020, 1, 2).day]"
    assert ours(expression, None) == library(expression, None)


def test_a_list_that_is_never_read_is_never_sorted():
    expression = "$.data.orderBy($).take(0)"
    assert ours(expression, [1, "a"]) == library(expression, [1, "a"]) == []


def test_a_named_string_reaches_the_library_as_a_string():
    assert ours("$.data.toCharArray()", named("ab", "Network")) == ["a", "b"]


@pytest.mark.parametrize(
    "expression",
    ["int($.data)", "{}[$.data]", "$.data.first()", "pow($.data, 2)", "1.assert(false, $.data)"],
)
def test_a_message_never_quotes_data(expression):
    with pytest.raises(BadArgument) as caught:
        outcome(expression, "hunter2")
    assert caught.value.path == (0,)
    assert "hunter2" not in caught.value.message


@pytest.mark.parametrize(
    "expression",
    ["$.data.upper()", "regex('a').pattern", "let().parent", "call('#call', [let()], {})"],
)
def test_python_attributes_are_out_of_reach(expression):
    assert ours(expression, "a", final=True) is FAILS


@pytest.mark.parametrize("suffix", ["", " + pow(0, 1)"], ids=["heatc", "library"])
def test_longest_crosses_the_default_limit_where_heat_does(suffix):
    expression = "range($.data).sum()" + suffix
    assert (outcome(expression, 200).longest, outcome(expression, 201).longest) == (200, 201)
    assert library(expression, 200, items=200) is not FAILS
    assert library(expression, 201, items=200) is FAILS


def test_longest_counts_the_result_but_not_unread_data():
    data = {"small": 1, "deep": {"list": list(range(300))}}
    assert outcome("$.data.small", data).longest == 0
    assert outcome("$.data.deep", data).longest == 300


def test_bytes_crosses_the_default_quota_where_heat_does():
    fitting = "a" * (10_000 - sys.getsizeof(""))
    for text, size in ((fitting, 10_000), (fitting + "a", 10_001)):
        assert outcome("$.data.toUpper()", text).bytes == size
        assert (library("$.data.toUpper()", text, memory=10_000) is FAILS) == (size > 10_000)


@pytest.mark.parametrize("prefix", ["", "pow(1, 1) and "], ids=["heatc", "library"])
@pytest.mark.parametrize("expression", ["range($.data).count()", "len('a' * $.data)"])
def test_size_limit_on_both_sides(prefix, expression):
    assert ours(prefix + expression, 1000, most_items=1000) == 1000
    with pytest.raises(TooLarge, match="value_size"):
        ours(prefix + expression, 1001, most_items=1000)


@pytest.mark.parametrize(
    "expression",
    [
        "range(1000000000)",
        "range(pow(10, 9))",
        "sequence()",
        "'a' * 10000000000",
        "[1] * pow(10, 10)",
        "pow(10, 100000)",
        "range(99).reduce($1 + $1, 'a')",
        "range(99).reduce([$1, $1])",
        "range(999).select(range(999).select('a' * 999)).toList()",
        "def(f, f()) -> f()",
        pytest.param("[" * 5000 + "]" * 5000, id="deep"),
    ],
)
def test_huge_values_are_refused(expression):
    with pytest.raises(TooLarge, match="value_size"):
        ours(expression, None, most_items=10_000)


@pytest.mark.parametrize(
    "expression",
    [
        "('a' * 40 + '!') =~ '^(a+)+$'",
        "('a' * 900) =~ 'a*a*a*a*a*a*a*b'",
        "pow(7, pow(9, 9))",
        "range(9999).select(range(9999).select(range(9999).sum()).sum()).sum()",
        "range(99).reduce([$1, $1]) = range(99).reduce([$1, $1])",
    ],
)
def test_endless_work_is_stopped_off_the_main_thread(expression):
    with ThreadPoolExecutor(1) as pool, pytest.raises(TooLarge, match="expression_seconds"):
        pool.submit(ours, expression, None, seconds=0.2).result()
    assert ours("pow(2, 3)", None) == 8


def test_threads_share_the_library():
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda n: ours("pow($.data, 2)", n), range(40)))
    assert found == [n * n for n in range(40)]


def test_the_library_is_not_imported_and_not_taken_from_the_current_folder(tmp_path):
    (tmp_path / "yaql.py").write_text("raise SystemExit(1)")
    program = (
        "import sys; from heatc.intrinsics.yaql import evaluate\n"
        "print(evaluate('pow(2, 3)', None, seconds=60, most_items=9).value, 'yaql' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-P", "-c", program], cwd=tmp_path, text=True)
    assert output == "8 False\n"


@pytest.mark.parametrize(
    ("expression", "data_type", "expected"),
    [
        ("$.data", "id<Network>", "id<Network>"),
        ("$.data.len()", "any", "integer"),
        ("$.data.where($ != null).select($.ip)", "list<{ip: string}>", "list<string | null>"),
        ("coalesce($.data, []).first(null)", "list<string> | null", "string | null"),
        ("$.data.flatten().distinct()", "list<list<integer>>", "list<integer>"),
        ("let(a => $.data.split(':')) -> $a.join('-')", "any", "string"),
        ("switch($.data => 1, true => 'a')", "any", "integer | string"),
        ("now() + $.data", "any", "any"),
        ("def(len, 'a') -> len()", "any", "any"),
        ("1 +", "any", "any"),
    ],
)
def test_result_types(expression, data_type, expected):
    assert types.show(result_type(expression, parse_type(data_type))) == expected


@pytest.mark.parametrize(
    ("expression", "type_text", "expected"),
    [
        ("$.data.where($)", "map<any> | null", "`where` needs a list, but is applied to a map"),
        ("coalesce($.data, []).select($)", "string | null", "applied to a string"),
        ("$.data.a.select($)", "{a: string}", "applied to a string"),
        ("[$.data].select($.toUpper())", "integer", "needs a string"),
        ("$.data.where($)", "any", None),
        ("$.data.where($)", "map<any> | list<any>", None),
        ("switch(isList($.data) => $.data.where($))", "map<any>", None),
        ("$.data.select($.where($))", "list<string>", None),
        ("regex($.data).search('a')", "string", None),
    ],
)
def test_certain_failures(expression, type_text, expected):
    found = certain_failure(expression, unknown(type_text))
    assert found is None if expected is None else expected in found


def test_a_map_among_lists_is_a_certain_failure():
    data = make_list([[{"kind": "host"}], {}, unknown("any")])
    assert "no key `kind`" in certain_failure("$.data.flatten().select($.kind)", data)
