"""Reading cases: folders with a case.yaml, and lines of a listing. See tests/cases/README.md."""

import contextlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Case = dict[str, Any]
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_cases(path: str | Path) -> list[Case]:
    """Every case at or under `path`, each with its "name" and its "folder"."""
    path = Path(path).resolve()
    listings = [path] if path.is_file() else sorted(path.rglob("cases.jsonl"))
    cases = [
        {"folder": listing.parent, **json.loads(line)}
        for listing in listings
        for line in listing.read_bytes().splitlines()
    ]
    for file in sorted(path.rglob("case.yaml")):
        recorded = file.with_name("heat.json")
        heat = json.loads(recorded.read_bytes()) if recorded.exists() else {}
        written = yaml.load(file.read_bytes(), LOADER)
        cases.append({"name": file.parent.name, "folder": file.parent, "heat": heat, **written})
    defaults = {"template": "main.yaml", "environments": [], "parameters": {}, "heat": {}}
    return [defaults | case for case in cases]


@contextlib.contextmanager
def laid_out(case: Case) -> Iterator[Case]:
    """The case with its files in place: in a scratch copy, if it plants a fault in one."""
    if "edit" not in case:
        yield case
        return
    edit = case["edit"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve() / "tree"
        listings = shutil.ignore_patterns("*.jsonl")
        shutil.copytree(case["folder"], folder, copy_function=shutil.copyfile, ignore=listings)
        # The original may be read-only.
        for inner, _, _ in os.walk(folder):
            os.chmod(inner, 0o755)
        file = folder / edit["file"]
        text = file.read_bytes().decode()
        file.write_bytes((text[: edit["start"]] + edit["text"] + text[edit["end"] :]).encode())
        yield case | {"folder": folder}
