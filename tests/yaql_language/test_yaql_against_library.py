"""Differential tests. Set HEATC_YAQL_ROUNDS to a number above 1 for a longer campaign."""

import functools
import itertools
import os
import random

import pytest
import yaml
import yaql_samples as samples
from yaql_oracle import ENGINE, FAILS, agree, library, ours, outcome

from heatc.intrinsics.errors import Undecided
from heatc.intrinsics.yaql import certain_failure, closures, result_type, syntax
from heatc.intrinsics.yaql.overloads import TABLE, Form
from heatc.intrinsics.yaql.parser import BadSyntax, parse
from heatc.ir import types
from heatc.ir.values import PartList, PartMap, fits, is_known, type_of, unknowns
from places import CASES, CORPUS

SEEDS = range(int(os.environ.get("HEATC_YAQL_ROUNDS", "1")))
_LIBRARY_NAMES = {"#list": syntax.LIST, "#map": syntax.MAP, "#indexer": syntax.INDEX}


def library_tree(node):
    match type(node).__name__:
        case "Constant" | "KeywordConstant" as kind:
            return kind, repr(node.value)
        case "GetContextValue":
            return "$", node.path.value[1:] or "1"
        case "Wrap":
            return "()", library_tree(node.expr)
        case "MappingRuleExpression":
            return "=>", library_tree(node.source), library_tree(node.destination)
        case "MarkerClass":
            return ("skipped",)
    name = getattr(node, "operator", None) or _LIBRARY_NAMES.get(node.name, node.name + "(")
    return name, *map(library_tree, node.args)


def our_tree(node):
    match node:
        case syntax.Constant(value):
            return "Constant", repr(value)
        case syntax.Word(value):
            return "KeywordConstant", repr(value)
        case syntax.Variable(name):
            return "$", name
        case syntax.Call(name):
            head = name + "("
        case syntax.Operation(op):
            head = op
        case syntax.Dot(guarded=guarded):
            head = "?." if guarded else "."
        case _:
            head = {syntax.Group: "()", syntax.Pair: "=>", syntax.Skipped: "skipped"}[type(node)]
    return head, *map(our_tree, syntax.children(node))


def check_parse(text):
    try:
        expected = library_tree(ENGINE(text).expression)
    except Exception:
        expected = None
    try:
        found = our_tree(parse(text))
    except BadSyntax as bad:
        assert 0 <= bad.start <= bad.end <= len(text), text
        found = None
    assert found == expected, text
    return found is not None


@pytest.mark.parametrize("seed", SEEDS)
def test_the_parser_builds_the_trees_of_the_library(seed):
    rng = random.Random(seed)
    texts = []
    for _ in range(700):
        chain = samples.operator_chain(rng)
        texts += [chain, samples.damaged(rng, chain), samples.token_soup(rng)]
    assert 400 < sum(map(check_parse, texts)) < len(texts) - 400


def check_evaluation(text, data):
    """Whether the expression has a value, once heatc is seen to agree with the library on it."""
    expected = library(text, data)
    try:
        found = ours(text, data)
    except Undecided:
        if " at 0x" in repr(expected) or "re.compile" in repr(expected):
            return False
        found = ours(text, data, final=True)
        if "str(" in text or "join(" in text:
            # An address may have gone into the result in any form.
            return False
    assert agree(found, expected), (text, data, found, expected)
    return expected is not FAILS


@pytest.mark.parametrize("seed", SEEDS)
def test_known_data_gives_the_result_of_the_library(seed):
    rng = random.Random(seed)
    cases = [(samples.whole_expression(rng), samples.data(rng)) for _ in range(1200)]
    assert sum(check_evaluation(*case) for case in cases) > 500


@pytest.mark.parametrize("seed", SEEDS)
def test_every_overload_takes_the_kinds_that_the_library_takes(seed):
    rng = random.Random(seed)
    operands = (
        *("null", "true", "1", "0.5", "'a'", "[]", "[[1, 2]]", "{a => 1}", "regex('a')"),
        *("'a b'.split()", "[1].select($)", "{a => 1}.keys()", "{a => 1}.values()"),
        *("{a => 1}.items()", "[2, 1].orderBy($)", "[1].toDict($)"),
    )
    for (form, name), overloads in TABLE.items():
        for overload in overloads * 4:
            count = rng.randint(sum(p.required for p in overload.params), len(overload.params))
            args = rng.choices(operands, k=count + (overload.rest is not None))
            if name == "repeat" and len(args) == 1:
                continue
            if form is Form.FUNCTION:
                text = f"{name}({', '.join(args)})" + (".take(2)" if name == "sequence" else "")
            elif name == syntax.LIST:
                text = f"[{', '.join(args)}]"
            elif form is Form.METHOD or name == syntax.INDEX:
                call = "[%s]" if name == syntax.INDEX else f".{name}(%s)"
                text = args[0] + call % ", ".join(args[1:])
            else:
                text = f"{args[0]} {name} {args[1]}" if len(args) == 2 else f"{name} {args[0]}"
            check_evaluation(text, None)


