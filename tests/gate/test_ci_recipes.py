"""The recipes of docs/ci.md, taken from the page itself."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from places import PROJECT

RECIPES = re.findall(r"```yaml\n(.*?)```", (PROJECT / "docs/ci.md").read_text("utf-8"), re.DOTALL)
WORKFLOWS = [recipe for recipe in RECIPES if "runs-on:" in recipe]
NETWORK = """
heat_template_version: 2021-04-16
resources:
  net: {type: OS::Neutron::Net, properties: {name: inside}}
"""


def texts_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from texts_in(part)


COMMANDS = [
    found[1]
    for recipe in RECIPES
    for text in texts_in(yaml.safe_load(recipe))
    if (found := re.fullmatch(r"(?:.*/bin/)?(heatc .*)", text))
]


def git(*arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


def test_every_recipe_is_found():
    assert (len(WORKFLOWS), len(COMMANDS)) == (3, 6)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_recipe_passes_a_sound_change_and_stops_a_faulty_one(command, write):
    write("main.yaml", NETWORK)
    git("init")
    git("add", ".")
    git("commit", "-m", "Add a network")
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    settings = os.environ | {
        "GITHUB_BASE_REF": "main",
        "GITHUB_STEP_SUMMARY": "summary.md",
        "CI_MERGE_REQUEST_DIFF_BASE_SHA": "origin/main",
    }
    script = f"{shlex.quote(sys.executable)} -m {command}"
    named = re.search(r"-o (\S+)", command)
    report = named[1] if named else "summary.md" if "SUMMARY" in command else None
    # A resource with a new name is deleted and made again.
    fault = ("  net:", "  lost:") if " diff " in command else ("{name:", "{lost:")
    for change, status in ((("inside", "within"), 0), (fault, 1)):
        write("main.yaml", NETWORK.replace(*change))
        done = subprocess.run(script, shell=True, env=settings, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
    assert "lost" in (Path(report).read_text("utf-8") if report else done.stdout)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
@pytest.mark.parametrize("number", range(len(WORKFLOWS)))
def test_actionlint_passes_the_workflow(number):
    done = subprocess.run(
        ["actionlint", "-"], input=WORKFLOWS[number], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
