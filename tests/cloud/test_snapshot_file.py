"""The file of a snapshot: released ones open, and damaged ones give an error with their place.

The fuzz test tries a fixed, seeded set of inputs. With HEATC_FUZZ_SECONDS it goes on for that long.
"""

import itertools
import json
import os
import random
import time
from pathlib import Path

import pytest

from heatc.catalog.snapshot import DamagedSnapshot, dumps, loads

RELEASED = Path(__file__).with_name("released")
TEXT = (RELEASED / "snapshot-1.0.json").read_text("utf-8")
STACK = (RELEASED / "main.yaml").read_text("utf-8")
ODDITIES = [
    *(
        None,
        True,
        0,
        -1,
        -7,
        1.5,
        10**30,
        float("nan"),
        "",
        "x",
        "a/b",
        "\ud800",
        "::/0",
        "0.0.0.0",
    ),
    *([], {}, [[]], [None], [{}], {"": None}, {"name": "private", "id": ""}),
]


def edited(edit):
    data = json.loads(TEXT)
    edit(data)
    return json.dumps(data)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.json")), ids=lambda path: path.name)
def test_a_released_snapshot_opens_and_loses_nothing(path):
    snapshot = loads(path.read_bytes())
    assert json.loads(dumps(snapshot)) == json.loads(path.read_bytes()) | {"format_version": "1.0"}
    assert [one.min_ram for one in snapshot.images if one.name == "fedora"] == [1024]


def test_the_released_snapshot_still_checks_its_stack(heatc):
    words = ("check", RELEASED / "main.yaml", "--snapshot", RELEASED / "snapshot-1.0.json")
    assert heatc(*words, "--stack", "web").status == 0
    assert "10.0.0.50" in heatc(*words).out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_has_saved_opens(encoding):
    assert loads(TEXT.replace("\n", "\r\n").encode(encoding)) == loads(TEXT)


def test_what_a_later_release_adds_is_ignored():
    def add(data):
        data |= {"format_version": "1.7", "shares": []}
        data["images"][0]["colour"] = "red"

    assert loads(edited(add)) == loads(TEXT)


def test_a_part_that_is_left_out_is_not_known():
    assert loads(edited(lambda data: data.pop("images"))).images is None
    assert loads(edited(lambda data: data["images"].clear())).images == ()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "is not JSON"),
        (TEXT.replace('"flavors"', '<<<<<<< ours\n"flavors"'), r"is not JSON.*\(line \d+"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        ("[" * 100_000, "nested too deeply"),
        ("1" * 5000, "too long"),
        ('{"format_version": "1.0", "steps": []}', "is not a snapshot"),
        (edited(lambda data: data.update(format_version="2.0")), "has format '2.0'"),
        (edited(lambda data: data.pop("project")), "it lacks `project`"),
        (edited(lambda data: data["flavors"][1].update(ram="2G")), r"`flavors\[1\].ram` must be"),
        (edited(lambda data: data["flavors"][1].update(ram=True)), "a whole number"),
        (edited(lambda data: data["subnets"][0].update(cidr="x")), r"`subnets\[0\]` is faulty"),
        (edited(lambda data: data.update(taken_at="today")), "it is faulty"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_damage_is_named(content, words):
    with pytest.raises(DamagedSnapshot, match=words):
        loads(content)


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], (dict, list)):
            yield from places(data[key])


def damaged(chance):
    if chance.random() < 0.1:
        start = chance.randrange(len(TEXT))
        return TEXT[:start] + chance.choice('{}[]",:\\0-e') + TEXT[start + chance.randint(0, 9) :]
    data = json.loads(TEXT)
    # Only the schemas that the stack uses matter, and small parts get their turn as often as large.
    data["type_schemas"] = {
        name: one for name, one in data["type_schemas"].items() if name in STACK
    }
    values = [holder[key] for holder, key in places(data)]
    for part in chance.sample(list(data), chance.randint(1, 3)):
        inner = places(data[part]) if isinstance(data[part], (dict, list)) else ()
        holder, key = chance.choice([(data, part), *inner])
        alike = [one for one in values if type(one) is type(holder[key])]
        if chance.random() < 0.2:
            del holder[key]
        else:
            holder[key] = json.loads(json.dumps(chance.choice(chance.choice([ODDITIES, alike]))))
    return json.dumps(data)


def test_fuzz_snapshots(heatc, write):
    """What opens must also be safe for the rules to read."""
    deadline = time.monotonic() + float(os.environ.get("HEATC_FUZZ_SECONDS", 0))
    opened = 0
    for seed in itertools.count():
        if seed >= 100 and time.monotonic() > deadline:
            break
        chance = random.Random(seed)
        path = write("cloud.json", damaged(chance).encode())
        flags = ["--stack", "web"] * chance.randrange(2)
        outcome = heatc("check", RELEASED / "main.yaml", "--snapshot", path, *flags)
        assert outcome.status < 2 or "`cloud.json` " in outcome.err, seed
        opened += outcome.status < 2
    assert opened > 20
