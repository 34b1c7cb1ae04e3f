"""Record what a real cloud gives for each attribute of the stacks in tests/cloud_attributes/.

Usage: record_attributes.py [FOLDER...]

For each folder, or for all of them, this writes the outputs of `main.yaml` anew from the catalog,
creates the stack on test-cloud, and keeps its outputs in `answers.json`.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from heatc.catalog.resource_types import Catalog, ResourceType
from places import ASK_CLOUD, PROJECT

STACKS = PROJECT / "tests" / "cloud_attributes"
MASK = "masked"
_HEADING = """\
# tools/record_attributes.py writes the rest. Heat gives null for an output that fails, so each
# value stands in a list, which tells that apart from an attribute that is null.
outputs:
"""
# A console's token is a secret, and the id of a request differs from one reading to the next.
_TOKEN = re.compile(r"(token=|token%3D|Request-ID: )[\w-]+")


def resource_types(template: str) -> dict[str, ResourceType]:
    catalog = Catalog("heat")
    found = {}
    for name, resource in yaml.safe_load(template)["resources"].items():
        found[name] = catalog.get(resource["type"]) or sys.exit(f"no type `{resource['type']}`")
    return found


def outputs(resources: dict[str, ResourceType], paths: list[list[str | int]]) -> Iterator[str]:
    for name, type_ in resources.items():
        yield f"  {name}: {{value: [get_resource: {name}]}}\n"
        for attribute in type_.attribute_names:
            yield f"  {name}.{attribute}: {{value: [get_attr: [{name}, {attribute}]]}}\n"
    for path in paths:
        yield f"  {'.'.join(map(str, path))}: {{value: [get_attr: {json.dumps(path)}]}}\n"


def masked(data: Any) -> Any:
    """Data of the same shape, with none of its text."""
    if isinstance(data, dict):
        return {key: masked(value) for key, value in data.items()}
    if isinstance(data, list):
        return [masked(item) for item in data]
    return MASK if data and isinstance(data, str) else data


def record(folder: Path) -> bool:
    template = (folder / "main.yaml").read_text("utf-8").partition(_HEADING)[0].rstrip()
    resources = resource_types(template)
    paths = yaml.safe_load((folder / "case.yaml").read_text("utf-8")).get("paths", [])
    whole = f"{template}\n\n{_HEADING}{''.join(outputs(resources, paths))}"
    (folder / "main.yaml").write_text(whole, "utf-8")

    reply = subprocess.run([ASK_CLOUD, folder], stdout=subprocess.PIPE, text=True, check=True)
    answer = json.loads(_TOKEN.sub(rf"\1{MASK}", reply.stdout))
    print(f"{folder.name}: {answer['status']}: {answer['reason']}", flush=True)
    if answer["status"] != "CREATE_COMPLETE":
        return False
    lines = []
    for output, value in sorted(answer["outputs"].items()):
        name, attribute, *_ = [*output.split("."), ""]
        is_secret = attribute in resources[name].facts.get("secret_attributes", ())
        kept = masked(value) if is_secret else value
        lines.append(f"{json.dumps(output)}: {json.dumps(kept, sort_keys=True)}")
    (folder / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description="Record a real cloud's attributes.")
    parser.add_argument("folders", nargs="*", type=Path, help="by default, every stack")
    arguments = parser.parse_args()
    folders = arguments.folders or sorted(case.parent for case in STACKS.glob("*/case.yaml"))
    recorded = [record(folder) for folder in folders]
    return 0 if all(recorded) else 1


if __name__ == "__main__":
    sys.exit(main())