def holds_invariant(value):
    if not isinstance(value, list | dict):
        return True
    parts = list(value.values() if isinstance(value, dict) else value)
    is_part = type(value) in (PartList, PartMap)
    return is_part != all(map(is_known, parts)) and all(map(holds_invariant, parts))


@pytest.mark.parametrize("seed", SEEDS)
def test_filling_in_unknowns_afterwards_gives_the_result_of_the_library(seed):
    rng = random.Random(seed + 1_000_000)
    carried = 0
    for _ in range(1200):
        text, data = samples.whole_expression(rng), samples.data(rng)
        partial = samples.hide(rng, data)
        try:
            found = ours(text, partial)
        except Undecided:
            continue
        assert agree(samples.reveal(found), library(text, data)), (text, partial, data)
        assert holds_invariant(found), (text, partial)
        carried += not is_known(found)
    assert carried > 20


@pytest.mark.parametrize("seed", SEEDS)
def test_results_have_their_inferred_types_and_certain_failures_fail(seed):
    rng = random.Random(seed + 2_000_000)
    typed = failing = 0
    for _ in range(1200):
        text, data = samples.whole_expression(rng), samples.data(rng)
        partial = samples.hide(rng, data)
        try:
            value = ours(text, data, final=True)
        except Undecided:
            pytest.fail(f"{text} is undecided at run time")
        for data_type in (type_of(data), type_of(partial), types.ANY):
            inferred = result_type(text, data_type)
            assert value is FAILS or fits(value, inferred), (text, data, types.show(inferred))
        typed += value is not FAILS and inferred is not types.ANY
        hides_null = any(u.args == (None,) for u in unknowns(partial))
        if not hides_null and certain_failure(text, partial):
            assert value is FAILS, (text, partial, data)
            failing += 1
    assert typed > 300
    assert failing > 30


@pytest.mark.parametrize("seed", SEEDS)
def test_the_library_refuses_limits_below_the_reported_figures(seed):
    rng = random.Random(seed + 3_000_000)
    checked = 0
    for _ in range(500):
        text, data = samples.whole_expression(rng), samples.data(rng)
        given = samples.hide(rng, data, rng.choice((0, 0.1)))
        try:
            if ours(text, given) is FAILS:
                continue
        except Undecided:
            continue
        found = outcome(text, given)
        if found.longest:
            assert library(text, data, items=found.longest - 1) is FAILS, (text, given, found)
            checked += 1
        if found.bytes > 1:
            assert library(text, data, memory=found.bytes - 1) is FAILS, (text, given, found)
    assert checked > 80


@functools.cache
def real_expressions():
    found = set()
    for path in (*CASES.rglob("*.yaml"), *CORPUS.rglob("*.yaml")):
        if b"yaql:" not in (text := path.read_bytes()):
            continue
        try:
            events = list(yaml.parse(text, yaml.CSafeLoader))
        except yaml.YAMLError:
            continue
        for key, value in itertools.pairwise(events):
            if getattr(key, "value", "") == "expression" and isinstance(value, yaml.ScalarEvent):
                found.add(value.value)
    return sorted(found)


def data_for(rng, words, depth=3):
    """Data whose keys are the words of an expression."""
    kind = rng.randrange(6 if depth else 2)
    if kind < 2:
        return rng.choice((None, "host:80/a/b:c", "tripleo_vlan_id=7", "vip", "2M", 3, *words))
    if kind < 4:
        return [data_for(rng, words, depth - 1) for _ in range(rng.randrange(3))]
    return {word: data_for(rng, words, depth - 1) for word in words if rng.random() < 0.9}


@pytest.mark.usefixtures("corpus")
@pytest.mark.parametrize("seed", SEEDS)
def test_expressions_of_real_templates(seed):
    rng = random.Random(seed)
    values = 0
    for text in filter(check_parse, real_expressions()):
        nodes = syntax.walk(parse(text))
        words = {n.value for n in nodes if isinstance(n, syntax.Word | syntax.Constant)}
        keys = sorted(word for word in words - {"data"} if isinstance(word, str)) or ["a"]
        values += sum(check_evaluation(text, data_for(rng, keys)) for _ in range(8))
    assert values > 100


@pytest.mark.usefixtures("corpus")
def test_real_templates_call_nothing_that_is_left_to_the_library(monkeypatch):
    bind = closures._call
    missing = set()

    def recording(form, name, args):
        code = bind(form, name, args)
        if code.__name__ != "dispatch":
            missing.add(name)
        return code

    monkeypatch.setattr(closures, "_call", recording)
    for text in filter(check_parse, real_expressions()):
        closures.compiled.__wrapped__(text)
    assert missing <= {"format"}
