"""Run the tests that need a real OpenStack, on test-cloud.

It starts the cloud, and stops it afterwards unless some of it was running before. Further arguments
go to cloud_test.py, and then only that runs: `-k WORD` or folders select among the services' cases.
Exits with 1 if a part misses, and with 2 if the cloud does not start.
"""

import argparse
import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
import time

from places import CASES, PROJECT, TEST_CLOUD, TOOLS

QUICK_UPDATES = "two-levels-down|hidden-value|attribute-becomes|group-remembers|unhealthy-port"
QUICK_SERVICES = [
    PROJECT / "tests" / "cloud_cases" / name
    for name in ("neutron/subnet-overlap", "nova/key-pair-key-invalid")
]


def python(*words, **settings):
    """Whether one of the tools succeeds."""
    path = os.pathsep.join(filter(None, (str(TOOLS), os.environ.get("PYTHONPATH"))))
    environment = os.environ | {"PYTHONPATH": path} | settings
    return subprocess.run([sys.executable, *words], env=environment).returncode == 0


def fresh_snapshots_hold():
    """The cases whose verdict hangs on the cloud, against snapshots that are taken now."""
    script = 'login=$("$1" env "$2"); eval "$login"; "$3" -m heatc snapshot -o "$4/$2.json"'
    with tempfile.TemporaryDirectory() as folder:
        for project in ("demo", "other"):
            words = (TEST_CLOUD, project, sys.executable, folder)
            if subprocess.run(["bash", "-ec", script, "-", *words]).returncode:
                return False
        return python(TOOLS / "score.py", "verdict", CASES / "snapshot", SNAPSHOTS=folder)


def parts_of(is_quick, selection):
    """Each part's name and test. Snapshots come first, while the seeded projects are untouched."""
    services = selection or (QUICK_SERVICES if is_quick else [])
    parts = {"services": lambda: python(TOOLS / "cloud_test.py", *services)}
    if selection:
        return parts
    return {
        "snapshots": fresh_snapshots_hold,
        "updates": lambda: python("-m", "cloud_updates", "-k", QUICK_UPDATES if is_quick else ""),
        # `make apply-test` has all the other stacks.
        "apply": lambda: python("-m", "apply_proof", "test", "--only", "stacks", "-k", "nested"),
    } | parts


@contextlib.contextmanager
def cloud_started():
    """Gives whether the cloud is up."""
    status = subprocess.run([TEST_CLOUD, "status"], capture_output=True, text=True)
    was_running = re.search(r" pid \d+$", status.stdout, re.MULTILINE)
    try:
        yield status.returncode == 0 or subprocess.run([TEST_CLOUD, "up"]).returncode == 0
    finally:
        if not was_running:
            subprocess.run([TEST_CLOUD, "down"])


def main(arguments=None):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--quick", action="store_true", help="only a few cases of each part")
    parser.add_argument("--may-skip", action="store_true", help="pass if the cloud does not start")
    options, selection = parser.parse_known_args(arguments)
    with cloud_started() as is_up:
        if not is_up:
            print("cloud suite: skipped, as test-cloud did not start, for the reason above")
            return 0 if options.may_skip else 2
        missed = False
        for name, holds in parts_of(options.quick, selection).items():
            started = time.monotonic()
            verdict = "holds" if holds() else "MISSES"
            print(f"cloud suite: {name} {verdict} ({time.monotonic() - started:.0f} s)", flush=True)
            missed |= verdict != "holds"
    return int(missed)


if __name__ == "__main__":
    # A run that is cancelled still stops the cloud.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    sys.exit(main())
