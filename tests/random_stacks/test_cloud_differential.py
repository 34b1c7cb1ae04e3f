"""heatc against the recorded answers of test-cloud, and the tool that records them."""

import json
import sys
from collections import Counter

import pytest

from cloud_differential import (
    SEEDS,
    answer_of,
    ask_cloud,
    digest,
    meets_target,
    read_record,
    report,
)

ID = "abbb73c0-45c8-42ba-9315-cb0496728840"


def failure(reason):
    return {"name": "0", "status": "CREATE_FAILED", "reason": f"Resource CREATE failed: {reason}"}


def test_every_seed_has_an_answer_for_its_present_files():
    assert sorted(read_record()) == list(SEEDS), "run tools/cloud_differential.py --ask"


def test_heatc_agrees_with_the_cloud(tmp_path):
    assert meets_target(report(read_record().values(), tmp_path, verbose=False))


def test_the_target():
    assert meets_target(Counter({"error": 18, "only a warning": 1, "missed": 1}))
    assert not meets_target(Counter({"error": 18, "missed": 1}))
    assert not meets_target(Counter({"error": 20, "false error": 1}))


@pytest.mark.parametrize(
    "reason",
    ["Create timed out", "Quota exceeded", "No valid host was found", "Unexpected (HTTP 503)"],
)
def test_the_state_of_the_cloud_is_no_verdict(reason):
    assert answer_of(failure(reason)) is None


def test_a_refusal_that_octavia_relays_is_a_verdict():
    reason = "Provider 'amphora' reports error: BadRequestException: 400 (HTTP 500)"
    assert answer_of(failure(reason))["reason"] == reason


def test_a_success_after_the_time_limit_is_no_verdict():
    reply = {"name": "0", "status": "CREATE_COMPLETE", "reason": "", "seconds": 250}
    assert answer_of(reply) is None


def test_ids_are_cut():
    reason = f"Subnet {ID} is full.\nNeutron server returns request_ids: ['req-{ID}']"
    assert answer_of(failure(reason))["reason"] == "Subnet ID is full."


def test_asking_replaces_a_stale_answer_and_tries_again_after_no_verdict(tmp_path):
    record, program = tmp_path / "answers.jsonl", tmp_path / "ask-cloud"
    record.write_text(json.dumps({"seed": 0, "digest": "stale", "created": False}) + "\n")
    program.write_text(
        f"#!{sys.executable}\n"
        "import json, pathlib, sys\n"
        "asked = pathlib.Path(sys.argv[1], 'asked')\n"
        "status = 'CREATE_COMPLETE' if asked.exists() else 'CREATE_FAILED'\n"
        "asked.touch()\n"
        "print(json.dumps({'name': '0', 'status': status, 'reason': 'timed out', 'seconds': 1}))\n"
    )
    program.chmod(0o755)
    assert read_record(record) == {}
    ask_cloud(program, [0], tmp_path, record)
    assert json.loads(record.read_text()) == {"seed": 0, "digest": digest(0), "created": True}


def test_only_a_load_balancer_that_always_times_out_is_refused(tmp_path):
    record, program = tmp_path / "answers.jsonl", tmp_path / "ask-cloud"
    program.write_text(
        f"#!{sys.executable}\n"
        "import json, pathlib, sys\n"
        "for name in [pathlib.Path(folder).name for folder in sys.argv[1:]]:\n"
        "    print(json.dumps({'name': name, 'status': 'CREATE_FAILED', 'reason': 'Timed out'}))\n"
    )
    program.chmod(0o755)
    network, balancer = 0, 17
    ask_cloud(program, [network, balancer], tmp_path, record)
    assert list(read_record(record)) == [balancer]
