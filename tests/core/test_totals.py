"""Inputs of which each part is within the limits, but which would add up to far too much."""

import itertools
import json
import time

import pytest

import heatc as api
from growth_shapes import group, hot, made, stack
from heatc.cli import run
from heatc.diagnostics.wording import quote
from heatc.intrinsics import patterns
from heatc.intrinsics.errors import TooLarge
from heatc.limits import Limits
from heatc.pipeline import Compiler, Request, Settings
from heatc.plan.preview import rendering


def refusals(write, text, **limits):
    path = write("main.yaml", text.encode())
    settings = Settings(root=".", limits=Limits(**limits))
    found = Compiler(settings).analyse(Request(template=str(path))).diagnostics
    return [one.message for one in found if one.code == "limit-exceeded"]


@pytest.mark.parametrize(("uses", "refused"), [(5, False), (20, True)])
def test_text_counts_each_time_that_an_alias_repeats_it(write, uses, refused):
    default = f"[&a {'x' * 1000}, [{', '.join(['*a'] * uses)}]]"
    declared = f"{{type: string, constraints: [{{allowed_values: {default}}}]}}"
    text = f"heat_template_version: 2021-04-16\nparameters: {{p: {declared}}}"
    assert bool(refusals(write, text, value_size=10_000)) == refused


@pytest.mark.parametrize(
    "pattern",
    [
        "(?x)((a{1000}) {1000}) {1000}",
        "(?x)((a{1 000}){1 000}){1 000}",
        "((a{1000})(?#)){1000}",
        "a{150000}" * 2,
        "(" * 30 + "a" + ")+" * 30,
    ],
)
def test_a_pattern_that_unrolls_too_far_is_not_compiled(pattern):
    with pytest.raises(TooLarge):
        patterns.compiled(pattern)


def test_repeats_side_by_side_do_not_multiply():
    assert patterns.compiled(r"(\p{L}{8}-){4}([0-9]{12}){3}" * 9 + "x{0,1000000}")


def with_patterns(count):
    constraints = [{"allowed_pattern": "a[0-9]+"}]
    one = {"type": "string", "constraints": constraints}
    return hot(parameters={f"p{n}": one | {"default": f"a{n}"} for n in range(count)})


def with_expressions(count):
    return hot(outputs={f"o{n}": {"value": {"yaql": {"expression": "1"}}} for n in range(count)})


@pytest.mark.parametrize("template", [with_patterns, with_expressions])
@pytest.mark.parametrize(
    ("seconds_each", "count", "refused"), [(1.5, 2, False), (1.5, 5, True), (0.004, 1200, False)]
)
def test_the_time_of_all_expressions_is_bounded(
    write, monkeypatch, template, seconds_each, count, refused
):
    monkeypatch.setattr(time, "thread_time", itertools.count(step=seconds_each).__next__)
    found = refusals(write, template(count))
    assert ["`expression_seconds`" in one for one in found] == [True] * refused


def test_a_vast_value_is_quoted_without_writing_it_out():
    value = ["x"]
    for _ in range(100):
        value = [value, value]
    assert quote(value) == "[" * 60 + "…"


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_run_shows_no_more_than_its_limit(write, heatc, monkeypatch, form):
    members = group(20, "OS::Heat::SoftwareConfig", config="echo\n" * 200)
    write("main.yaml", stack({"g": members})["main.yaml"].encode())
    heatc("compile", "main.yaml", "-o", "plan.json")
    assert heatc("run", "plan.json", "--simulate", "--format", form).out.count("echo") == 4000
    monkeypatch.setattr(run, "Limits", lambda: Limits(value_size=2000))
    done = heatc("run", "plan.json", "--simulate", "--format", form)
    assert (done.status, done.out) == (1, "")
    assert "`value_size`" in done.err


def test_a_preview_as_json_shows_no_more_than_its_limit(write, heatc, monkeypatch):
    for name in ("old", "new"):
        members = group(20, "OS::Heat::SoftwareConfig", config=f"{name}\n" * 200)
        write(f"{name}.yaml", stack({"g": members})["main.yaml"].encode())
        heatc("compile", f"{name}.yaml", "-o", f"{name}.json")
    command = ("diff", "old.json", "new.json", "--format", "json")
    assert len(json.loads(heatc(*command).out)["changes"]) >= 20
    monkeypatch.setattr(rendering, "Limits", lambda: Limits(value_size=5000))
    done = heatc(*command)
    assert (done.status, done.out) == (2, "")
    assert "`value_size`" in done.err


def test_allowed_values_that_are_turned_into_text_count(write):
    declared = {"type": "string", "constraints": [{"allowed_values": [["x" * 3000]]}]}
    write("member.yaml", hot(parameters={"name": declared}).encode())
    for count, refused in ((5, False), (40, True)):
        members = stack({"g": group(count, "member.yaml", name="%index%")})
        assert bool(refusals(write, members["main.yaml"], value_size=5000)) == refused


def test_the_copies_that_steps_are_given_are_bounded(write):
    from heatc.plan.execution import Execution
    from heatc.plan.executor import drive
    from heatc.plan.reader import parse_plan, read_plan
    from heatc.plan.simulation import SimulatingDriver

    members = group(100, "OS::Heat::Value", value=list(range(100)))
    write("main.yaml", stack({"g": members})["main.yaml"].encode())
    compiler = Compiler(Settings(root="."))
    document = compiler.plan(compiler.analyse(Request(template="main.yaml")))
    plan = read_plan(parse_plan(json.dumps(document)))
    execution = Execution(plan, {}, limits=Limits(value_size=10_000))
    drive(execution, SimulatingDriver(plan), 1)
    result = execution.result()
    assert 10 < len(result.resources) < 50
    assert all("`value_size`" in reason for reason in result.failed.values())


def test_a_resource_with_an_empty_name_is_made_as_heat_makes_it(write, heatc):
    port = made("Neutron::Port", network={"get_resource": ""})
    write("main.yaml", hot(resources={"": made("Neutron::Net"), "port": port}).encode())
    assert api.check("main.yaml") == []
    heatc("compile", "main.yaml", "-o", "plan.json")
    done = heatc("run", "plan.json", "--simulate", "--format", "json")
    assert list(json.loads(done.out)["resources"]) == ['""', "port"]
