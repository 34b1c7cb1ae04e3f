"""Each limit, on both sides; and hostile input at the default limits, under a memory cap."""

import json
import resource
import subprocess
import sys

import pytest

from heatc import lean
from heatc.limits import Limits
from heatc.pipeline import Compiler, Request, Settings

HEAD = "heat_template_version: 2021-04-16\n"


def output(value):
    return f"{HEAD}outputs:\n  o:\n    value: {value}\n"


def value_chain(length, link, first="x"):
    """Values of which each is made from the one before, which `link` calls `@`."""
    values = [first] + [link.replace("@", f"{{get_attr: [v{n}, value]}}") for n in range(length)]
    lines = [
        f"  v{n}: {{type: OS::Heat::Value, properties: {{value: {value}}}}}\n"
        for n, value in enumerate(values)
    ]
    last = f"outputs: {{o: {{value: {{get_attr: [v{length}, value]}}}}}}\n"
    return f"{HEAD}resources:\n{''.join(reversed(lines))}{last}"


def group(count, member="{type: OS::Heat::None}"):
    return (
        f"{{type: OS::Heat::ResourceGroup, properties: {{count: {count}, resource_def: {member}}}}}"
    )


def aliases(levels):
    rows = [f"      l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]\n" for n in range(levels)]
    return output("\n      l0: &l0 [x]\n" + "".join(rows))


def pattern(length):
    constraint = "[{allowed_pattern: '(a|aa)+(?=b)\\1|a+c'}]"
    declared = f"{{type: string, default: {'a' * length}c, constraints: {constraint}}}"
    return f"{HEAD}parameters: {{p: {declared}}}"


def nested_groups(depth):
    member = "{type: OS::Heat::None}"
    for _ in range(depth):
        member = group(1, member)
    return f"{HEAD}resources: {{g: {member}}}"


def faulty_outputs(count):
    return f"{HEAD}outputs:\n" + "".join(
        f"  o{n}: {{value: {{get_param: x}}}}\n" for n in range(count)
    )


# The limit, its value, and a template on each side of it.
SIDES = [
    ("file_size", len(output("x")), output("x"), output("xx")),
    ("file_nodes", 250, aliases(2), aliases(3)),
    ("data_depth", 10, output("[" * 7 + "]" * 7), output("[" * 8 + "]" * 8)),
    ("data_depth", 10, value_chain(8, "[@]"), value_chain(12, "[@]")),
    ("template_depth", 3, nested_groups(3), nested_groups(4)),
    (
        "resources",
        11,
        f"{HEAD}resources: {{g: {group(10)}}}",
        f"{HEAD}resources: {{g: {group(11)}}}",
    ),
    ("value_size", 5000, value_chain(6, "[@, @]"), value_chain(9, "[@, @]")),
    ("value_size", 5000, *(value_chain(n, "{list_join: ['', [@, @]]}") for n in (12, 13))),
    ("errors", 3, faulty_outputs(3), faulty_outputs(4)),
    ("expression_seconds", 0.3, pattern(3), pattern(80)),
    (
        "expression_seconds",
        0.3,
        *(
            output(f"{{yaql: {{expression: 'range({n}).any(range({n}).contains(-$ - 1))'}}}}")
            for n in (3, 10**5)
        ),
    ),
]


def refusals(write, text, limits):
    path = write("main.yaml", text.encode())
    analysis = Compiler(Settings(root=".", limits=limits)).analyse(Request(template=str(path)))
    return [found.message for found in analysis.diagnostics if found.code == "limit-exceeded"]


@pytest.mark.parametrize(
    ("name", "value", "within", "past"), SIDES, ids=[side[0] for side in SIDES]
)
def test_both_sides_of_a_limit(write, name, value, within, past):
    limits = Limits(**{name: value}, **({"value_size": 10**12} if "seconds" in name else {}))
    assert refusals(write, within, limits) == []
    (message,) = refusals(write, past, limits)
    assert f"`{name}`" in message


def test_every_limit_is_tested():
    assert {side[0] for side in SIDES} == set(lean.fields(Limits))


def capped(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))

    command = [sys.executable, "-m", "heatc", *arguments]
    return subprocess.run(command, preexec_fn=cap, capture_output=True, text=True, timeout=300)


HUNDRED = json.dumps([str(n) for n in range(100)])
HOSTILE = {
    "aliases": aliases(12),
    "deep yaml": output("[" * 200_000),
    "deep json": '{"a": ' * 200_000,
    "doubling lists": value_chain(60, "[@, @]"),
    "doubling text": value_chain(60, "{str_replace: {template: aa, params: {a: @}}}"),
    "repeat": output(
        f"{{repeat: {{template: a, for_each: {{a: &h {HUNDRED}, b: *h, c: *h, d: *h, e: *h}}}}}}"
    ),
    "members": f"{HEAD}resources: {{g: {group(10**12)}}}",
    "members of members": f"{HEAD}resources: {{g: {group(1000, group(1000, group(1000)))}}}",
    "yaql text": output("""{yaql: {expression: "'a' * 10000000000"}}"""),
    "pattern": pattern(3).replace("(a|aa)+", "(((a{999}){999}){999}){999}"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_input_is_refused_within_two_gibibytes(write, name):
    write("main.yaml", HOSTILE[name].encode())
    done = capped("compile", "main.yaml")
    assert (done.returncode, done.stdout) == (1, "")
    assert "error[limit-exceeded]" in done.stderr


def test_a_chain_of_5000_dependencies_compiles_and_runs(write):
    link = "{digest: [md5, {list_join: ['', [@]]}]}"
    write("main.yaml", value_chain(5000, link, "{get_param: OS::stack_id}").encode())
    assert capped("compile", "main.yaml", "-o", "plan.json").returncode == 0
    assert capped("compile", "main.yaml", "--emit", "ir").stdout.count("= digest(") == 5000
    done = capped("run", "plan.json", "--simulate", "--format", "json")
    assert list(json.loads(done.stdout)["resources"]) == [f"v{n}" for n in range(5001)]


def test_a_chain_of_5000_conditions_compiles(write, heatc):
    conditions = "".join(f"  c{n}: {{not: c{n + 1}}}\n" for n in range(5000))
    write("main.yaml", f"{output('{if: [c0, even, odd]}')}conditions:\n{conditions}  c5000: true\n")
    assert 'output o = "even"' in heatc("compile", "main.yaml", "--emit", "ir").out
