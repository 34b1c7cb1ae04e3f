"""Pairs of stacks, written once with each difference as «old¦new»."""

import json
import re
import subprocess
import textwrap
from pathlib import Path

HOT = "heat_template_version: 2021-04-16\n"
_CHOICE = re.compile("«([^¦]*)¦([^»]*)»")


def lay_out(files, folder):
    """Write the folders `old` and `new`. A template with no header is HOT."""
    for side, name in enumerate(("old", "new"), 1):
        (folder / name).mkdir(exist_ok=True)
        for file, written in files.items():
            text = _CHOICE.sub(rf"\{side}", textwrap.dedent(written))
            is_whole = file == "env.yaml" or "Resources:" in text
            (folder / name / file).write_text(text if is_whole else HOT + text)


def compile_pair(heatc, files, folder, *flags):
    """The paths of the two plans."""
    lay_out(files, folder)
    plans = []
    for side in (folder / "old", folder / "new"):
        environment = ["-e", side / "env.yaml"] if "env.yaml" in files else []
        plans.append(side.with_suffix(".json"))
        done = heatc("compile", side / "main.yaml", *environment, *flags, "-o", plans[-1])
        assert done.status == 0, done.err
    return plans


def git(*words):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    subprocess.run(["git", *identity, *words], check=True, capture_output=True)


def commit():
    git("add", "-A")
    git("commit", "-m", "Change")


def actions(preview):
    return {change["address"]: change["action"] for change in preview["changes"]}


def change(preview, address):
    return next(one for one in preview["changes"] if one["address"] == address)


def edit_plan(path, edit):
    document = json.loads(Path(path).read_text())
    edit(document)
    Path(path).write_text(json.dumps(document))


def preview_of(heatc, files, folder, *flags, compiling=()):
    """The exit status and the JSON."""
    done = heatc(
        "diff", *compile_pair(heatc, files, folder, *compiling), *flags, "--format", "json"
    )
    assert done.status != 2, done.err
    return done.status, json.loads(done.out)
