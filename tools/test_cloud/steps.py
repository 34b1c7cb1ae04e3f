"""Running one step of the setup, and saying how it went."""

import concurrent.futures
import fcntl
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, NoReturn

from .environment import environment
from .layout import LOG, STATE

STARTED = time.monotonic()


def say(text: str) -> None:
    print(f"test-cloud: [{time.monotonic() - STARTED:3.0f}s] {text}", file=sys.stderr, flush=True)


def fail(text: str, log: Path | None = None) -> NoReturn:
    if log:
        tail = log.read_text(errors="replace").splitlines()[-25:]
        text += f"; the end of {log}:\n" + "\n".join(tail)
    sys.exit(f"test-cloud: {text}")


def call(name: str, *argv: object, **options: Any) -> None:
    """Runs a command to its end, with its output in a log."""
    log = LOG / f"{name}.log"
    options.setdefault("env", environment())
    options.setdefault("cwd", STATE)
    with log.open("a") as out:
        done = subprocess.run(
            list(map(str, argv)), stdin=subprocess.DEVNULL, stdout=out, stderr=out, **options
        )
    if done.returncode:
        fail(f"{Path(str(argv[0])).name} failed", log)


def together(*jobs: Callable[[], object]) -> None:
    with concurrent.futures.ThreadPoolExecutor(len(jobs)) as pool:
        for future in [pool.submit(job) for job in jobs]:
            future.result()


def lock(path: Path) -> IO[str]:
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("w")
    fcntl.flock(file, fcntl.LOCK_EX)
    return file
