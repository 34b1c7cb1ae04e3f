"""`heatc show`."""

from __future__ import annotations

import argparse
import json
import os

from heatc.cli import deploying, run_results
from heatc.cli.output import CannotRun
from heatc.diagnostics.wording import MASK, printable


def run(arguments: argparse.Namespace) -> int:
    path = deploying.state_path(arguments)
    absent = CannotRun(f"there is no stack `{arguments.name}` in `{path}`")
    if not os.path.lexists(path):
        raise absent
    with deploying.open_state(arguments) as state:
        records, outputs = [*state.records.values()], state.facts.get("outputs", {})
    if not records:
        raise absent
    resources = [
        {
            "address": one.address,
            "type": one.type,
            "id": MASK if one.hides_ref else one.ref,
            "status": "external" if one.kind == "external" else one.status,
        }
        for one in sorted(records, key=lambda one: one.address)
        if one.kind != "stack"
    ]
    if arguments.format == "json":
        print(json.dumps({"name": arguments.name, "resources": resources, "outputs": outputs}))
        return 0
    for one in resources:
        print(printable("{status} {address} ({type}) ".format(**one) + (one["id"] or "")).rstrip())
    for line in run_results.outputs(outputs):
        print(line)
    return 0
