"""Each case of cases.yaml, checked against the snapshot of the project that it is for."""

import json

import pytest
from snapshot_support import SEEDED, codes, diagnostics, seeded

from heatc.catalog.snapshot import Named, Snapshot, loads
from snapshot_cases import CASES, DEPLOYED, files_of, miss_of, recorded_answers, sides_of

ANSWERS = recorded_answers()
SIDES = [(name, side) for name, case in CASES.items() for side in sides_of(case)]


def snapshot_for(name):
    if "quotas" not in CASES[name]:
        return seeded()
    if name not in ANSWERS:
        pytest.skip("its snapshot is not recorded; `make snapshot-test CASES=--record` takes it")
    return loads(json.dumps(ANSWERS[name]["snapshot"]))


def written(name, side, write):
    root, *_ = (write(file, text) for file, text in files_of(CASES[name], side, SEEDED).items())
    return root


@pytest.mark.parametrize(("name", "side"), SIDES)
def test_a_fault_gets_its_one_code_and_its_twin_none(name, side, write):
    case = CASES[name]
    stack_name = DEPLOYED if DEPLOYED in case else None
    found = diagnostics(written(name, side, write), snapshot_for(name), stack_name=stack_name)
    wanted = [one for one in case.items() if one[0] in ("error", "warning") and side == "faulty"]
    assert [(one.severity, one.code) for one in found] == wanted, [one.message for one in found]


@pytest.mark.parametrize("name", ANSWERS)
def test_the_cloud_has_answered_as_the_case_says(name):
    assert miss_of(CASES[name], ANSWERS[name]) is None


@pytest.mark.parametrize("name", CASES)
def test_nothing_is_concluded_from_what_is_not_known(name, write):
    root = written(name, sides_of(CASES[name])[0], write)
    blank = Snapshot("2026-01-01T00:00:00Z", Named("web", "p1"))
    assert codes(root, blank) == codes(root, None)
