"""Damaged templates, environments and IR text give diagnostics, never an exception or a hang.

Each test tries a fixed, seeded set of inputs. With HEATC_FUZZ_SECONDS it goes on for that long.
"""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from fuzz_support import ROOT, STACKS, damaged, damaged_text, rounds
from heatc.diagnostics.formats import json_format, text
from heatc.ir.parser import IRError, parse_program
from heatc.ir.printer import print_program
from heatc.pipeline import Compiler, Request, Settings
from heatc.plan.format import dumps
from heatc.plan.reader import parse_plan, read_plan
from random_templates import Tree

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
