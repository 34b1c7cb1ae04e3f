"""tools/cloud_test.py, against a stand-in for the cloud that answers as each case tells it to."""

import json
import sys

import pytest

import cloud_test

CREATED = {"status": "CREATE_COMPLETE", "reason": "Stack CREATE completed successfully"}
# It answers the last case first, and dies at a case for as long as that has `crashes` left.
ASK_CLOUD = """
import json, sys
from pathlib import Path

folders = [Path(one) for one in sys.argv[1:]]
cases = [json.loads((folder / "case.yaml").read_text()) for folder in folders]
with Path(__file__).with_name("calls").open("a") as calls:
    print(json.dumps([case.get("cloud") for case in cases]), file=calls)
for folder, case in reversed(list(zip(folders, cases))):
    if case.get("crashes"):
        (folder / "case.yaml").write_text(json.dumps(case | {"crashes": case["crashes"] - 1}))
        raise KeyError("stack")
    print(json.dumps({"name": folder.name, **case["answer"]}), flush=True)
"""


def failed(reason):
    return {"status": "CREATE_FAILED", "reason": f"Resource CREATE failed: {reason}"[:300]}


@pytest.fixture
def run(write, tmp_path, monkeypatch, capsys):
    """Runs the tool on the cases given by name. Gives its status and its lines."""
    write("tools/test-cloud", "#!/bin/sh\ntest $1 = up\n").chmod(0o755)
    write("tools/ask-cloud", f"#!{sys.executable}{ASK_CLOUD}").chmod(0o755)
    monkeypatch.setattr(cloud_test, "TEST_CLOUD", tmp_path / "tools/test-cloud")
    monkeypatch.setattr(cloud_test, "ASK_CLOUD", tmp_path / "tools/ask-cloud")
    monkeypatch.setattr(cloud_test, "CASES", tmp_path.resolve() / "cases")

    def run(cases, *arguments):
        for name, case in cases.items():
            write(f"cases/{name}/case.yaml", json.dumps({"verdict": "accept"} | case))
        return cloud_test.main(list(arguments)), capsys.readouterr().out.splitlines()

    return run


@pytest.mark.parametrize(
    ("case", "answer", "holds"),
    [
        ({"verdict": "accept"}, CREATED, True),
        ({"verdict": "accept"}, failed("no room"), False),
        ({"verdict": "reject", "reason": "no room"}, failed("no room"), True),
        (
            {"verdict": "reject", "reason": "no room"},
            {"status": "REFUSED", "reason": "no room"},
            True,
        ),
        ({"verdict": "reject", "reason": "no room"}, failed("Timed out"), False),
        ({"verdict": "reject", "reason": "no room"}, CREATED, False),
        ({"verdict": "reject"}, failed("no room"), False),
        ({"verdict": "warn", "reason": "no room"}, CREATED, True),
        ({"verdict": "warn", "reason": "no room"}, failed("no room"), True),
        ({"verdict": "warn", "reason": "no room"}, {"status": "DELETE_COMPLETE"}, False),
        ({"verdict": "warn"}, CREATED, True),
        ({"verdict": "warn"}, failed("no room"), False),
        ({"verdict": "acept"}, CREATED, False),
    ],
)
def test_each_verdict_holds_for_its_own_results(case, answer, holds):
    assert (cloud_test.miss_of(case, answer) is None) == holds


@pytest.mark.parametrize(
    ("recorded", "given", "is_same"),
    [
        (
            "resources.a: 10.0.0.5 is taken in subnet ID",
            "resources.b: 10.0.0.77 is taken in subnet 90b4903d-5e94-4ece-b161-4e638cffd389",
            True,
        ),
        ("fa:16:3e:00:00:01 has 2001:db8::5", "fa:16:3e:9c:41:d0 has fd00::a", True),
        ("flavor case-85c16f38 exists", "flavor case-0a1b2c3d exists", True),
        ("should be one of: TCP, UDP", "should be one of: UDP, TCP (HTTP 400)", True),
        ("bad name: 'xxx...'", f"bad name: '{'x' * 400}'", True),
        (
            "this value is not one that we can take",
            f"{'x' * 249} this value is not one that we",
            True,
        ),
        ("this value is not one that we can take", "this value is not one that we", False),
        ("bad input for url_path (HTTP 400)", "bad input for expected_codes (HTTP 400)", False),
        ("provider error (HTTP 400)", "provider error (HTTP 503)", False),
    ],
)
def test_reasons_are_compared_without_what_varies(recorded, given, is_same):
    assert cloud_test.is_same_reason(recorded, failed(given)["reason"]) == is_same


def test_cases_with_the_same_last_folder_are_told_apart(run):
    cases = {"a/rule/created": {"answer": failed("no")}, "b/rule/created": {"answer": CREATED}}
    assert run(cases) == (
        1,
        [
            "MISS a/rule/created: refused, but must be created: Resource CREATE failed: no",
            "cloud-test: 1 of 2 cases hold",
        ],
    )


def test_cases_are_asked_again_after_a_crash(run):
    cases = {name: {"answer": CREATED, "crashes": int(name == "b")} for name in "abc"}
    assert run(cases) == (0, ["cloud-test: 3 of 3 cases hold"])


def test_a_case_with_no_answer_misses_and_holds_up_no_other(run):
    cases = {"a": {"answer": CREATED}, "b": {"verdict": "warn", "reason": "any", "crashes": 99}}
    assert run(cases) == (1, ["MISS b: the cloud gave no answer", "cloud-test: 1 of 2 cases hold"])


def test_cases_of_another_project_have_a_call_of_their_own(run, tmp_path):
    plain = {"answer": CREATED}
    run({"a": plain, "b": plain | {"cloud": "admin"}, "c": plain})
    assert (tmp_path / "tools/calls").read_text() == '[null, null]\n["admin"]\n'


@pytest.mark.parametrize("arguments", [("-k", "nova"), ("cases/nova",), ("cases", "-k", "nova/a")])
def test_a_word_or_a_folder_selects(run, arguments):
    cases = {"nova/a": {"answer": CREATED}, "cinder/a": {"answer": failed("no")}}
    assert run(cases, *arguments) == (0, ["cloud-test: 1 of 1 cases hold"])


@pytest.mark.parametrize("arguments", [("-k", "swift"), ("cases/nova", "cases/swift")])
def test_selecting_nothing_is_no_pass(run, arguments):
    with pytest.raises(SystemExit, match="2"):
        run({"nova/a": {"answer": CREATED}}, *arguments)
