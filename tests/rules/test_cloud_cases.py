"""Each folder of tests/cloud_cases is a stack that a real OpenStack has created or refused.

heatc must report exactly what its `# error: code` and `# warning: code` markers say.
`make cloud-test` asks the cloud again.
"""

from pathlib import Path

import pytest
import yaml

from heatc.rules.loading import every_rule
from marker_support import found_in, marked_in
from scoring.overruled import OVERRULED

FOLDER = Path(__file__).parents[1] / "cloud_cases"
CASES = sorted(path.parent for path in FOLDER.rglob("case.yaml"))
RULES_WITH_ERRORS = sorted(
    {
        rule.name
        for rule in every_rule()
        if rule.traits.get("severity") == "error"
        and "part_of" not in rule.traits
        # AWS's rules, and those that need a snapshot, have cases of their own.
        and not rule.check.__module__.startswith(("heatc.rules.aws", "heatc.rules.cloud"))
    }
)


def name_of(case):
    return case.relative_to(FOLDER).as_posix()


def verdict_of(case):
    return yaml.safe_load((case / "case.yaml").read_text())["verdict"]


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_heatc_agrees_with_the_cloud(case):
    marked = marked_in(case)
    assert found_in(case) == marked
    has_error = any(severity == "error" for _, _, severity, _ in marked)
    assert has_error == (verdict_of(case) == "reject")


@pytest.mark.parametrize("rule", RULES_WITH_ERRORS)
def test_rule_that_gives_an_error_has_a_refused_case_and_a_created_twin(rule):
    own = [case for case in CASES if case.parent.name == rule]
    refused = [case for case in own if verdict_of(case) == "reject"]
    assert ("error", rule) in {marker[2:] for case in refused for marker in marked_in(case)}
    assert "accept" in map(verdict_of, own)


@pytest.mark.parametrize("name", [name for name in OVERRULED if not name.startswith("aws-")])
def test_an_overruled_case_rests_on_the_clouds_answer(name):
    entry = OVERRULED[name]
    answer = yaml.safe_load((FOLDER / entry["shown_by"] / "case.yaml").read_text())
    if entry["verdict"] == "reject":
        assert entry["reason"] in answer["reason"]
    else:
        assert answer["verdict"] == "accept"
