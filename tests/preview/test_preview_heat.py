"""The preview against what the Heat engine did."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml
from preview_support import actions, compile_pair, lay_out, preview_of

PAIRS = yaml.safe_load(Path(__file__).with_name("heat_pairs.yaml").read_text("utf-8"))


def files_of(name):
    return {key: text for key, text in PAIRS[name].items() if key.endswith(".yaml")}


def touched(fates):
    return {address: fate for address, fate in fates.items() if fate != "none"}


@pytest.mark.parametrize("name", PAIRS)
def test_the_preview_is_what_heat_did(name, heatc, tmp_path):
    status, preview = preview_of(heatc, files_of(name), tmp_path)
    pair = PAIRS[name]
    assert status == int("refused" in pair)
    assert bool(preview["refusals"]) == ("refused" in pair)
    if "fates" in pair:
        assert touched(actions(preview)) == touched(pair["fates"] | pair.get("said", {}))


@pytest.mark.parametrize("name", [name for name in PAIRS if "fates" in PAIRS[name]])
def test_a_plan_against_itself_changes_only_what_every_update_does(name, heatc, tmp_path):
    plan, _ = compile_pair(heatc, files_of(name), tmp_path)
    always = {
        "always-touched": {"handle": "replace", "port": "replace"},
        "mistral": {"always": "update"},
    }
    preview = json.loads(heatc("diff", plan, plan, "--format", "json").out)
    assert touched(actions(preview)) == always.get(name, {})


@pytest.mark.skipif("HEAT_ORACLE" not in os.environ, reason="HEAT_ORACLE names no heat-oracle")
def test_heat_still_does_what_is_recorded(tmp_path):
    requests = []
    for name in PAIRS:
        (tmp_path / name).mkdir()
        lay_out(files_of(name), tmp_path / name)
        old, new = (tmp_path / name / side for side in ("old", "new"))
        request = {"mode": "update", "template": f"{old}/main.yaml", "to": f"{new}/main.yaml"}
        if "env.yaml" in PAIRS[name]:
            request |= {"environments": [f"{old}/env.yaml"], "to_environments": [f"{new}/env.yaml"]}
        requests.append(f"{json.dumps(request)}\n")
    command = [os.environ["HEAT_ORACLE"], "batch"]
    done = subprocess.run(command, input="".join(requests), capture_output=True, text=True)
    for (name, pair), line in zip(PAIRS.items(), done.stdout.splitlines(), strict=True):
        answer = json.loads(line)
        assert answer.get("stage") == ("update" if "refused" in pair else None), name
        if answer["ok"]:
            stacks = set(answer["stacks"]) - set(pair["fates"])
            fates = {at: fate for at, fate in answer["fates"].items() if at not in stacks}
            assert touched(fates) == pair["fates"], name
