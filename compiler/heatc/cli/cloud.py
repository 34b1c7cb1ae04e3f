"""Reaching a cloud from a command. Nothing else in `cli` opens a connection."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Iterator

from heatc.catalog.snapshot import Snapshot
from heatc.cli.output import CannotRun, say
from heatc.cloud.connection import Cloud, connect
from heatc.cloud.errors import CloudError
from heatc.cloud.snapshot import ALL_PARTS, take_snapshot
from heatc.diagnostics.wording import listing


@contextlib.contextmanager
def connected(name: str | None) -> Iterator[Cloud]:
    """A failure of the cloud's, at the login or later, ends the command."""
    try:
        yield connect(name)
    except CloudError as problem:
        raise CannotRun(str(problem)) from None


def snapshot_of(cloud: Cloud, parts: Collection[str] = ALL_PARTS) -> Snapshot:
    """Says which parts could not be read."""
    snapshot = take_snapshot(cloud, parts)
    by_reason: dict[str, list[str]] = {}
    for part, reason in snapshot.not_known.items():
        by_reason.setdefault(reason, []).append(part)
    for reason, missing in by_reason.items():
        say(f"note: {listing(missing)} not known: {reason}")
    return snapshot
