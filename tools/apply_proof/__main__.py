"""Hold `heatc apply` and `heatc destroy` to Heat on test-cloud, each case in a project of its own.

  test    compare tests/apply_cases and the corpus with Heat, then kill runs and spoil their calls
  bench   time heatc, Heat and bare parallel SDK calls

Every run is recorded in .apply-test, and Heat is asked about a case only once.
Exits with 1 if anything misses.
"""

import argparse
import subprocess
import sys
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from places import TEST_CLOUD

from .cases import own_cases
from .cloud import Cloud
from .comparison import Outcome, compare
from .corpus import corpus_cases
from .history import remove_spare_projects
from .mishaps import live, lives

PARTS = ("stacks", "corpus", "mishaps")


def attempt(name, call, *arguments):
    """One case that breaks down must not hide the others."""
    try:
        outcome = call(*arguments)
    except Exception:
        outcome = Outcome(name, [traceback.format_exc()])
    lines = [f"{'MISS' if outcome.misses else 'ok'} {outcome.name}", *outcome.misses]
    print("\n    ".join(lines), flush=True)
    return outcome


def test(cloud, options):
    parts = options.only or PARTS
    cases = [
        case for case in own_cases() if "stacks" in parts or ("mishaps" in parts and case.kills)
    ]
    if "corpus" in parts:
        cases += sorted(corpus_cases(), key=lambda case: not case.is_local)
    cases = [case for case in cases if any(word in case.name for word in options.words or [""])]
    with ThreadPoolExecutor(options.jobs) as pool:
        calls = [(case.name, compare, cloud, case, options.resume) for case in cases]
        outcomes = list(pool.map(lambda call: attempt(*call), calls))
        disturbed = [
            (f"{case.name}, {life.name}", live, cloud, case, life, options.resume)
            for case, outcome in zip(cases, outcomes, strict=True)
            if "mishaps" in parts and case.kills and not outcome.misses
            for life in lives(case, outcome.record, options.seed)
        ]
        outcomes += pool.map(lambda call: attempt(*call), disturbed)
    for what, count in sorted(sum((outcome.counts for outcome in outcomes), Counter()).items()):
        print(f"{count:5} {what}")
    held = sum(not outcome.misses for outcome in outcomes)
    print(f"apply-test: {held} of {len(outcomes)} hold")
    return 0 < held == len(outcomes)


def bench(cloud, options):
    from .bench import bench

    return bench(cloud, options.ports, options.servers, options.rounds)


def main():
    parser = argparse.ArgumentParser(
        "apply_proof", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    testing = commands.add_parser("test")
    testing.set_defaults(run=test)
    testing.add_argument("--only", action="append", choices=PARTS, help="only this part")
    testing.add_argument("-k", dest="words", action="append", help="only cases with this word")
    testing.add_argument("--resume", action="store_true", help="run only what has not held yet")
    testing.add_argument("--jobs", type=int, default=4, help="how many cases run side by side")
    testing.add_argument("--seed", type=int, default=1, help="chooses the kills and spoilt calls")
    timing = commands.add_parser("bench")
    timing.set_defaults(run=bench)
    timing.add_argument("--ports", type=int, default=100)
    timing.add_argument("--servers", type=int, default=10)
    timing.add_argument("--rounds", type=int, default=1, help="give the median of this many")
    options = parser.parse_args()
    if subprocess.run([TEST_CLOUD, "status"], capture_output=True).returncode:
        if subprocess.run([TEST_CLOUD, "up"]).returncode:
            parser.exit(2, "test-cloud did not start\n")
    cloud = Cloud()
    try:
        return 0 if options.run(cloud, options) else 1
    finally:
        remove_spare_projects(cloud)


if __name__ == "__main__":
    sys.exit(main())
