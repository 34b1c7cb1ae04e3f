"""Spreading many jobs over the machine's processors."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence

from heatc.pipeline import Compiler
from heatc.project.jobs import Job, Outcome, StackJob, run_job
from heatc.source.tree import SourceError

# Below this many jobs for each, a worker costs more than it saves.
_JOBS_PER_WORKER = 16
_MOST_WORKERS = 8
_BATCH = 4

# What a forked worker inherits, with every file that has been read so far.
_inherited: tuple[Compiler, Sequence[Job]]


def run_jobs(compiler: Compiler, jobs: Sequence[Job]) -> Iterator[Outcome]:
    """The outcomes, in the order of the jobs."""
    # Only Linux forks safely, and a worker that has to start afresh saves little.
    processors = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    workers = min(processors, _MOST_WORKERS, len(jobs) // _JOBS_PER_WORKER)
    done = 0
    if workers > 1:
        for outcome in _in_workers(compiler, jobs, workers):
            done += 1
            yield outcome
    for job in jobs[done:]:
        yield run_job(compiler, job)


def _in_workers(compiler: Compiler, jobs: Sequence[Job], workers: int) -> Iterator[Outcome]:
    """Ends early if a worker is lost or cannot be started."""
    import multiprocessing
    import warnings
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    global _inherited
    _inherited = (compiler, jobs)
    try:
        with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _bind) as pool:
            # Python warns of forking beside another thread, but ours only waits for this one.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                futures = [(batch, pool.submit(_run, batch)) for batch in _batches(compiler, jobs)]
            places = {n: (future, at) for batch, future in futures for at, n in enumerate(batch)}
            for future, at in map(places.__getitem__, range(len(jobs))):
                yield future.result()[at]
    except (BrokenProcessPool, OSError, NotImplementedError):
        return


def _batches(compiler: Compiler, jobs: Sequence[Job]) -> list[list[int]]:
    """SAM templates go first and together, so that only one worker loads their translator."""
    sam = [number for number, job in enumerate(jobs) if _uses_sam(compiler, job)]
    if len(sam) > len(jobs) // 4:
        sam = []
    rest = sorted(set(range(len(jobs))) - set(sam))
    return [sam, *(rest[start : start + _BATCH] for start in range(0, len(rest), _BATCH))]


def _uses_sam(compiler: Compiler, job: Job) -> bool:
    if not isinstance(job, StackJob):
        return False
    try:
        return b"AWS::Serverless" in compiler.files.read(os.path.abspath(job.stack.template))
    except (OSError, SourceError):
        return False


def _bind() -> None:
    """Make a worker end, without a word, on an interrupt or with its parent."""
    import multiprocessing
    import signal
    import threading

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _run(batch: list[int]) -> list[Outcome]:
    compiler, jobs = _inherited
    return [run_job(compiler, jobs[number]) for number in batch]
