"""Checking a stack against the seeded project's snapshot, or against a changed copy of it."""

import functools
import json
import textwrap

import attrs

from heatc.catalog.snapshot import Quota, loads
from heatc.pipeline import Compiler, Request, Settings
from snapshot_cases import SNAPSHOT

SEEDED = json.loads(SNAPSHOT.read_text())


@functools.cache
def _seeded():
    return loads(SNAPSHOT.read_text())


def seeded(**parts):
    return attrs.evolve(_seeded(), **parts)


def with_room(service, **room):
    """The snapshot, with only this much left of some quotas."""
    quotas = dict(getattr(seeded(), f"{service}_quotas"))
    for name, left in room.items():
        quotas[name] = Quota(quotas[name].used + left, quotas[name].used)
    return seeded(**{f"{service}_quotas": quotas})


def stack(text, version="2021-04-16"):
    return f"heat_template_version: {version}\n{textwrap.dedent(text)}"


def diagnostics(path, snapshot, **request):
    compiler = Compiler(Settings(root=str(path.parent)))
    return compiler.analyse(Request(template=str(path), snapshot=snapshot, **request)).diagnostics


def codes(path, snapshot, **request):
    return [(one.severity, one.code) for one in diagnostics(path, snapshot, **request)]
