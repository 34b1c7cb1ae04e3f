"""A project as an earlier release left it, which every later one must open.

In released/COMMIT/, that commit wrote heatc.toml, both baselines and both plans. every-key.toml has
each key that it knew. Add a folder for a new release; never change or regenerate one.
"""

import json
import shutil
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).with_name("released").iterdir())
EVERY_KEY = ("--config", "every-key.toml")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name, autouse=True)
def project(request, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(request.param, tmp_path / "project"))


@pytest.mark.parametrize(
    ("flags", "baseline"), [((), "heatc-baseline.json"), (EVERY_KEY, "every-key-baseline.json")]
)
def test_the_baseline_excuses_what_it_holds_and_no_more(heatc, flags, baseline):
    held = len(json.loads(Path(baseline).read_bytes())["findings"])
    done = heatc("check", *flags)
    assert (done.status, done.out) == (0, "")
    assert f"{held} in the baseline" in done.err
    faults = Path("faults.yaml")
    faults.write_text(faults.read_text().replace("nmae: one", "nmae: one, novel: two"))
    done = heatc("check", *flags, "--format", "concise")
    assert done.status == 1
    assert ["`novel`" in line for line in done.out.splitlines()] == [True]


@pytest.mark.parametrize(("stack", "plan"), [("site:large", "site"), ("queue", "queue")])
def test_the_configuration_still_gives_the_old_plan(heatc, stack, plan):
    assert heatc("compile", *EVERY_KEY, stack, "-o", "new.json").status == 0
    done = heatc("diff", f"{plan}.plan.json", "new.json", "--format", "json")
    assert {change["action"] for change in json.loads(done.out)["changes"]} == {"none"}


def test_the_old_plans_run(heatc):
    values = ("-P", "network=outer", "-P", "password=example-only")
    site = heatc("run", "site.plan.json", "--simulate", *values, "--format", "json")
    made = json.loads(site.out)
    assert made["outputs"]["banner"] == "welcome"
    assert made["resources"]["disk/volume"]["properties"]["size"] == 100
    assert made["resources"]["port"]["properties"]["network"] == "outer"
    assert "jobs-eu-central-1-123456789012" in heatc("run", "queue.plan.json", "--simulate").out
