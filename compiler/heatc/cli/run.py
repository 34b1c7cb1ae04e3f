"""`heatc run`."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable

from heatc.cli.output import CannotRun, Progress, refuse_to_overwrite, say, write_result
from heatc.cli.plans import inputs_for, open_plan
from heatc.cli.run_results import json_pieces, report
from heatc.diagnostics.wording import counted
from heatc.limits import MOST_SHOWN_IN_VALUES, Limits, refusal
from heatc.plan.contents import Contents, PlanError
from heatc.plan.driver import Driver
from heatc.plan.execution import Execution
from heatc.plan.executor import drive
from heatc.recursion import with_deep_stack
from heatc.source.guard import read_file


def run(arguments: argparse.Namespace) -> int:
    try:
        return with_deep_stack(lambda: _run(arguments))
    except PlanError as problem:
        raise CannotRun(str(problem)) from None


def _run(arguments: argparse.Namespace) -> int:
    plan = open_plan(arguments.plan)
    read = (arguments.plan, arguments.replay, *arguments.environment, *arguments.parameters)
    refuse_to_overwrite(arguments.output, read, "read by this run")
    driver = _driver(plan, arguments.replay)
    execution = Execution(
        plan, inputs_for(plan, arguments), driver.look_up, made_up=driver.makes_up_answers
    )
    with Progress() as progress:
        # These drivers never wait, so one worker loses nothing and keeps the order repeatable.
        drive(
            execution,
            driver,
            1,
            lambda address: progress.show("{}/{} {}".format(*execution.progress(), address)),
        )
    result = execution.result(show_secrets=arguments.show_secrets)
    lines = (f"{line}\n" for line in report(result))
    text = _joined(json_pieces(result) if arguments.format == "json" else lines)
    if text is None:
        say(f"error: the run's result {refusal(Limits(), 'value_size')[0]}, so it is not shown")
        return 1
    write_result(text, arguments.output, private=arguments.show_secrets)
    say(
        f"{counted(len(result.resources), 'resource')} made, {len(result.failed)} failed, "
        f"{len(result.not_started)} never started, {len(result.skipped)} switched off"
        + (
            f"; {counted(len(result.output_errors), 'output')} failed"
            if result.output_errors
            else ""
        )
    )
    return 0 if result.ok else 1


def _joined(pieces: Iterable[str]) -> str | None:
    """None if it is too long, as a small plan may give a large script to many resources."""
    kept, room = [], MOST_SHOWN_IN_VALUES * Limits().value_size
    for piece in pieces:
        room -= len(piece)
        if room < 0:
            return None
        kept.append(piece)
    return "".join(kept)


def _driver(plan: Contents, replay: str | None) -> Driver:
    if replay is None:
        from heatc.plan.simulation import SimulatingDriver

        return SimulatingDriver(plan)
    from heatc.plan.replay import ReplayDriver

    try:
        return ReplayDriver(json.loads(read_file(replay)))
    except (ValueError, RecursionError, PlanError) as problem:
        raise CannotRun(f"`{replay}` does not hold a cloud's answers as JSON: {problem}") from None
