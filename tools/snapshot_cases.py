"""The stacks of tests/snapshots/cases.yaml, and the answers that a real cloud gave to them."""

import json
import re
from pathlib import Path

import yaml

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "snapshots"
SEED = FOLDER / "seed.yaml"
SNAPSHOT = FOLDER / "seeded.json"
ANSWERS = FOLDER / "answers.json"
CASES = yaml.safe_load((FOLDER / "cases.yaml").read_text())
DEPLOYED = "deployed"
_VERSION = "heat_template_version: 2021-04-16\n"


def sides_of(case):
    return ("faulty", "sound") if "error" in case or "warning" in case else ("sound",)


def files_of(case, side, snapshot):
    """The text of each file, with the root template as `main.yaml`. A side may be DEPLOYED."""

    def id_of(match):
        return next(one["id"] for one in snapshot[match[1]] if one["name"] == match[2])

    def filled(text):
        text = re.sub(r"<<(.*?)\|(.*?)>>", r"\1" if side == "faulty" else r"\2", text)
        return _VERSION + re.sub(r"\$(\w+)\.([\w-]+)", id_of, text)

    root = case[DEPLOYED if side == DEPLOYED else "template"]
    return {
        name: filled(text) for name, text in {"main.yaml": root, **case.get("files", {})}.items()
    }


def recorded_answers():
    return json.loads(ANSWERS.read_text()) if ANSWERS.exists() else {}


def miss_of(case, answers):
    """How the cloud's answers go against what the case says, or None.

    A side that has not been asked has no answer, and cannot miss.
    """
    if answers.get("sound") is not None:
        return f"the sound stack is refused: {answers['sound']}"
    if "error" in case and answers.get("faulty", "not asked") is None:
        return "the faulty stack is created"
    if '"code": 500' in (answers.get("faulty") or "") and not case.get("server_error"):
        return "the cloud failed, which is no refusal"
    return None
