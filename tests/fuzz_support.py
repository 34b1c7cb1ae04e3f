"""What the fuzz tests share: their rounds, and ways to damage a file."""

import faulthandler
import itertools
import json
import os
import random
import time
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
STACKS = sorted(
    path.parent
    for part in ("ir_examples", "tests/markers")
    for path in (ROOT / part).glob("*/main.yaml")
)
SCRAPS = [
    *"{}[]:,-&*!|>'\"#%@`\t\n\r\x00\x85\u2028é\\",
    *(
        "<<: ",
        "&a ",
        "*a",
        "!Ref ",
        "!!set ",
        "? ",
        "---\n",
        "null",
        "0x_",
        "1:2",
        ".nan",
        "\\ud800",
    ),
]
ODDITIES = [
    *(None, True, 0, -1, 1.5, 10**30, float("inf"), "", "x", "*", "a/b", "main.yaml", "\ud800"),
    *([], {}, [[]], [None], [{}], {"": None}, ["a", "b", "c"], {"type": "OS::Heat::None"}),
    *(
        {"get_param": "OS::stack_id"},
        {"get_attr": ["r0"]},
        {"if": [False, 1]},
        {"Ref": "AWS::NoValue"},
    ),
]


def rounds(quick):
    """Seeded generators of chance. A round that takes a minute ends the process, with its stack."""
    deadline = time.monotonic() + float(os.environ.get("HEATC_FUZZ_SECONDS", 0))
    for seed in itertools.count():
        if seed >= quick and time.monotonic() > deadline:
            break
        faulthandler.dump_traceback_later(60, exit=True, file=2)
        try:
            yield seed, random.Random(seed)
        finally:
            faulthandler.cancel_dump_traceback_later()
    print(f"{seed} inputs")


def damaged_text(chance, original):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(original) + 1)
        end = start + chance.choice([0, 0, 1, 5, 40])
        other = chance.randrange(len(original) + 1)
        patch = chance.choice([chance.choice(SCRAPS), "", original[other : other + 30]])
        original = original[:start] + patch + original[end:]
    return original


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], (dict, list)):
            yield from places(data[key])


def damaged_data(chance, data):
    data = json.loads(json.dumps(data, default=str))
    for _ in range(chance.randint(1, 3)):
        if spots := list(places(data)):
            (holder, key), (other, other_key) = chance.choice(spots), chance.choice(spots)
            moved = json.loads(
                json.dumps(chance.choice([other[other_key], chance.choice(ODDITIES)]))
            )
            if chance.random() < 0.15:
                del holder[key]
            else:
                holder[key] = moved
    return json.dumps(data)


def damaged(chance, original):
    if chance.random() < 0.3:
        return damaged_text(chance, original)
    loader = type("Loader", (yaml.CSafeLoader,), {})
    loader.add_multi_constructor("!", long_form)
    return damaged_data(chance, yaml.load(original, loader))


def long_form(loader, name, node):
    build = {"scalar": loader.construct_scalar, "sequence": loader.construct_sequence}[node.id]
    return {name if name == "Ref" else f"Fn::{name}": build(node)}
