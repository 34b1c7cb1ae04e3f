"""What the tests of plans share."""

import json
from pathlib import Path

import heatc

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
TEMPLATES = HERE / "templates"
VECTORS = {
    f"{path.stem}: {vector['name']}": vector
    for path in sorted((PROJECT / "conformance" / "vectors").glob("*.json"))
    for vector in json.loads(path.read_text())
}


def load(document):
    return heatc.Plan.from_json(json.dumps(document))


def site():
    """Its inputs are `size`, `backup` and the hidden `password`."""
    return heatc.compile(TEMPLATES / "site.yaml", inputs=["size", "backup"])


def exactly(values):
    """For comparing by name, where inside a value key order counts, and 1 is not 1.0 or true."""
    return {name: json.dumps(value) for name, value in values.items()}


class Calling(heatc.Driver):
    """Gives each resource to a function, whose result, if any, is the answer."""

    def __init__(self, function):
        self.function = function

    def create(self, task):
        answer = None if task.kind == "stack" else self.function(task)
        return heatc.Answer(task.address) if answer is None else answer
