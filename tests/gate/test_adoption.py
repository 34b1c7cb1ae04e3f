"""Suppressions and the baseline."""

import json
import os
from pathlib import Path

import pytest
from gate_support import HOT, NET, SURPRISE, TYPO, check, template

IGNORE = "# heatc: ignore[yaml-surprise]"
WARNED = ("main.yaml", "warning", "yaml-surprise")
UNUSED = ("main.yaml", "warning", "unused-suppression")
YAQL = HOT + "outputs:\n  a:\n    value:\n      yaql:\n        data: 1\n        expression: |"


@pytest.mark.parametrize(
    ("content", "found"),
    [
        (SURPRISE.replace("0755", f"0755  {IGNORE}"), []),
        (SURPRISE.replace("0755", f"0755  # a mode  {IGNORE} as it must be"), []),
        (SURPRISE.replace("    default", f"    {IGNORE}\n    # why\n\n    default"), []),
        (SURPRISE.replace("0755", "0755  # heatc: ignore[cycle, yaml-surprise]"), [UNUSED]),
        (SURPRISE.replace("string", f"string  {IGNORE}"), [UNUSED, WARNED]),
        (SURPRISE.replace("0755", "0755  # heatc: ignore"), [WARNED, UNUSED]),
        (SURPRISE.replace("0755", "0755  # heatc: ignore[yaml-suprise]"), [WARNED, UNUSED]),
        (
            SURPRISE.replace("    default", f"    description: |\n      {IGNORE}\n    default"),
            [WARNED],
        ),
        (f'{NET}description: "a {IGNORE}"\n', []),
        (f"{NET}{IGNORE}", [UNUSED]),
        (f"{NET}# heatc: ignore[unused-parameter]", []),
        (f"{YAQL}  # heatc: ignore[yaql-function]\n          1 +\n          nope()\n", []),
        (f"{HOT}a: [  {IGNORE}\n", [("main.yaml", "error", "syntax")]),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_comments(write, heatc, content, found, line_end):
    write("main.yaml", content.replace("\n", line_end).encode())
    assert check(heatc, "main.yaml").found == found


def test_a_suppressed_error_passes_the_check_but_gets_no_plan(write, heatc):
    write("main.yaml", TYPO.rstrip() + "  # heatc: ignore[unknown-type]\n")
    done = check(heatc)
    assert (done.status, done.summary["suppressed"]) == (0, 1)
    assert heatc("compile", "main.yaml")[:2] == (1, "")


def test_json_suppresses_through_metadata(write, heatc):
    queue = {"Type": "AWS::SQS::Queue", "Properties": {"DelaySeconds": 9999}}
    ignore = {"Metadata": {"heatc": {"ignore": ["constraint"]}}}
    write("main.json", json.dumps({"Resources": {"A": queue | ignore, "B": queue}}))
    assert check(heatc).found == [("main.json", "error", "constraint")]
    write("main.json", json.dumps({"Resources": {"A": queue, "B": queue}} | ignore, indent=2))
    assert check(heatc).found == []
    write("main.json", json.dumps({"Resources": {"A": {"Type": "AWS::SQS::Queue"} | ignore}}))
    assert check(heatc).found == [("main.json", "warning", "unused-suppression")]


def test_the_configuration_ignores_codes_by_file(write, heatc):
    write("main.yaml", SURPRISE)
    write("old/deep/a.yaml", SURPRISE)
    write("heatc.toml", '[ignore]\n"old/" = ["yaml-surprise"]')
    assert check(heatc).found == [WARNED]


def test_an_unused_suppression_does_not_show_a_secret(write, heatc):
    write("main.yaml", template({"key": {"type": "string", "hidden": True}}))
    write("main_env.yaml", f"parameters:\n  key: hunter2  {IGNORE}\n")
    out = heatc("check").out
    assert f"key: ******  {IGNORE}" in out
    assert "hunter2" not in out


def test_a_suppression_is_judged_only_when_all_its_stacks_are_checked(write, heatc):
    lookup = "outputs:\n  a:\n    value: {get_param: [m, k]}  # heatc: ignore[empty-lookup]\n"
    write("inner.yaml", template({"m": {"type": "json"}}) + lookup)
    write("a.yaml", template(x=("inner.yaml", {"m": {"k": 1}})))
    write("b.yaml", template(x=("inner.yaml", {"m": {"other": 1}})))
    assert check(heatc).found == check(heatc, "--changed", "a.yaml").found == []
    os.remove("b.yaml")
    assert check(heatc).found == [("inner.yaml", "warning", "unused-suppression")]


def stored():
    return json.loads(Path("heatc-baseline.json").read_text("utf-8"))["findings"]


def test_only_new_findings_fail_however_lines_move(write, heatc):
    port = "  port:\n    type: OS::Neutron::Port\n    properties:\n"
    write("main.yaml", TYPO + port + "      name: a\n")
    assert heatc("check", "--write-baseline").status == 0
    moved = TYPO.replace("resources:\n", "# moved\nresources:\n  first: {type: OS::Neutron::Net}\n")
    write("main.yaml", moved + port + "      device_id: b\n      name: a\n")
    done = check(heatc, "--deny", "warnings")
    assert (done.status, done.summary["baselined"]) == (0, 2)
    write("main.yaml", moved + "  second: {type: OS::Neutron::Nett}\n")
    done = check(heatc)
    assert [one["line"] for one in done.diagnostics] == [7]
    assert "1 finding no longer found" in done.err


def test_the_baseline_holds_from_any_folder(write, heatc, monkeypatch):
    write(".git/HEAD", "")
    write("sub/main.yaml", TYPO)
    monkeypatch.chdir("sub")
    heatc("check", "--write-baseline")
    monkeypatch.chdir("..")
    assert check(heatc).status == 0
    assert [(one["file"], one["at"]) for one in stored()] == [
        ("sub/main.yaml", "resources/net/type")
    ]


def test_twins_are_counted_and_the_new_one_is_reported(write, heatc):
    write("main.yaml", template(a="inner.yaml"))
    write("inner.yaml", template({"old": {"type": "string"}}))
    heatc("check", "--write-baseline")
    write("inner.yaml", template({"new": {"type": "string"}, "old": {"type": "string"}}))
    assert ["`new`" in one["message"] for one in check(heatc).diagnostics] == [True]


def test_an_accepted_warning_does_not_excuse_an_error(write, heatc):
    parameter = "parameters:\n  used: {type: boolean, default: %s}\n"
    content = TYPO + "    condition: {get_param: used}\n" + parameter
    write("main.yaml", content % "false")
    heatc("check", "--write-baseline")
    write("main.yaml", content % "true")
    assert check(heatc).found == [("main.yaml", "error", "unknown-type")]


def test_writing_from_a_part_keeps_the_rest_and_the_whole_drops_what_is_gone(write, heatc):
    write("a.yaml", TYPO)
    write("b.yaml", TYPO)
    heatc("check", "--write-baseline")
    write("a.yaml", NET)
    heatc("check", "a.yaml", "--write-baseline")
    assert [one["file"] for one in stored()] == ["b.yaml"]
    os.remove("b.yaml")
    heatc("check", "--write-baseline")
    assert stored() == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('{"format_version": 2}', "of format 1, not 2"),
        ("<<<<<<< ours", "known.json:1: this is not a baseline"),
        ('{"format_version": 1, "findings": [{"file": 1}]}', "not a baseline"),
        ("[]", "not a baseline"),
        (None, "no such file"),
    ],
)
def test_a_baseline_that_cannot_be_read_is_refused(write, heatc, content, words):
    write("main.yaml", NET)
    if content:
        write("known.json", content)
    done = heatc("check", "--baseline", "known.json")
    assert done.status == 2
    assert words in done.err


def test_no_output_replaces_a_file_that_is_being_checked(write, heatc):
    path = write("main.yaml", NET)
    assert (heatc("check", "-o", "main.yaml").status, path.read_text()) == (2, NET)
