"""`heatc apply`."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import attrs

from heatc import lean
from heatc.cli import deploying, run_results
from heatc.cli.output import CannotRun, say, show_diagnostics
from heatc.cli.plans import inputs_for
from heatc.deploy.deployment import Deployment, refuse_other_targets
from heatc.deploy.rehearsal import step_at
from heatc.deploy.removal import WORKERS
from heatc.diagnostics.wording import counted, relative
from heatc.ir.values import Data
from heatc.plan.contents import Contents, NotAPlan, PlanError
from heatc.plan.execution import RunResult, only_failures
from heatc.plan.executor import drive
from heatc.plan.format import dumps
from heatc.plan.reader import parse_plan, read_plan
from heatc.recursion import with_deep_stack
from heatc.source.guard import read_file

_DONE = {"update": "updated", "replace": "replaced"}


class _Source(NamedTuple):
    plan: Contents
    inputs: Mapping[str, Data]
    # The root template's folder, if that is known.
    folder: str | None


def run(arguments: argparse.Namespace) -> int:
    deploying.state_path(arguments)
    try:
        source = with_deep_stack(lambda: _read(arguments) or _compile(arguments))
        if source is None:
            return 1
        refuse_other_targets(source.plan.target)
    except PlanError as problem:
        raise CannotRun(f"`{arguments.templates[0]}`: {problem}") from None
    with deploying.open_state(arguments) as state:
        cloud, site = deploying.log_in(arguments, state)
        deployment = Deployment(source.plan, source.inputs, site)
        preview = deployment.preview
        reasons = [(one.address, one.reason) for one in preview.refusals if one.certain]
        if not arguments.skip_cloud_check:
            from heatc.cli.apply_check import faults_in_cloud

            reasons += faults_in_cloud(cloud, deployment.rehearsal)
        if reasons:
            return _refuse(source, reasons, arguments)
        deploying.show_preview(preview, arguments)
        if any(one.action != "none" for one in preview.changes) or preview.assumptions:
            deploying.ask(arguments, f"Apply this to the stack `{state.name}`?")
        with deploying.gentle_interrupt(site.cloud.stop):
            result = _deploy(deployment, show_secrets=arguments.show_secrets)
    _report(source, result, arguments)
    made = counted(len(result.resources), "resource")
    say(f"{made} in place, {len(result.failed)} failed, {len(result.not_started)} never started")
    return 0 if result.ok else 1


def _read(arguments: argparse.Namespace) -> _Source | None:
    path = arguments.templates[0]
    try:
        plan = read_plan(parse_plan(read_file(path))) if os.path.isfile(path) else None
    except NotAPlan:
        return None
    return None if plan is None else _Source(plan, inputs_for(plan, arguments), None)


def _compile(arguments: argparse.Namespace) -> _Source | None:
    from heatc.cli.stacks import one_stack

    compiler, request = one_stack(arguments)
    # A configured snapshot describes Heat, and the cloud as it was.
    analysis = compiler.analyse(lean.replace(request, snapshot=None)).for_a_plan()
    refuse_other_targets(analysis.program.target)
    show_diagnostics(analysis.diagnostics)
    if analysis.has_errors:
        return None
    plan = read_plan(parse_plan(dumps(compiler.plan(analysis, embed_secrets=True))))
    return _Source(plan, {}, os.path.dirname(analysis.templates[0]))


def _deploy(deployment: Deployment, *, show_secrets: bool) -> RunResult:
    driver = deployment.driver

    def tell(address: str) -> None:
        visit = driver.visits.get(address)
        if visit is None or driver.site.cloud.stop.is_set():
            return
        if driver.run.has_failed(address):
            deploying.tell(f"failed {address}")
        elif visit.task.kind == "resource" and visit.action != "none":
            deploying.tell(f"{_DONE.get(visit.action, 'made')} {visit.record.address}")

    drive(driver.run, driver, WORKERS, tell)
    return deployment.conclude(
        lambda record: deploying.tell_deleted(deployment.site, record), show_secrets=show_secrets
    )


def _refuse(source: _Source, reasons: list[tuple[str, str]], arguments: argparse.Namespace) -> int:
    _point_at(source, reasons)
    if arguments.format == "json":
        failed: dict[str, str] = {}
        for address, reason in reasons:
            failed[address] = f"{failed[address]}; {reason}" if address in failed else reason
        sys.stdout.write(run_results.as_json(only_failures(failed)))
    say(f"nothing was changed, for {counted(len(reasons), 'reason')}")
    return 1


def _report(source: _Source, result: RunResult, arguments: argparse.Namespace) -> None:
    _point_at(source, result.failed.items())
    if arguments.format == "json":
        sys.stdout.write(run_results.as_json(result))
    else:
        rest = attrs.evolve(result, resources={}, failed={})
        sys.stdout.writelines(f"{line}\n" for line in run_results.report(rest))


def _point_at(source: _Source, reasons: Iterable[tuple[str, str]]) -> None:
    for address, reason in reasons:
        deploying.tell(f"error: {f'`{address}`: ' if address else ''}{reason}")
        step = step_at(source.plan, address)
        if "file" in step.source and step.address.count("/") == address.count("/"):
            file = str(step.source["file"])
            path = file if source.folder is None else relative(os.path.join(source.folder, file))
            deploying.tell(f"  --> {path}:{step.source.get('line')}")
