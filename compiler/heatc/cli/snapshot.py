"""`heatc snapshot`."""

from __future__ import annotations

import argparse

from heatc.catalog.snapshot import dumps
from heatc.cli.cloud import connected, snapshot_of
from heatc.cli.output import say, write_result


def run(arguments: argparse.Namespace) -> int:
    with connected(arguments.os_cloud) as cloud:
        snapshot = snapshot_of(cloud)
    write_result(dumps(snapshot), arguments.output)
    if arguments.output not in (None, "-"):
        say(f"wrote a snapshot of project `{snapshot.project.name}` to `{arguments.output}`")
    return 0
