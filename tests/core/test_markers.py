"""Each folder of tests/markers is a stack whose faults are marked on the lines that cause them."""

import re
from pathlib import Path

import pytest

from heatc.pipeline import Compiler, Request, Settings

CASES = Path(__file__).parents[1] / "markers"


def read_markers(case):
    return [
        (file.name, number, severity, code)
        for file in case.iterdir()
        for number, line in enumerate(file.read_text().splitlines(), 1)
        for severity, code in re.findall(r"# (error|warning): ([a-z-]+)", line)
    ]


@pytest.mark.parametrize("case", sorted(CASES.iterdir()), ids=lambda case: case.name)
def test_diagnostics_match_markers(case):
    environments = tuple(map(str, case.glob("env.yaml")))
    request = Request(template=str(case / "main.yaml"), environments=environments)
    diagnostics = Compiler(Settings(root=str(case))).analyse(request).diagnostics
    found = [(Path(d.file).name, d.line, d.severity, str(d.code)) for d in diagnostics]
    assert sorted(found) == sorted(read_markers(case))
