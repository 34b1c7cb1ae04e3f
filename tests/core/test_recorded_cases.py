"""heatc against every case of tests/cases, by the checks of `make score` but in this process."""

import contextlib
import copy

import pytest

import score
from case_files import load_cases
from places import CASES
from sam_support import skip_without_sam
from scoring.checks import CHECKS, hold
from scoring.trial import Miss

EVERY_CASE = {case["folder"].relative_to(CASES).as_posix(): case for case in load_cases(CASES)}
TRIALS = [
    (check, name)
    for check in CHECKS
    for name, case in EVERY_CASE.items()
    if CHECKS[check].applies(case)
]


@pytest.fixture
def runner(heatc):
    def runner(folder, arguments):
        with contextlib.chdir(folder):
            return heatc(*arguments)

    return runner


@pytest.mark.parametrize(("check", "name"), TRIALS)
def test_heatc_holds_to_the_case(check, name, runner):
    case = EVERY_CASE[name]
    if case.get("target") == "aws":
        skip_without_sam((case["folder"] / case["template"]).read_text("utf-8"))
    hold(check, case, runner)


def first_case(check, wanted):
    cases = (EVERY_CASE[name] for one, name in TRIALS if one == check)
    return copy.deepcopy(next(filter(wanted, cases)))


@pytest.mark.parametrize(
    ("verdict", "wrong", "miss"),
    [
        ("reject", {"verdict": "accept"}, "false error"),
        ("reject", {"at": ["main.yaml:999"]}, "nothing reported at"),
        ("reject", {"code": "another-code"}, "no another-code reported"),
        ("reject", {"mentions": ["zebra"]}, "no message mentions zebra"),
        ("warn", {"verdict": "reject"}, "nothing reported, wanted reject"),
        ("accept", {"template": "absent.yaml"}, "exited 2"),
    ],
)
def test_a_wrong_verdict_is_a_miss(verdict, wrong, miss, runner):
    case = first_case("verdict", lambda case: case["verdict"] == verdict)
    with pytest.raises(Miss, match=miss):
        hold("verdict", case | wrong, runner)


def test_a_wrong_edge_is_a_miss(runner):
    case = first_case("deps", lambda case: case["heat"]["deps"]["explicit"])
    case["heat"]["deps"]["explicit"].pop()
    with pytest.raises(Miss, match=r"extra \[\("):
        hold("deps", case, runner)


@pytest.mark.parametrize("check", ["run", "late"])
def test_a_wrong_output_is_a_miss(check, runner):
    case = first_case(check, lambda case: True)
    case["heat"]["run"]["outputs"]["zebra"] = 1
    with pytest.raises(Miss, match=r"outputs\.zebra: Heat has 1, heatc None"):
        hold(check, case, runner)


def test_a_wrong_fate_is_a_miss(runner):
    case = first_case("update", lambda case: case.get("fates"))
    case["fates"]["zebra"] = "replace"
    with pytest.raises(Miss, match="zebra: Heat did replace, heatc said none"):
        hold("update", case, runner)


def test_the_command_counts_and_plants_faults(write, capsys):
    write("main.yaml", "heat_template_version: rocky\n")
    planted = '"edit": {"file": "main.yaml", "start": 23, "end": 24, "text": "p"}'
    write("sound.jsonl", f'{{"name": "planted", "verdict": "reject", {planted}}}')
    write("wrong.jsonl", '{"name": "untouched", "verdict": "reject"}')
    assert score.main(["verdict", "sound.jsonl"]) == 0
    assert score.main(["verdict", "wrong.jsonl"]) == 1
    assert score.main(["verdict", "sound.jsonl", "-k", "no-such-case"]) == 1
    assert capsys.readouterr().out.splitlines() == [
        "verdict: 1 of 1 hold",
        "MISS untouched: nothing reported, wanted reject",
        "verdict: 0 of 1 hold",
        "verdict: 0 of 0 hold",
    ]
