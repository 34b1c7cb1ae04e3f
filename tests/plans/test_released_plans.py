"""Plans that earlier releases wrote, which every later one must open and run.

Each file in fixtures/VERSION/ is a vector around a plan compiled from templates/. Add files for a
new format version; never change or regenerate one.
"""

import json

import pytest
from plan_support import HERE, exactly, load

import heatc

FIXTURES = sorted(HERE.glob("fixtures/*/*.json"))


@pytest.fixture(params=FIXTURES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def kept(request):
    kept = json.loads(request.param.read_text())
    assert kept["plan"]["format_version"] == request.param.parent.name
    return kept


def test_it_gives_the_same_result(kept):
    driver = heatc.ReplayDriver(kept["cloud"])
    result = heatc.execute(load(kept["plan"]), driver, inputs=kept["inputs"], show_secrets=True)
    assert result.ok
    assert exactly(result.resources) == exactly(kept["expected"]["resources"])
    assert exactly(result.outputs) == exactly(kept["expected"]["outputs"])


def test_it_can_be_simulated(kept):
    plan = load(kept["plan"])
    assert heatc.execute(plan, heatc.SimulatingDriver(plan), inputs=kept["inputs"]).ok


def test_it_is_no_change_from_itself(kept):
    preview = heatc.diff(load(kept["plan"]), load(kept["plan"]), inputs=kept["inputs"])
    assert {change.action for change in preview.changes} == {"none"}
