"""A rule under an older code answers to both names, wherever a user can name a code."""

import json

import pytest

TEMPLATE = """
heat_template_version: 2021-04-16
resources:
  key: {type: OS::Nova::KeyPair, properties: {name: k}}%s
  link: {type: OS::Neutron::RouterInterface, properties: {router: r}}
"""
KEY, LINK = "key-pair-without-public-key", "router-interface-needs-one-target"


@pytest.fixture
def check(write, heatc):
    write("main.yaml", TEMPLATE % "")

    def check(*flags):
        found = json.loads(heatc("check", "main.yaml", "--format", "json", *flags).out)
        return {one["rule"]: one["severity"] for one in found["diagnostics"]}

    return check


def test_the_older_code_is_still_the_one_reported(check, heatc):
    assert check() == {KEY: "warning", LINK: "error"}
    assert heatc("check", "main.yaml", "--format", "concise").out.count("[resource-rule]") == 2
    assert f"this is the rule `{KEY}`" in heatc("check", "main.yaml").out


@pytest.mark.parametrize(
    ("config", "left"),
    [
        (f'[severity]\n{KEY} = "off"', {LINK: "error"}),
        ('[severity]\nresource-rule = "off"', {}),
        (f'[severity]\nresource-rule = "off"\n{KEY} = "error"', {KEY: "error"}),
        (f'[ignore]\n"main.yaml" = ["{LINK}"]', {KEY: "warning"}),
        ('[ignore]\n"main.yaml" = ["resource-rule"]', {}),
        (f'deny = ["{KEY}"]', {KEY: "error", LINK: "error"}),
    ],
)
def test_configuration(check, write, config, left):
    write("heatc.toml", config)
    assert check() == left


@pytest.mark.parametrize("name", [KEY, "resource-rule"])
def test_flags_and_comments(check, write, name):
    assert check("--deny", name)[KEY] == "error"
    write("main.yaml", TEMPLATE % f"  # heatc: ignore[{name}]")
    assert check() == {LINK: "error"}


def test_a_comment_for_another_rule_is_unused(check, write):
    write("main.yaml", TEMPLATE % f"  # heatc: ignore[{LINK}]")
    assert check().keys() == {KEY, LINK, "unused-suppression"}


def test_a_baseline_holds_the_older_code(check, heatc, tmp_path):
    heatc("check", "main.yaml", "--write-baseline")
    stored = json.loads((tmp_path / "heatc-baseline.json").read_text())["findings"]
    assert [one["code"] for one in stored] == ["resource-rule"] * 2
    assert check() == {}


def test_a_rule_that_is_off_does_not_stop_a_plan(check, write, heatc):
    assert heatc("compile", "main.yaml").status == 1
    write("heatc.toml", f'[severity]\n{LINK} = "off"')
    assert heatc("compile", "main.yaml").status == 0


def test_an_error_stops_a_plan_whatever_is_said_of_its_older_code(check, write, heatc):
    write("heatc.toml", '[severity]\nresource-rule = "off"')
    assert check() == {}
    assert heatc("compile", "main.yaml").status == 1
