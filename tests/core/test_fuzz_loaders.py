"""Damaged templates, environments and IR text give diagnostics, never an exception or a hang.

Each test tries a fixed, seeded set of inputs. With HEATC_FUZZ_SECONDS it goes on for that long.
"""

import faulthandler
import itertools
import json
import os
import random
import shutil
import time
from pathlib import Path

import pytest
import yaml

from heatc.diagnostics.formats import json_format, text
from heatc.ir.parser import IRError, parse_program
from heatc.ir.printer import print_program
from heatc.pipeline import Compiler, Request, Settings
from heatc.plan.format import dumps
from heatc.plan.reader import parse_plan, read_plan
from random_templates import Tree

ROOT = Path(__file__).parents[2]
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
ENVIRONMENT = {
    "parameter_merge_strategies": {
        "default": "merge",
        "servers": "overwrite",
        "extra": "deep_merge",
    },
    "parameters": {"servers": 1, "admin_password": "long-enough"},
    "parameter_defaults": {"name": "a", "extra": {"a": [1], "b": "c"}},
    "resource_registry": {
        "Site::*": "OS::Heat::*",
        "OS::Neutron::Subnet": "OS::Heat::None",
        "Site::Server": "server.yaml",
        "base_url": "https://files.example/",
        "resources": {"web": {"hooks": ["pre-create"], "*": {"restricted_actions": "update"}}},
    },
    "event_sinks": [],
}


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


def goes_through(folder, environments):
    """Take a stack as far as it goes. Gives whether it has a plan."""
    compiler = Compiler(Settings(root=str(folder)))
    analysis = compiler.analyse(
        Request(template=str(folder / "main.yaml"), environments=environments)
    )
    text.render(analysis.diagnostics)
    json.dumps([json_format.to_data(found) for found in analysis.diagnostics])
    if analysis.for_a_plan().has_errors:
        return False
    print_program(analysis.program)
    read_plan(parse_plan(dumps(compiler.plan(analysis))))
    return True


def save(path, content):
    path.write_bytes(content.encode(errors="replace"))


def test_fuzz_templates(tmp_path):
    outcomes = set()
    for seed, chance in rounds(400):
        shutil.rmtree(folder := tmp_path / "stack", ignore_errors=True)
        folder.mkdir()
        written = {
            path.name: path.read_text() for path in sorted(chance.choice(STACKS).glob("*.yaml"))
        }
        files = Tree(seed).files if seed % 2 else written
        victim = chance.choice([name for name in files if name != "env.yaml"])
        for name, content in files.items():
            save(folder / name, damaged(chance, content) if name == victim else content)
        try:
            outcomes.add(goes_through(folder, tuple(map(str, folder.glob("env.yaml")))))
        except Exception as problem:
            raise AssertionError(f"seed {seed}") from problem
    assert outcomes == {True, False}


def test_fuzz_environments(tmp_path):
    shutil.copytree(ROOT / "ir_examples/web-tier", folder := tmp_path / "stack")
    main = folder / "main.yaml"
    save(main, main.read_text().replace("parameters:\n", "parameters:\n  extra: {type: json}\n", 1))
    outcomes = set()
    paths = (str(folder / "first.yaml"), str(folder / "second.yaml"))
    for seed, chance in rounds(300):
        for path in paths:
            original = yaml.safe_dump(ENVIRONMENT)
            save(Path(path), damaged(chance, original) if chance.random() < 0.7 else original)
        try:
            outcomes.add(goes_through(folder, paths))
        except Exception as problem:
            raise AssertionError(f"seed {seed}") from problem
    assert outcomes == {True, False}


def test_fuzz_ir_text():
    texts = [path.read_text() for path in sorted(ROOT.glob("ir_examples/*/folded.ir"))]
    outcomes = set()
    for seed, chance in rounds(600):
        try:
            printed = print_program(parse_program(damaged_text(chance, chance.choice(texts))))
        except IRError:
            outcomes.add("refused")
        except Exception as problem:
            pytest.fail(f"seed {seed}: {problem!r}")
        else:
            outcomes.add("read")
            assert print_program(parse_program(printed)) == printed, seed
    assert outcomes == {"read", "refused"}
