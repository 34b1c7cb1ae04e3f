"""A stack, and the updates that it goes through. tests/apply_cases/README.md has the keys."""

import copy
import hashlib
import json
import string
from dataclasses import dataclass, field
from pathlib import Path

import yaml

CASES = Path(__file__).resolve().parents[2] / "tests" / "apply_cases"
STACK = "st"


@dataclass(frozen=True)
class Step:
    """The create, or one update."""

    name: str
    # The templates by file name; none for a template that is read where it is.
    files: dict
    parameters: dict
    refused: bool = False
    lose: dict | None = None


@dataclass(frozen=True)
class Case:
    name: str
    steps: list
    template: Path | None = None
    role: str = "member"
    needs: list = field(default_factory=list)
    random: dict = field(default_factory=dict)
    retains: bool = False
    kills: int = 0
    differs: dict = field(default_factory=dict)
    # Whether it has only Heat's own types, so that no service need be read.
    is_local: bool = False

    def text(self):
        """All that the case says to the cloud."""
        steps = [(step.files, step.parameters, step.lose) for step in self.steps]
        template = self.template.read_text() if self.template else ""
        return json.dumps([steps, template, self.role, self.needs], default=str)

    def fixtures(self):
        """The names of all that it finds in its project."""
        steps = json.dumps([(step.files, step.parameters) for step in self.steps], default=str)
        return sorted({*self.needs, *string.Template(steps).get_identifiers()})

    def digest(self):
        return hashlib.sha256(self.text().encode()).hexdigest()[:16]

    def lay_out(self, step, folder, fixtures):
        """Write a step's files. Gives the template, the environments and the parameters."""
        for name, template in step.files.items():
            text = yaml.safe_dump(template, sort_keys=False)
            (folder / name).write_text(string.Template(text).substitute(fixtures))
        parameters = {
            name: string.Template(str(value)).substitute(fixtures)
            for name, value in step.parameters.items()
        }
        return self.template or folder / "main.yaml", list(folder.glob("env.yaml")), parameters


def change(template, path, value):
    """Set what a dotted path names, or remove it if the value is null."""
    *parents, last = path.split(".")
    for key in parents:
        template = template.setdefault(key, {})
    if value is None:
        del template[last]
    else:
        template[last] = value


def own_case(folder):
    settings = yaml.safe_load((folder / "case.yaml").read_text())
    templates = sorted(file for file in folder.glob("*.yaml") if file.name != "case.yaml")
    files = {file.name: yaml.safe_load(file.read_text()) for file in templates}
    steps = [Step("create", files, settings.pop("parameters", {}), settings.pop("refused", False))]
    for update in settings.pop("updates", []):
        files = copy.deepcopy(steps[-1].files)
        template = files[update.pop("file", "main.yaml")]
        for path, value in update.pop("set", {}).items():
            change(template, path, value)
        for path, value in update.pop("properties", {}).items():
            change(template, "resources." + path.replace(".", ".properties.", 1), value)
        parameters = steps[-1].parameters | update.pop("parameters", {})
        steps.append(Step(files=files, parameters=parameters, **update))
    return Case(folder.name, steps, **settings)


def own_cases():
    return [own_case(file.parent) for file in sorted(CASES.glob("*/case.yaml"))]
