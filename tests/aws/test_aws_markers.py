"""Each folder of `markers` is a stack whose faults are marked on the lines that cause them."""

from pathlib import Path

import pytest
from aws_support import assert_marked

CASES = Path(__file__).with_name("markers")


@pytest.mark.parametrize("case", sorted(CASES.iterdir()), ids=lambda case: case.name)
def test_diagnostics_match_markers(case):
    assert_marked(case / "main.yaml")
