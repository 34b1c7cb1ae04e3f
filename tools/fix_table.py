"""Measure `heatc check --fix` over the cases and corpora, and print the tables of docs/accuracy.md.

Usage: fix_table.py safe|guesses [WORD]

`safe` fixes every case, and compares its plan before and after. `guesses` plants each misspelling,
and asks whether `--unsafe-fixes` gives back the original file. WORD selects cases by their name.
Every fix is made in a scratch copy. The status is 1 if a promise does not hold.
"""

import contextlib
import functools
import gc
import io
import json
import re
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from case_files import load_cases
from heatc.catalog.resource_types import Catalog
from heatc.cli.main import run
from places import CASES, CORPUS

MISSPELLINGS = ("unknown name", "unknown property", "unknown attribute", "unknown type")
LEAST_SHARE = 0.8
# Renamed properties are off by default.
CONFIG = '[severity]\ndeprecated-property = "warning"\n'


def heatc(*arguments):
    """In this process, since start-up is most of a small run."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = run([str(argument) for argument in arguments])
    if "internal error" in err.getvalue():
        raise RuntimeError(f"{arguments}: {err.getvalue()}")
    return status, out.getvalue(), err.getvalue()


def inputs(case):
    words = [case["template"], "--target", case.get("target", "heat"), *case.get("flags", ())]
    words += [word for file in case["environments"] for word in ("-e", file)]
    for name, value in case["parameters"].items():
        words += "-P", f"{name}={value}"
    return words


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Scratch:
    """A copy of one folder at a time, which is put back as it was after each case."""

    def __init__(self, top):
        self.folder, self._source, self._original = Path(top, "tree"), None, {}

    @contextlib.contextmanager
    def holding(self, case):
        if case["folder"] != self._source:
            shutil.rmtree(self.folder, ignore_errors=True)
            for path, content in contents(case["folder"]).items():
                copy = self.folder / path.relative_to(case["folder"])
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(content)
            self._source, self._original = case["folder"], contents(self.folder)
        with contextlib.chdir(self.folder):
            yield self._original
        for path, content in self._original.items():
            if path.read_bytes() != content:
                path.write_bytes(content)
        gc.collect()


def fix(case, *flags):
    """The code of each finding that was fixed."""
    *_, said = heatc("check", "--fix", *inputs(case), *flags)
    return re.findall(r"^heatc: fixed (\S+) at ", said, re.MULTILINE)


def plan_of(case):
    status, out, _ = heatc("compile", *inputs(case), "--embed-secrets")
    return None if status else json.loads(out)


def meaning(plan):
    """A plan without what a safe fix is there to change, and its edges, which may only grow."""
    catalog = Catalog(plan["target"])

    @functools.cache
    def present_name(name):
        found = catalog.get(name)
        successor = found and catalog.get(found.facts.get("successor", ""))
        is_same = successor and successor.facts["class"] == found.facts["class"]
        return successor.name if is_same else name

    steps, edges = {}, set()
    for step in plan["steps"]:
        edges.update((step["address"], edge["address"]) for edge in step.get("after", ()))
        steps[step["address"]] = {
            key: present_name(value) if key == "type" else value
            for key, value in step.items()
            if key not in ("after", "source")
        }
    rest = {key: plan[key] for key in ("inputs", "checks", "outputs", "values", "value_types")}
    return {"steps": steps, **rest}, edges


def keeps_its_plan(before, after):
    if after is None:
        return False
    (old, old_edges), (new, new_edges) = meaning(before), meaning(after)
    return old == new and old_edges <= new_edges


def measure_safe(cases, scratch):
    totals, codes = Counter(), Counter()
    config = scratch.folder.with_name("heatc.toml")
    config.write_text(CONFIG)
    for case in cases:
        with scratch.holding(case) as original:
            totals["Cases"] += 1
            if not (made := fix(case, "--config", config)):
                continue
            codes.update(made)
            once, after = contents(scratch.folder), plan_of(case)
            fix(case, "--config", config)
            is_settled = contents(scratch.folder) == once
            for path in (path for path in once if once[path] != original[path]):
                path.write_bytes(original[path])
            before = plan_of(case)
        is_kept = before is not None and keeps_its_plan(before, after)
        totals["Changed by `--fix`"] += 1
        totals["Of those, not changed by a second `--fix`"] += is_settled
        totals["Of those, with a plan"] += before is not None
        totals["Of those with a plan, with the same plan afterwards"] += is_kept
        if not is_settled or (before is not None and not is_kept):
            totals["Misses"] += 1
            print(f"MISS {case['name']}: {'the plan differs' if is_settled else 'not settled'}")
    print("| Safe fixes | Count |\n| --- | --- |")
    for row, count in (*totals.items(), *((f"Fixes of `{code}`", n) for code, n in codes.items())):
        print(f"| {row} | {count:,} |")
    return bool(totals["Changed by `--fix`"]) and not totals["Misses"]


def kind_of(case):
    return re.sub(r"(-a-\d+)?/.*", "", case["name"]).replace("-", " ")


def in_the_quotes_of(model, quoted):
    mark = model[0] if model[0] in "'\"" else ""
    return mark + json.loads(quoted) + mark


def mended(case, scratch, wrong):
    """What the fixes make of a planted word; None if they change anything else, in any file."""
    edit = case["edit"]
    with scratch.holding(case) as original:
        path = scratch.folder / edit["file"]
        text = original[path].decode()
        head, tail = text[: edit["start"]], text[edit["end"] :]
        path.write_bytes((head + wrong + tail).encode())
        fix(case, "--unsafe-fixes")
        after = contents(scratch.folder)
    text = after[path].decode()
    if after | {path: b""} != original | {path: b""}:
        return None
    is_rest_kept = text.startswith(head) and text.endswith(tail)
    return text[len(head) : len(text) - len(tail)] if is_rest_kept else None


def measure_guesses(cases, scratch):
    """A recorded fault is a name in double quotes, whatever the original had. A fix keeps quotes,
    so each is planted twice: in the original's own quotes, and as it is recorded."""
    rows = defaultdict(Counter)
    for case in (case for case in cases if kind_of(case) in MISSPELLINGS):
        edit = case["edit"]
        text = (case["folder"] / edit["file"]).read_bytes().decode()
        right = text[edit["start"] : edit["end"]]
        typed = in_the_quotes_of(right, edit["text"])
        own, recorded = (mended(case, scratch, wrong) for wrong in (typed, edit["text"]))
        results = {
            "faults": 1,
            "own": own == right,
            "but for quotes": recorded == json.dumps(right.strip("'\"")),
            "recorded": recorded == right,
        }
        if own != right:
            why = "left as it was" if own == typed else "something else changed"
            print(f"MISS {case['name']}: {typed} for {right}: {why}")
        for row in (kind_of(case), "**all**"):
            rows[row].update({key: int(value) for key, value in results.items()})
    print("| Kind | Faults | In its own quotes | As recorded, but for quotes | As recorded |")
    print("| --- " * 5 + "|")
    for kind in sorted(rows, key=lambda kind: (kind == "**all**", kind)):
        row = rows[kind]
        shares = [
            f"{row[key]} ({row[key] / row['faults']:.0%})"
            for key in ("own", "but for quotes", "recorded")
        ]
        print(f"| {kind} | {row['faults']} | {' | '.join(shares)} |")
    return rows["**all**"]["own"] >= max(1, LEAST_SHARE * rows["**all**"]["faults"])


def main():
    if len(sys.argv) not in (2, 3) or sys.argv[1] not in ("safe", "guesses"):
        sys.exit(__doc__)
    word = "".join(sys.argv[2:])
    if sys.argv[1] == "safe":
        measure, sources = measure_safe, [CASES, CORPUS]
    else:
        measure, sources = measure_guesses, sorted(CORPUS.glob("*/faults.jsonl"))
    cases = [case for source in sources for case in load_cases(source) if word in case["name"]]
    gc.disable()
    with tempfile.TemporaryDirectory() as top:
        return 0 if measure(cases, Scratch(Path(top).resolve())) else 1


if __name__ == "__main__":
    sys.exit(main())
