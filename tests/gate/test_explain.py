"""`heatc explain`, and the page of codes that is made from the same source."""

import json

import pytest

import generate_codes_page
from heatc.diagnostics.codes import Code
from heatc.diagnostics.explanations import explanations
from heatc.rules.loading import every_rule, is_off_by_default

EXPLANATIONS = explanations()


def codes_of(example, write, heatc):
    for name, content in example.files.items():
        write(name, content)
    done = heatc("check", *example.arguments, "--format", "json")
    assert done.status in (0, 1), done.err
    return {(found["code"], found["message"]) for found in json.loads(done.out)["diagnostics"]}


@pytest.mark.parametrize("code", EXPLANATIONS)
def test_example_gives_its_code_and_no_other(code, write, heatc):
    found = codes_of(EXPLANATIONS[code].failing, write, heatc)
    assert {name for name, _ in found} == {code}, found


@pytest.mark.parametrize("code", EXPLANATIONS)
def test_fix_is_clean(code, write, heatc):
    assert codes_of(EXPLANATIONS[code].fixed, write, heatc) == set()


def test_every_code_is_explained_and_nothing_else():
    assert set(EXPLANATIONS) == {*Code, *(rule.code for rule in every_rule())}


def test_explanations_know_what_is_off_by_default():
    assert not [
        code
        for code, one in EXPLANATIONS.items()
        if one.is_off_by_default != is_off_by_default(code)
    ]


def test_a_rule_under_an_older_code_is_explained_too(heatc):
    assert "server-no-boot-source" in heatc("explain", "resource-rule").out
    said = heatc("explain", "server-no-boot-source").out
    assert "neither an `image`" in said and "`resource-rule`" in said


def test_explain_shows_why_the_example_and_the_fix(heatc):
    done = heatc("explain", "unknown-type")
    assert done.status == 0
    assert "`--allow-type`" in done.out
    assert "-    type: OS::Neutron::Network\n    +    type: OS::Neutron::Net\n" in done.out


def test_explain_alone_lists_every_code(heatc):
    assert [line.split()[0] for line in heatc("explain").out.splitlines()] == list(EXPLANATIONS)


def test_misspelt_code_gets_a_suggestion(heatc):
    done = heatc("explain", "unknown-typo")
    assert (done.status, done.out) == (2, "")
    assert "did you mean `unknown-type`?" in done.err


def test_page_of_codes_is_up_to_date():
    assert generate_codes_page.PAGE.read_text("utf-8") == generate_codes_page.page()
