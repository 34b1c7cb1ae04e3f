"""`heatc destroy`."""

from __future__ import annotations

import argparse
import os
import sys

from heatc.cli import deploying, run_results
from heatc.cli.output import say
from heatc.deploy.deployment import destroy, preview_of_destroy
from heatc.plan.execution import RunResult, only_failures


def run(arguments: argparse.Namespace) -> int:
    path = deploying.state_path(arguments)
    result = _destroy(arguments) if os.path.lexists(path) else None
    if result is None:
        say(f"nothing to destroy: there is no stack `{arguments.name}` in `{path}`")
        result = only_failures({})
    elif result.ok:
        say(f"the stack `{arguments.name}` is destroyed")
    else:
        for address, reason in result.failed.items():
            deploying.tell(f"error: `{address}`: {reason}")
        say(f"{len(result.failed)} could not be deleted, {len(result.not_started)} not tried")
    if arguments.format == "json":
        sys.stdout.write(run_results.as_json(result))
    return 0 if result.ok else 1


def _destroy(arguments: argparse.Namespace) -> RunResult | None:
    with deploying.open_state(arguments) as state:
        if not state.records:
            return None
        _, site = deploying.log_in(arguments, state)
        deploying.show_preview(preview_of_destroy(state), arguments)
        deploying.ask(arguments, f"Destroy the stack `{state.name}`?")
        with deploying.gentle_interrupt(site.cloud.stop):
            return destroy(site, lambda record: deploying.tell_deleted(site, record))
