"""Deleting resources, each after all that needs it."""

from __future__ import annotations

import graphlib
import itertools
import queue
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from heatc.deploy.errors import DeployError, Interrupted, Refused
from heatc.deploy.job import SNAPSHOT, Job, Site
from heatc.deploy.state import Record, State
from heatc.deploy.walk import mapping_of

WORKERS = 128
# A stack stands in the order twice: before the first thing in it goes, and after the last.
_Moment = tuple[int, bool]


def is_retained(state: State, record: Record) -> bool:
    """Whether the cloud keeps it when the stack lets go of it."""
    stack = state.records.get(record.parent)
    own = record.policies.get("deletion") == "Retain" and not record.was_never_whole
    return own or record.kind == "external" or (stack is not None and is_retained(state, stack))


def remove(site: Site, record: Record, *, is_lost: bool = False) -> None:
    """With `is_lost`, someone has deleted it, and only what it has left behind is cleared away."""
    is_spoilt = is_lost or record.was_never_whole
    if record.kind == "resource" and (is_spoilt or not is_retained(site.state, record)):
        job, mapping, before = Job(site, record), mapping_of(record), record.status
        if site.cloud.stop.is_set():
            raise Interrupted
        if before != "deleting":
            if record.policies.get("deletion") == "Snapshot" and not is_spoilt:
                mapping.save_snapshot(job)
                # If it outlives this attempt, the next one must save what it holds by then.
                record.parts.pop(SNAPSHOT, None)
            record.earlier_status = before
        record.status = "failed" if record.was_never_whole else "deleting"
        job.save()
        try:
            mapping.delete(job)
        except Refused:
            # It is still there, so a plan that has it again can go on using it.
            if before != "making":
                record.status = record.earlier_status or "made"
                job.save()
            raise
        record.status = before
    site.state.forget(record)


def remove_all(
    site: Site, records: Iterable[Record], on_step: Callable[[Record], None]
) -> tuple[dict[Record, str], list[Record]]:
    """Gives why each failed, and those that were not tried because one of them needs them."""
    left = {record.key: record for record in records}
    while True:
        failed = _round(site, left, on_step)
        remaining = {key: one for key, one in left.items() if key in site.state.records}
        # What was in use may be free, now that something else has gone.
        if not failed or len(remaining) == len(left) or site.cloud.stop.is_set():
            return failed, [one for one in remaining.values() if one not in failed]
        left = remaining


def _round(
    site: Site, records: dict[int, Record], on_step: Callable[[Record], None]
) -> dict[Record, str]:
    order, failed = _order(site.state, records), {}
    finished: queue.SimpleQueue[Future[None]] = queue.SimpleQueue()
    under_way: dict[Future[None], Record] = {}
    with ThreadPoolExecutor(WORKERS) as pool:
        while (ready := order.get_ready()) or under_way:
            for key, is_end in ready:
                if is_end and key in records:
                    future = pool.submit(remove, site, records[key])
                    under_way[future] = records[key]
                    future.add_done_callback(finished.put)
                else:
                    order.done((key, is_end))
            if not ready:
                future = finished.get()
                record = under_way.pop(future)
                try:
                    future.result()
                except DeployError as problem:
                    failed[record] = str(problem)
                else:
                    order.done((record.key, True))
                    on_step(record)
    return failed


def _order(state: State, records: dict[int, Record]) -> graphlib.TopologicalSorter[_Moment]:
    after: dict[_Moment, set[_Moment]] = {}
    for key, record in state.records.items():
        after.setdefault((key, True), set()).add((key, False))
        after.setdefault((key, False), set()).add((record.parent, False))
        after.setdefault((record.parent, True), set()).add((key, True))
    for key, record in records.items():
        for needed in record.needs:
            after.setdefault((needed, False), set()).add((key, True))
    while True:
        order = graphlib.TopologicalSorter(after)
        try:
            order.prepare()
        except graphlib.CycleError as cycle:
            # Plans that were applied in part may have ordered two things both ways round.
            moments: list[_Moment] = cycle.args[1]
            pairs = itertools.pairwise(moments)
            first, then = next((one, other) for one, other in pairs if one[1] and not other[1])
            after[then].remove(first)
        else:
            return order
