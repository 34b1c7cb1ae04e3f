"""One stack in one cloud, from the preview to the last deletion."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

import attrs

from heatc.deploy.applying import Applying
from heatc.deploy.calls import Client
from heatc.deploy.errors import DeployError
from heatc.deploy.job import Job, Site
from heatc.deploy.rehearsal import Rehearsal, deletions_of
from heatc.deploy.removal import remove_all
from heatc.deploy.sealing import Seals
from heatc.deploy.state import Record, State
from heatc.deploy.walk import Run
from heatc.ir.values import Data
from heatc.plan.contents import Contents, PlanError
from heatc.plan.execution import RunResult, only_failures
from heatc.plan.preview import Preview

OnDeleted = Callable[[Record], None]


def open_site(cloud: Client, state: State) -> Site:
    """Logs in. Raises DeployError."""
    state.tie_to(cloud.place())
    return Site(cloud, state, Seals(state.facts["salt"]))


def refuse_other_targets(target: str) -> None:
    if target != "heat":
        raise PlanError("this plan is for AWS, and heatc deploys only to OpenStack")


class Deployment:
    """Rehearses at once. Its `driver` then does the tasks of `driver.run`, and `conclude` the rest.

    Raises PlanError and DeployError.
    """

    def __init__(self, plan: Contents, inputs: Mapping[str, Data], site: Site) -> None:
        refuse_other_targets(plan.target)
        self.site, self._plan, self._inputs = site, plan, inputs
        self.rehearsal = Rehearsal(plan, inputs, site)
        self.preview = self.rehearsal.preview()
        self.driver = Applying(plan, inputs, site, self.rehearsal.untouched())

    def conclude(
        self, on_deleted: OnDeleted = lambda record: None, *, show_secrets: bool = False
    ) -> RunResult:
        """Once no task is left: deletes what the plan no longer has, and stores the outputs.

        After a failure nothing is deleted, since what was to take its place may be missing.
        """
        run, failed = self.driver.run, {}
        result = run.result()
        for record in [*self.site.state.records.values()]:
            try:
                Job(self.site, record).remove_doubles()
            except DeployError as problem:
                failed[record.address] = str(problem)
        waiting: list[str] = []
        if not (result.failed or result.not_started):
            refused, waiting = _delete(self.site, self.driver.obsolete(), on_deleted)
            failed |= {address: f"cannot delete it: {why}" for address, why in refused.items()}
        latest = self._replayed() if result.outputs and not result.failed else None
        final = latest.result() if latest else result
        self.site.state.set_fact("outputs", final.outputs)
        if show_secrets:
            result = run.result(show_secrets=True)
            final = latest.result(show_secrets=True) if latest else result
        return attrs.evolve(
            result,
            outputs=final.outputs,
            output_errors=final.output_errors,
            failed=result.failed | {one: run.secrets.scrub(why) for one, why in failed.items()},
            not_started=result.not_started + waiting,
        )

    def _replayed(self) -> Run | None:
        """The run once more with the latest answers, for its outputs, if any answer has changed."""
        earlier = self.driver.answers
        try:
            with ThreadPoolExecutor(self.site.cloud.patience.calls_in_flight) as pool:
                latest = dict(
                    zip(earlier, pool.map(self.driver.latest_answer, earlier), strict=True)
                )
        except DeployError:
            return None
        if latest == earlier:
            return None
        replay = Run(self._plan, self._inputs, made_up=False)
        while tasks := replay.ready():
            for task in tasks:
                if task.address not in latest:
                    return None
                replay.finish(task.address, latest[task.address])
        return None if replay.result().failed else replay


def preview_of_destroy(state: State) -> Preview:
    deletions, kept = deletions_of(state, [*state.records.values()])
    return Preview(changes=tuple(deletions), assumptions=tuple(kept))


def destroy(site: Site, on_deleted: OnDeleted = lambda record: None) -> RunResult:
    site.state.set_fact("outputs", {})
    return only_failures(*_delete(site, [*site.state.records.values()], on_deleted))


def _delete(
    site: Site, records: list[Record], on_deleted: OnDeleted
) -> tuple[dict[str, str], list[str]]:
    failed, waiting = remove_all(site, records, on_deleted)
    reasons = {record.address: reason for record, reason in failed.items()}
    return reasons, [one.address for one in waiting if one.kind == "resource"]
