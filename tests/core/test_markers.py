"""Each folder of tests/markers is a stack whose faults are marked on the lines that cause them."""

from pathlib import Path

import pytest

from marker_support import found_in, marked_in

CASES = Path(__file__).parents[1] / "markers"


@pytest.mark.parametrize("case", sorted(CASES.iterdir()), ids=lambda case: case.name)
def test_diagnostics_match_markers(case):
    assert found_in(case) == marked_in(case)
