"""One case on trial, and the command lines that it stands for."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from case_files import Case
from places import CASES

# Runs heatc in a folder, and gives its exit status, its output and its errors.
Runner = Callable[[Path, Sequence[str]], tuple[int, str, str]]
SNAPSHOTS = Path(os.environ.get("SNAPSHOTS") or CASES / "snapshot").resolve()


class Miss(Exception):
    """heatc does not do what the case says."""


def in_a_process(folder: Path, arguments: Sequence[str]) -> tuple[int, str, str]:
    """Runs the command in HEATC, or else the heatc that this Python has."""
    program = shlex.split(os.environ.get("HEATC", "")) or [sys.executable, "-m", "heatc"]
    done = subprocess.run(
        [*program, *arguments], cwd=folder, encoding="utf-8", capture_output=True, timeout=300
    )
    return done.returncode, done.stdout, done.stderr


@dataclass(frozen=True)
class Trial:
    case: Case
    scratch: Path
    runner: Runner

    def heatc(
        self, *arguments: object, allowed: Sequence[int] = (0,), apart: bool = False
    ) -> tuple[int, str]:
        """The status and the output. With `apart`, heatc runs away from the case's files."""
        folder = self.scratch if apart else self.case["folder"]
        status, out, err = self.runner(folder, list(map(str, arguments)))
        if "Traceback (most recent call last)" in err or status not in allowed:
            raise Miss(f"heatc {arguments[0]} exited {status}: {(err or out).strip()[-200:]!r}")
        return status, out


def inputs(case: Case) -> list[object]:
    """The arguments that name the case's stack."""
    target = ["--target", case.get("target", "heat")]
    snapshot = ["--snapshot", SNAPSHOTS / f"{case['cloud']}.json"] if "cloud" in case else []
    return [case["template"], *target, *case.get("flags", ()), *snapshot, *values(case, Path())]


def values(case: Case, folder: Path) -> list[object]:
    flags = [("-e", folder / file) for file in case["environments"]]
    flags += [("-P", f"{name}={value}") for name, value in case["parameters"].items()]
    return [word for flag in flags for word in flag]
