"""Opening a state file: locked, foreign, damaged, or written by an earlier release.

HEATC_FUZZ_SECONDS runs the fuzzing for that long instead of for a fixed number of inputs.
"""

import contextlib
import itertools
import json
import os
import random
import shutil
import sqlite3
import time
from pathlib import Path

import pytest
from deploy_support import stack_fixture  # noqa: F401

from heatc.deploy.errors import DeployError
from heatc.deploy.state import State

RELEASED = Path(__file__).parent / "released"
SECONDS = float(os.environ.get("HEATC_FUZZ_SECONDS", "0"))
ODD = [None, True, 0, -1, 3, 10**30, 0.5, "", "x", "\ud800", [], [1], [[]], {}, {"a": {}}]
ODD += ["stack", "external", "making", "replaced", "OS::Heat::Value", {"$plain": 1}, {"$sealed": 1}]


def released(folder):
    return shutil.copy(RELEASED / "state-1.db", folder / "state.db")


def change(path, statement, *values):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def test_a_released_state_opens_whole(heatc, tmp_path):
    shown = heatc("show", "--name", "shop", "--state", released(tmp_path), "--format", "json")
    assert json.loads(shown.out) == json.loads((RELEASED / "state-1.json").read_text())


def test_a_second_run_is_locked_out(tmp_path):
    path = str(released(tmp_path))
    with State(path, "shop"), pytest.raises(DeployError, match="in use by another run"):
        State(path, "shop")
    State(path, "shop").close()


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("PRAGMA user_version = 2", "upgrade heatc"),
        ("PRAGMA application_id = 1", "not a state file"),
        ("UPDATE records SET record = '[]'", "damaged"),
        ("UPDATE records SET record = replace(record, 'net', 'nut')", "damaged"),
        ("DELETE FROM records WHERE key = 1", "damaged"),
    ],
)
def test_a_state_that_cannot_be_used_stays_whole(heatc, tmp_path, statement, words):
    path = released(tmp_path)
    change(path, statement)
    before = path.read_bytes()
    done = heatc("destroy", "--name", "shop", "--state", path, "--yes")
    assert (done.status, path.read_bytes()) == (2, before)
    assert words in done.err


def test_an_emptied_state_leaves_no_log_to_spoil_the_next_one(tmp_path):
    path = released(tmp_path)
    # Some database browsers switch a file to this mode.
    change(path, "PRAGMA journal_mode = WAL")
    with State(str(path), "shop") as state:
        for record in list(state.records.values()):
            state.forget(record)
    assert list(tmp_path.iterdir()) == []


def test_a_state_holds_one_stack(heatc, tmp_path):
    done = heatc("destroy", "--name", "other", "--state", released(tmp_path), "--yes")
    assert done.status == 2
    assert "holds the stack `shop`" in done.err


def test_another_kind_of_file_stays_whole(heatc, write):
    path = write("notes.txt", "not a database\n")
    assert heatc("destroy", "--name", "shop", "--state", path, "--yes").status == 2
    assert path.read_text() == "not a database\n"


def places(data):
    if isinstance(data, (list, dict)):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def damage(path, rng):
    if rng.random() < 0.3:
        content = bytearray(path.read_bytes())
        for _ in range(rng.randint(1, 20)):
            content[rng.randrange(len(content))] = rng.randrange(256)
        path.write_bytes(content[: rng.choice([None, rng.randrange(len(content))])])
        return
    table, column = rng.choice([("records", "record")] * 4 + [("facts", "value")])
    row, text = rng.choice(change(path, f"SELECT rowid, {column} FROM {table}"))
    whole = [json.loads(text)]
    holder, key = rng.choice([*places(whole)])
    if holder is whole or rng.random() < 0.8:
        holder[key] = rng.choice(ODD)
    else:
        del holder[key]
    change(path, f"UPDATE {table} SET {column} = ? WHERE rowid = ?", json.dumps(whole[0]), row)
    if rng.random() < 0.5:
        # Users may take a record out, to make heatc forget a resource.
        change(path, f"DELETE FROM {table} WHERE rowid = ?", row)


def test_fuzzed_states_give_a_result_or_a_message(stack, tmp_path):
    with State(str(released(tmp_path)), "shop") as state:
        state.set_fact("place", {"cloud": "", "region": "", "project": stack.cloud.project})
    sound, path = (tmp_path / "state.db").read_bytes(), tmp_path / "state.db"
    stack.heatc("compile", RELEASED / "state-1.yaml", "-P", "key=k", "-o", "plan.json")
    apply = ["apply", "plan.json", "-P", "key=k", "--yes", "--skip-cloud-check"]
    end, statuses = time.monotonic() + SECONDS, set()
    for seed in itertools.count() if SECONDS else range(45):
        if SECONDS and time.monotonic() > end:
            break
        path.write_bytes(sound)
        damage(path, random.Random(seed))
        command = (["show"], ["destroy", "--yes"], apply)[seed % 3]
        statuses.add(stack.heatc(*command, "--name", "shop", "--state", path).status)
    assert {0, 2} <= statuses <= {0, 1, 2}
