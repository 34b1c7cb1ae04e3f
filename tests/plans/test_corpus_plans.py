"""The plans of every accepted Heat case and corpus template."""

import functools
import json
import re
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml
from plan_support import PROJECT

import heatc
from case_files import load_cases
from heatc.pipeline import Compiler, Request, Settings
from places import CASES
from scoring.overruled import OVERRULED

SCHEMA = json.loads((PROJECT / "compiler/heatc/plan/plan.schema.json").read_text())
CORPORA = ("heat-templates", "magnum", "openshift-on-openstack", "tripleo")
MARK = "Zq7xK"
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def accepted_cases(tree):
    cases = load_cases(tree)
    for one in cases:
        one["parameters"] = one["parameters"] | OVERRULED.get(one["name"], {}).get("cure", {})
    return [one for one in cases if one["verdict"] == "accept" and one.get("target") != "aws"]


@functools.cache
def hidden_parameters(path):
    """Read without heatc, whose idea of what is hidden is what is being tested."""
    text = path.read_text(errors="replace")
    if not re.search("hidden|NoEcho", text):
        return {}
    try:
        template = yaml.load(text, LOADER)
    except yaml.YAMLError:
        return {}
    declared = template.get("parameters") or template.get("Parameters") or {}
    return {
        name: one
        for name, one in declared.items()
        if isinstance(one, dict) and str(one.get("hidden", one.get("NoEcho"))).lower() == "true"
    }


def meets(text, declared):
    constraints = declared.get("constraints") or [
        {
            "length": {"min": declared.get("MinLength", 0), "max": declared.get("MaxLength", 99)},
            "allowed_pattern": declared.get("AllowedPattern", ".*"),
        }
    ]
    for one in constraints:
        length = one.get("length", {})
        if not int(length.get("min", 0)) <= len(text) <= int(length.get("max", 99)):
            return False
        if not re.fullmatch(one.get("allowed_pattern", ".*"), text):
            return False
    return not re.search("allowed_values|AllowedValues|custom_constraint", json.dumps(declared))


def sentinel(number, declarations):
    """A value that is found nowhere else, or None if the declarations leave no room for one."""
    # The second form is that of a Ceph key.
    for text in (f"{MARK}{number:03}", f"{MARK}{number:033}=="):
        if all(meets(text, one) for one in declarations):
            kind = str(declarations[0].get("type", declarations[0].get("Type"))).lower()
            return {"string": text, "json": {text: text}, "comma_delimited_list": [text]}.get(kind)
    return None


def secrets_for(case):
    """An environment that gives a sentinel to each hidden parameter, at any depth."""
    own = hidden_parameters(case["folder"] / case["template"])
    declarations = {name: [declared] for name, declared in own.items()}
    for path in files_of(case):
        for name, declared in hidden_parameters(path).items():
            if name not in own:
                declarations.setdefault(name, []).append(declared)
    environment = {"parameters": {}, "parameter_defaults": {}}
    for number, (name, found) in enumerate(declarations.items()):
        if value := sentinel(number, found):
            environment["parameters" if name in own else "parameter_defaults"][name] = value
    return environment


def files_of(case):
    folder = case["folder"]
    request = Request(
        template=str(folder / case["template"]),
        environments=tuple(str(folder / name) for name in case["environments"]),
        parameters=case["parameters"],
        target=case.get("target"),
    )
    paths = map(Path, compiler_for(folder).analyse(request).files)
    return [path for path in paths if path.suffix in (".yaml", ".template")]


@functools.cache
def compiler_for(folder):
    return Compiler(Settings(root=str(folder)))


def compiled(case, folder, secrets):
    return heatc.compile(
        folder / case["template"],
        environments=[*(folder / name for name in case["environments"]), secrets],
        parameters=case["parameters"],
        target=case.get("target"),
        root=folder,
    ).to_json()


class PieceByPiece:
    """Validates a plan as a whole would be, but each distinct step or value only once."""

    def __init__(self):
        self.validator = jsonschema.Draft202012Validator(SCHEMA)
        self.seen = set()

    def validate(self, document):
        fresh = dict(document)
        for key in ("steps", "values", "value_types"):
            pieces = {(key, json.dumps(piece)): piece for piece in document[key]}
            fresh[key] = [piece for name, piece in pieces.items() if name not in self.seen]
            self.seen.update(pieces)
        self.validator.validate(fresh)


@pytest.mark.parametrize("name", ["cases", *CORPORA])
def test_plans_are_valid_repeatable_and_free_of_secrets(name, request, tmp_path, monkeypatch):
    tree = request.getfixturevalue("corpus") / name if name in CORPORA else CASES / "heat"
    elsewhere = tmp_path / "else where" / "tree"
    shutil.copytree(tree, elsewhere, ignore=shutil.ignore_patterns("*.jsonl"))
    cases = accepted_cases(tree)
    validator, with_secrets = PieceByPiece(), 0
    for case in cases:
        environment = tmp_path / "secrets.yaml"
        environment.write_text(json.dumps(secrets_for(case)))
        monkeypatch.chdir(case["folder"])
        text = compiled(case, case["folder"], environment)
        assert text.count(MARK) == 0, case["name"]
        document = json.loads(text)
        validator.validate(document)
        with_secrets += any(one.get("secret") for one in document["inputs"].values())
        monkeypatch.chdir(tmp_path)
        moved = elsewhere / case["folder"].relative_to(tree)
        # As a flag, because pytest would take minutes to show how two large plans differ.
        same = compiled(case, moved, environment) == text
        assert same, case["name"]
    print(f"{len(cases)} plans, {with_secrets} with secrets")
    assert with_secrets
