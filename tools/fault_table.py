"""Print the share of the corpus's planted faults that Heat's two checks and heatc each catch.

Heat's answers are those recorded with each fault. heatc is run here, by the shared `score`, which
counts a fault as caught only if a diagnostic of the right severity points at its lines.
"""

import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path


def main():
    shared = Path(sys.argv[1])
    listings = sorted(shared.glob("corpus/*/faults.jsonl"))
    scored = subprocess.run(
        [sys.executable, shared / "tools/score", "verdict", *listings],
        env=os.environ | {"HEATC": str(Path(sys.executable).with_name("heatc"))},
        stdout=subprocess.PIPE,
        text=True,
    ).stdout
    if not re.search(r"^verdict: \d+ of [1-9]", scored, re.MULTILINE):
        sys.exit("score checked nothing")
    missed = set(re.findall(r"^MISS (\S+):", scored, re.MULTILINE))
    counts = defaultdict(Counter)
    for line in (line for listing in listings for line in listing.read_text().splitlines()):
        fault = json.loads(line)
        kind = re.sub(r"(-a-\d+)?/.*", "", fault["name"]).replace("-", " ")
        caught = {
            stage: fault["heat"].get(stage, "ok") != "ok" for stage in ("validate", "precheck")
        }
        for row in (kind, "**all**"):
            counts[row].update(caught | {"heatc": fault["name"] not in missed, "faults": 1})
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
