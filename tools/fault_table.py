"""Print the share of the corpus's planted faults that Heat's two checks and heatc each catch.

Heat's answers are those recorded with each fault. heatc is run here by the scorer, which counts a
fault as caught only if a diagnostic of the right severity points at its lines.
"""

import re
import sys
from collections import Counter, defaultdict

from case_files import load_cases
from places import CORPUS, NO_CORPUS
from score import outcomes


def main() -> None:
    faults = [one for path in sorted(CORPUS.glob("*/faults.jsonl")) for one in load_cases(path)]
    if not faults:
        sys.exit(NO_CORPUS)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for fault, outcome in zip(faults, outcomes("verdict", faults), strict=True):
        kind = re.sub(r"(-a-\d+)?/.*", "", fault["name"]).replace("-", " ")
        caught = {
            stage: fault["heat"].get(stage, "ok") != "ok" for stage in ("validate", "precheck")
        }
        for name in (kind, "**all**"):
            counts[name].update(caught | {"heatc": outcome != "missed", "faults": 1})
    print(
        "| Kind of fault | Faults | Heat's validate | Heat's precheck | heatc |\n"
        + "| --- " * 5
        + "|"
    )
    for kind in sorted(counts, key=lambda kind: (kind == "**all**", kind)):
        row = counts[kind]
        shares = [
            f"{row[who]:d} ({row[who] / row['faults']:.0%})"
            for who in ("validate", "precheck", "heatc")
        ]
        print(f"| {kind} | {row['faults']} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
