import json

import pytest
from yaql_oracle import FAILS, library

import generate_yaql_names
from heatc.intrinsics.yaql import problems


def test_the_table_of_names_matches_the_library():
    assert json.loads(generate_yaql_names.TABLE.read_text("utf-8")) == generate_yaql_names.table()


@pytest.mark.parametrize(
    ("expression", "marked", "message", "help"),
    [
        ("", "", "is empty", ""),
        ("$.data.where($ > 1", "1", "ends too soon", ""),
        ("$.a == 1", "=", "unexpected `=`", "write `=`"),
        ("$.a && $.b", "&&", "unexpected `&&`", "write `and`"),
        ("$.a and($.b)", "and(", "unexpected", "put a space"),
        ("{a: 1}", ":", "unexpected `:`", "write `=>`"),
        ("[1, 2,]", "]", "unexpected `]`", "remove the comma"),
        ("1 +\n 'abc", "'abc", "not closed", ""),
        (r"'C:\users\x'", r"'C:\users\x'", "invalid escape", "backticks"),
        ("$.__class__", "__class__", "neither a name", ""),
        ("9" * 5000, "9" * 5000, "too long", ""),
    ],
    ids=range(11),
)
def test_syntax_errors_mark_the_text_at_fault(expression, marked, message, help):
    (problem,) = problems(expression)
    assert (problem.kind, expression[problem.start : problem.end]) == ("syntax", marked)
    assert message in problem.message
    assert help in problem.help
    assert library(expression, None) is FAILS


@pytest.mark.parametrize(
    ("expression", "marked", "help"),
    [
        ("$.data.selct($)", "selct", "did you mean `select`?"),
        ("$.data.to_upper()", "to_upper", "did you mean `toUpper`?"),
        ("toUpper($.data)", "toUpper", "is a method"),
        ("$.data.str()", "str", "is a function"),
        ("not($.data)", "not", "put a space"),
        ("'{0}'.format($.data)", "format", "yaql 3 removed"),
        ("format('{0}', $.data)", "format", "yaql 3 removed"),
        ("$.data.format(1, 2)", "format", "yaql 3 removed"),
    ],
)
def test_unknown_names_come_with_help(expression, marked, help):
    (problem,) = problems(expression)
    assert (problem.kind, problem.certain) == ("unknown-function", True)
    assert expression[problem.start : problem.end] == marked
    assert help in problem.help
    assert library(expression, "a") is FAILS


@pytest.mark.parametrize(
    "expression",
    [
        "[1, nope()]",
        "nope() and true",
        "coalesce(nope(), 1)",
        "switch(nope() => 1)",
        "let(a => 1) -> nope()",
        "$.data.reduce($1, nope())",
        "$.data.first(default => nope())",
        "nope()?.a",
    ],
)
def test_a_call_that_is_always_reached_is_certain(expression):
    assert [problem.certain for problem in problems(expression)] == [True]
    assert library(expression, []) is FAILS


@pytest.mark.parametrize(
    ("expression", "data"),
    [
        ("$.data.select(nope())", []),
        ("$.data.select('{0}'.format($))", []),
        ("$.data.toDict($, valueSelector => $.nope())", []),
        ("$.data?.nope()", None),
        ("$.data?.get(nope())", None),
        ("$.data or nope()", True),
        ("coalesce($.data, nope())", 1),
        ("switch($.data => nope())", False),
        ("switch($.data => 1, nope() => 2)", True),
    ],
)
def test_a_call_that_some_data_avoids_is_not_certain(expression, data):
    assert [problem.certain for problem in problems(expression)] == [False]
    assert library(expression, data) is not FAILS


@pytest.mark.parametrize(
    "expression",
    ["now().format('%Y')", "def(twice, $ * 2) -> twice(2)", "len_([1])", "1 = not 2"],
)
def test_odd_but_valid_expressions_have_no_problem(expression):
    assert problems(expression) == ()
    assert library(expression, None) is not FAILS


def test_depth_needs_no_recursion():
    assert problems("[" * 5000 + "]" * 5000) == problems("1" + " + 1" * 5000) == ()
