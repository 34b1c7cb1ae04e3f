"""AWS's names that go stale: runtimes, instance types, engine versions and closed services.

`tools/generate_aws_lists.py` writes them. Each list has the date on which it was true, and is
judged by that date and never by today's. A name that a list lacks may be newer, so only warn of it.
"""

from __future__ import annotations

import functools
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).with_name("data") / "aws_lists"


def _read(name: str) -> dict[str, Any]:
    content: dict[str, Any] = json.loads((FOLDER / f"{name}.json").read_bytes())
    return content


class Runtime(NamedTuple):
    """The days are written `2024-01-31`, so they compare as text. None if none is set."""

    deprecated: str | None
    create_blocked: str | None
    update_blocked: str | None
    successor: str | None


class Runtimes(NamedTuple):
    date: str
    by_name: Mapping[str, Runtime]

    def has_passed(self, day: str | None) -> bool:
        """Whether one of a runtime's days had come when the list was made."""
        return day is not None and day <= self.date


@functools.cache
def runtimes() -> Runtimes:
    """Lambda's."""
    found = _read("runtimes")
    return Runtimes(found["date"], {name: Runtime(*row) for name, row in found["runtimes"].items()})


class Sizes(NamedTuple):
    """One service's instance types, classes or node types."""

    date: str
    regions: Sequence[str]
    # For each name, the regions that lack it, as the bits of a hexadecimal number.
    names: Mapping[str, str]

    def is_lacking(self, name: str, region: str) -> bool:
        """Whether the list has the name and the region, but not the one in the other."""
        if name not in self.names or region not in self.regions:
            return False
        return bool(int(self.names[name], 16) >> self.regions.index(region) & 1)


@functools.cache
def sizes(service: str) -> Sizes:
    return Sizes(**_read(f"sizes_{service}"))


class Engines(NamedTuple):
    date: str
    versions: Mapping[str, Sequence[str]]
    # Those of the versions with which nothing new can be created.
    retired: Mapping[str, Sequence[str]]


@functools.cache
def engines(service: str) -> Engines:
    """Of `rds`, `rds_cluster` or `elasticache`."""
    found = _read(f"engines_{service}")
    versions, retired = (
        {engine: words.split() for engine, words in found[key].items()}
        for key in ("versions", "retired")
    )
    return Engines(found["date"], versions, retired)


class DatabaseClasses(NamedTuple):
    date: str
    classes: Sequence[str]
    # By engine and by line of versions ("" for any), the classes as bits of a hexadecimal number.
    engines: Mapping[str, Mapping[str, str]]

    def of(self, engine: str, version: str = "") -> list[str]:
        """The classes that an engine runs on, at a version if that is listed; else none."""
        lines = self.engines.get(engine, {})
        while version and version not in lines:
            version = version.rpartition(".")[0]
        bits = int(lines.get(version, "0"), 16)
        return [name for bit, name in enumerate(self.classes) if bits >> bit & 1]


@functools.cache
def database_classes() -> DatabaseClasses:
    found = _read("database_classes")
    return DatabaseClasses(found["date"], found["classes"].split(), found["engines"])


class ClosedTypes(NamedTuple):
    date: str
    # For each type, `shutdown` or `sunset` (announced), and the day on which its service ends.
    types: Mapping[str, Sequence[str]]


@functools.cache
def closed_types() -> ClosedTypes:
    return ClosedTypes(**_read("closed_types"))
