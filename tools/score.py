"""Run heatc over cases, and hold it to their verdicts and to Heat's recorded answers.

  verdict  `heatc check` errs, warns or passes as the case says, at the right lines
  deps     `heatc graph` has Heat's dependency edges between the root's resources
  run      `heatc compile`, then `heatc run --replay`, gives Heat's properties and outputs
  late     the same, with parameters and secrets given to `run` instead of `compile`
  update   `heatc diff` predicts what Heat did to each resource, or exits 1 if Heat refused
  all      each of these

With no PATH it takes tests/cases, and the public corpora with their planted faults if they are
there. It prints each miss and a count, and exits with 0 only if something was checked and nothing
missed. HEATC names another command to score. A case with `cloud: NAME` is checked against the
snapshot NAME.json, from tests/cases/snapshot or from the folder in SNAPSHOTS.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from case_files import Case, load_cases
from places import CASES, CORPUS, NO_CORPUS
from scoring.checks import CHECKS, hold
from scoring.trial import Miss, in_a_process


def outcome(check: str, case: Case) -> str:
    try:
        return hold(check, case, in_a_process) or "held"
    except (Miss, subprocess.TimeoutExpired, ValueError, KeyError, OSError) as miss:
        kind = "" if isinstance(miss, Miss) else f"{type(miss).__name__}: "
        print(f"MISS {case['name']}: {kind}{miss}", flush=True)
        return "missed"


def outcomes(check: str, cases: list[Case]) -> list[str]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda case: outcome(check, case), cases))


def everything() -> list[Path]:
    if not CORPUS.is_dir():
        print(f"Scoring only tests/cases, as {NO_CORPUS}", file=sys.stderr)
        return [CASES]
    return [CASES, CORPUS, *sorted(CORPUS.glob("*/faults.jsonl"))]


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("check", nargs="?", choices=[*CHECKS, "all"], default="all")
    parser.add_argument("paths", nargs="*", type=Path, help="folders of cases, or .jsonl listings")
    parser.add_argument("-k", dest="word", default="", help="only cases whose name holds this word")
    options = parser.parse_intermixed_args(arguments)
    if missing := [path for path in options.paths if not path.exists()]:
        parser.error(f"{missing[0]} does not exist")
    found = [case for path in options.paths or everything() for case in load_cases(path)]
    total: Counter[str] = Counter()
    for check in CHECKS if options.check == "all" else [options.check]:
        cases = [one for one in found if options.word in one["name"] and CHECKS[check].applies(one)]
        counts = Counter(outcomes(check, cases))
        remarks = sorted(counts.keys() - {"held", "missed"})
        notes = "".join(f" ({counts[remark]} {remark})" for remark in remarks)
        print(f"{check}: {len(cases) - counts['missed']} of {len(cases)} hold{notes}", flush=True)
        total += counts
    return 0 if total and not total["missed"] else 1


if __name__ == "__main__":
    sys.exit(main())
