"""`heatc run`."""

import json
import os
import stat

import pytest
from plan_support import site

from vectors.notation import op, parameter, plan, ref, resource

INPUTS = {
    "size": parameter("size", "number", default=1),
    "key": parameter("key", secret=True, value="embedded"),
    "parameter_defaults/token": parameter("token", source="parameter_defaults", value="old"),
}
ECHO = plan(show={one["name"]: op("input", key) for key, one in INPUTS.items()}, inputs=INPUTS)


@pytest.fixture
def run(heatc, write):
    def run(document, *arguments):
        write("plan.json", document if isinstance(document, bytes) else json.dumps(document))
        driver = () if "--replay" in arguments else ("--simulate",)
        return heatc("run", "plan.json", *driver, *arguments)

    return run


def test_the_report_says_what_was_made_what_failed_and_what_never_started(run, write):
    steps = [
        resource("net", {"script": "one\ntwo\x1b\n", "n": 1}),
        resource("disk"),
        resource("attachment", after=["disk", "net"]),
        resource("off", when=False),
    ]
    write("cloud.json", '{"net": {"ref": "N"}, "disk": {"error": "over quota"}}')
    document = plan(steps, {"net": ref("net"), "disk": ref("disk")})
    status, out, err = run(document, "--replay", "cloud.json")
    assert status == 1
    assert out.splitlines() == [
        "made net (Test::Thing)",
        "    script: |",
        "      one",
        "      two\\x1b",
        "    n: 1",
        "outputs",
        '    net: "N"',
        "failed disk: over quota",
        "never started attachment",
        "failed output disk: `disk` has not been made",
    ]
    assert "1 resource made, 1 failed, 1 never started, 1 switched off; 1 output failed" in err


def test_json_has_the_promised_keys_and_is_valid_json(run):
    _, out, _ = run(plan(show={"n": op("number", "NaN"), "f": 1.0}), "--format", "json")
    assert out == (
        '{"resources": {}, "outputs": {"n": "NaN", "f": 1.0}, "failed": {}, '
        '"output_errors": {}, "not_started": [], "skipped": []}\n'
    )


def test_secrets_are_masked_unless_asked_for_and_then_the_file_is_private(run):
    document = site().to_json().encode()
    status, out, err = run(document, "-P", "password=hunter2")
    assert status == 0
    assert '    user_data: "******"' in out
    assert "hunter2" not in out + err
    run(document, "-P", "password=hunter2", "--show-secrets", "-o", "out.txt")
    with open("out.txt") as file:
        assert "login hunter2 at 10." in file.read()
    assert stat.S_IMODE(os.stat("out.txt").st_mode) == 0o600


def test_properties_that_are_one_secret(run):
    status, out, _ = run(plan([resource("a", op("secret", {"hunter2": 1}))]))
    assert (status, out) == (0, 'made a (Test::Thing)\n    properties: "******"\n')


@pytest.mark.parametrize(
    ("environment", "flags", "changed"),
    [
        ("parameters: {compiled_in: 1}", [], {}),
        (
            "parameter_defaults: {size: 2, token: t, key: k}",
            [],
            {"size": 2, "token": "t", "key": "k"},
        ),
        ("parameter_defaults: {size: 2, token: t}", ["size=3;token=u"], {"size": 3, "token": "u"}),
        ("parameter_defaults: {token: t}", ["parameter_defaults/token=u"], {"token": "u"}),
        ("parameters: {size: 4, token: t}", ["size=3"], {"size": 4}),
        ("parameters: {size: null}\nparameter_defaults: {size: 0}", [], {"size": 0}),
    ],
)
def test_inputs_rank_as_for_heat(run, write, environment, flags, changed):
    write("env.yaml", environment)
    given = [word for flag in flags for word in ("-P", flag)]
    _, out, _ = run(ECHO, "-e", "env.yaml", *given, "--show-secrets", "--format", "json")
    assert json.loads(out)["outputs"] == {"size": 1, "key": "embedded", "token": "old"} | changed


def test_an_overridden_flag_is_pointed_out(run, write):
    write("env.yaml", "parameters: {key: hunter2}")
    _, _, err = run(ECHO, "-e", "env.yaml", "-P", "key=other")
    assert "warning: env.yaml:1:14: this overrides the value of `key`" in err
    assert "hunter2" not in err


def test_a_faulty_environment_is_not_quoted(run, write):
    write("env.yaml", "parameter: {key: hunter2}")
    status, _, err = run(ECHO, "-e", "env.yaml")
    assert status == 2
    assert "env.yaml:1:1" in err
    assert "hunter2" not in err


def test_a_semicolon_is_plain_text_for_aws(run):
    _, out, _ = run(ECHO | {"target": "aws"}, "-P", "key=a;size=2", "--show-secrets")
    assert 'key: "a;size=2"' in out


@pytest.mark.parametrize(
    ("document", "arguments", "cause"),
    [
        (ECHO, ["-P", "sise=1"], "has no input `sise`"),
        (ECHO, ["-P", "size=big"], 'input `size` is "big", which is not a number'),
        (plan(inputs={"a": parameter("a"), "b": parameter("b")}), [], "a value for `a` and `b`"),
        (plan(format_version="2.0"), [], "format version 2.0, and this heatc reads 1.x; a newer"),
        (plan(operations=["teleport"]), [], "operations that this heatc lacks: `teleport`"),
        (plan([resource("a", after=["b"])]), [], "makes `a` wait for `b`, which is not there"),
        (plan([resource("a", type=1)]), [], "`steps[0].type` must be a string"),
        (json.dumps(ECHO).encode()[:-9], [], "it is not JSON"),
        (b"\xff\x00\x81", [], "it is not JSON"),
        (b"[" * 500_000, [], "it is not JSON"),
        (ECHO, ["--replay", "plan.json"], "does not hold a cloud's answers"),
        (ECHO, ["--replay", "missing.json"], "no such file"),
        (ECHO, ["-o", "plan.json"], "is not overwritten"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_run_that_cannot_start_says_why(run, document, arguments, cause):
    status, out, err = run(document, *arguments)
    assert (status, out) == (2, "")
    assert cause in err
