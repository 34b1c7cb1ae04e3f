"""Where the tools and the tests find the cases, the corpora and each other."""

import os
from pathlib import Path

TOOLS = Path(__file__).resolve().parent
PROJECT = TOOLS.parent
CASES = PROJECT / "tests" / "cases"
# Other people's templates, which are not in the repository. Only some figures need them.
CORPUS = Path(os.environ.get("HEATC_CORPUS") or PROJECT.parent / "shared" / "corpus").resolve()
NO_CORPUS = "the public corpora are not there; see docs/testing.md"

ASK_CLOUD = TOOLS / "ask-cloud"
BIG_STACK = TOOLS / "big-stack"
HEAT_ORACLE = TOOLS / "heat-oracle"
TEST_CLOUD = TOOLS / "test-cloud"
