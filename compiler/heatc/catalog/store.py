"""The catalog's files: one JSON line for each resource type, and an index of where each starts."""

from __future__ import annotations

import functools
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_DATA = Path(__file__).with_name("data")


@functools.cache
def index(catalog: str) -> Mapping[str, int]:
    """The type names of the `heat` or the `aws` catalog, each with its offset in the file."""
    offsets: dict[str, int] = json.loads((_DATA / f"{catalog}.index.json").read_bytes())
    return offsets


def read(catalog: str, name: str) -> dict[str, Any]:
    with (_DATA / f"{catalog}.jsonl").open("rb") as file:
        file.seek(index(catalog)[name])
        entry: dict[str, Any] = json.loads(file.readline())
    return entry


def write(catalog: str, entries: Mapping[str, Mapping[str, Any]]) -> None:
    """Replace a catalog. Only the generators in `tools/` call this."""
    offsets = {}
    with (_DATA / f"{catalog}.jsonl").open("wb") as file:
        for name in sorted(entries):
            offsets[name] = file.tell()
            file.write(json.dumps(entries[name], separators=(",", ":")).encode() + b"\n")
    (_DATA / f"{catalog}.index.json").write_text(json.dumps(offsets, indent=0) + "\n", "utf-8")
