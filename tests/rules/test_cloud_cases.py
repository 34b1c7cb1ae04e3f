"""Each folder of tests/cloud_cases is a stack that a real OpenStack has created or refused.

heatc must report exactly what its `# error: code` and `# warning: code` markers say.
`make cloud-test` asks the cloud again.
"""

from pathlib import Path

import pytest
import yaml

from marker_support import found_in, marked_in

FOLDER = Path(__file__).parents[1] / "cloud_cases"
CASES = sorted(path.parent for path in FOLDER.rglob("case.yaml"))


def name_of(case):
    return case.relative_to(FOLDER).as_posix()


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_heatc_agrees_with_the_cloud(case):
    marked = marked_in(case)
    assert found_in(case) == marked
    has_error = any(severity == "error" for _, _, severity, _ in marked)
    assert has_error == (yaml.safe_load((case / "case.yaml").read_text())["verdict"] == "reject")
