"""The table from cfn-lint's rules to ours, and the suppressions that go through it."""

import json
import re
from importlib import metadata
from pathlib import Path

import pytest
from test_rule_cases import CASES, cfn_lint_rules

import generate_cfn_lint_table
from heatc.catalog.cfn_lint_rules import counterparts
from heatc.rules.loading import every_code

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = """
Metadata: {%s}
Resources:
  Slow:
    Type: AWS::SQS::Queue
    Metadata: {%s}
    Properties: {DelaySeconds: 901}
  Other:
    Type: AWS::SQS::Queue
    Properties: {DelaySeconds: 902, Delay: 1}
"""
SLOW, OTHER, MISSPELT = (6, "constraint"), (9, "constraint"), (9, "unknown-property")


def test_one_release_is_pinned_everywhere_and_installed():
    pytest.importorskip("cfnlint", reason="cfn-lint comes with the extra `dev`")
    texts = [(ROOT / name).read_text() for name in ("pyproject.toml", "Makefile")]
    pins = {pin for text in texts for pin in re.findall(r"cfn-lint==([0-9.]+)", text)}
    assert pins == {metadata.version("cfn-lint")}


def test_every_error_rule_has_a_counterpart_or_a_reason():
    answered = {rule for rule, one in counterparts().items() if one.codes or one.note}
    assert sorted({rule for rule in cfn_lint_rules() if rule.startswith("E")} - answered) == []


def test_the_table_names_only_rules_and_codes_that_exist():
    assert counterparts().keys() - set(cfn_lint_rules()) == set()
    named = {code for one in counterparts().values() for code in one.codes}
    assert named - set(every_code()) == set()


def test_the_table_has_what_the_cases_show():
    shown = {
        (rule, case.code)
        for case in CASES.values()
        for rule in case.their_rules
        if rule.startswith("E") and not case.differs
    }
    listed = {(rule, code) for rule, one in counterparts().items() for code in one.codes}
    assert sorted(shown - listed) == []


def test_the_page_is_up_to_date():
    assert generate_cfn_lint_table.PAGE.read_text("utf-8") == generate_cfn_lint_table.page()


def ignoring(rules):
    return f"cfn-lint: {{config: {{ignore_checks: {rules}}}}}" if rules else ""


@pytest.mark.parametrize(
    ("at_the_top", "on_the_resource", "left"),
    [
        ("", "", {SLOW, OTHER, MISSPELT}),
        ("", "[E3034]", {OTHER, MISSPELT}),
        ("[E3034]", "", {MISSPELT}),
        ("[E30]", "", set()),
        # On a resource, cfn-lint takes only whole ids.
        ("", "[E30]", {SLOW, OTHER, MISSPELT}),
        # What silences one of its warnings does not hide an error.
        ("[W]", "[W1030]", {SLOW, OTHER, MISSPELT}),
        # Neither an idle one nor a malformed one is reported.
        ("[E3601, E9999, 5, [a]]", "E3034", {SLOW, OTHER, MISSPELT}),
    ],
)
def test_suppressions_for_cfn_lint(write, heatc, at_the_top, on_the_resource, left):
    write("main.yaml", TEMPLATE % (ignoring(at_the_top), ignoring(on_the_resource)))
    found = json.loads(heatc("check", "main.yaml", "--format", "json").out)["diagnostics"]
    assert {(one["line"], one["code"]) for one in found} == left


def test_a_suppressed_warning_of_cfn_lint_hides_ours(write, heatc):
    template = """
        Metadata: {%s}
        Parameters:
          Key: {Type: String, NoEcho: true}
        Resources:
          Jobs: {Type: "AWS::SQS::Queue"}
        Outputs:
          Key: {Value: !Ref Key}
    """
    write("main.yaml", template % "")
    assert "secret-output" in heatc("check", "main.yaml").out
    write("main.yaml", template % ignoring("[W2010]"))
    assert "secret-output" not in heatc("check", "main.yaml").out
