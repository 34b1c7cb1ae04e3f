"""Time `heatc lsp` while someone types in Magnum's kubemaster.yaml, and watch its memory.

`make bench` runs this too. It prints the editor's table of docs/performance.md, and needs Linux,
for /proc.
"""

import argparse
import itertools
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from editor_client import Client
from places import CORPUS, NO_CORPUS

CASE = "magnum/cluster-full"
FILE = "k8s_fedora_coreos_v1/templates/kubemaster.yaml"
# This is typed key by key, before the line `outputs:`. Most of its beginnings are not yet YAML.
TYPED = """  spare_port:
    type: OS::Neutron::Port
    properties:
      network: {get_param: fixed_network}
      name: {list_join: ["-", [{get_param: name}, spare]]}
      device_id: {get_attr: [kube_master_eth0, device_id]}
"""
# Ten keys a second is fast typing.
SECONDS_BETWEEN_KEYS = 0.1
# Now and then the typist stops for a little longer than the server waits. The next key then
# arrives while the whole stack is being checked.
KEYS_BETWEEN_PAUSES, PAUSE_SECONDS = 10, 0.55
EDITS, EDITS_BETWEEN_SAVES = 1000, 25
MOST_SHARE, MOST_GROWTH = 1 / 5, 1.05


def lay_out(folder):
    """Copy Magnum's templates, and describe the stack in heatc.toml."""
    shutil.copytree(CORPUS / "magnum", folder)
    cases = map(json.loads, (folder / "cases.jsonl").read_text().splitlines())
    case = next(case for case in cases if case["name"] == CASE)
    lines = [
        "[stacks.cluster]",
        *(f"{key} = {json.dumps(case[key])}" for key in ("template", "environments")),
        "[stacks.cluster.parameters]",
        *(f"{name} = {json.dumps(value)}" for name, value in case["parameters"].items()),
    ]
    (folder / "heatc.toml").write_text("\n".join(lines))


def cold_check(folder, runs, by_processor):
    def clock():
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime if by_processor else time.perf_counter()

    times = []
    for _ in range(runs):
        started = clock()
        command = [sys.executable, "-m", "heatc", "check", "cluster"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        times.append(clock() - started)
        if done.returncode not in (0, 1):
            sys.exit(done.stderr)
    return statistics.median(times)


class Typist:
    def __init__(self, folder, by_processor):
        self.path, self.by_processor = folder / FILE, by_processor
        self.before, outputs, rest = self.path.read_text().partition("\noutputs:")
        self.after = outputs + rest
        self.client = Client(folder)
        self.process = Path("/proc", str(self.client.process.pid))
        self.press(0)
        self.client.diagnostics(self.path)

    def clock(self):
        if not self.by_processor:
            return time.perf_counter()
        threads = self.process.glob("task/*/schedstat")
        return sum(int(one.read_text().split()[0]) for one in threads) / 1e9

    def megabytes(self):
        pages = int((self.process / "statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def press(self, count):
        """Send the text as it is after so many keys. Gives the cursor's position."""
        typed = self.before + TYPED[:count]
        self.client.put(self.path, typed + self.after)
        return {"line": typed.count("\n"), "character": len(typed.rpartition("\n")[2])}

    def wait_until_idle(self):
        def ticks():
            return (self.process / "stat").read_text().rpartition(")")[2].split()[11:13]

        earlier = None
        while earlier != (earlier := ticks()):
            time.sleep(0.3)

    def diagnostics(self, _):
        return self.client.diagnostics(self.path)

    def completion(self, position):
        found = self.client.ask("completion", self.path, position)
        return found and found["items"]

    def times(self, wait_for):
        """From each key to its answer."""
        self.press(0)
        self.client.save(self.path)
        self.wait_until_idle()
        times, answered, pressed = [], 0, 0
        for count in range(1, len(TYPED) + 1):
            if count % KEYS_BETWEEN_PAUSES == 0:
                time.sleep(PAUSE_SECONDS)
            time.sleep(max(0, pressed + SECONDS_BETWEEN_KEYS - time.perf_counter()))
            pressed, started = time.perf_counter(), self.clock()
            answered += bool(wait_for(self.press(count)))
            times.append(self.clock() - started)
            self.client.diagnostics(self.path)
        if answered < len(TYPED) / 2:
            sys.exit(f"only {answered} of {len(TYPED)} keys gave any {wait_for.__name__}")
        return times

    def memory(self, edits):
        """The size after each save. Each edit also asks for completion, and each save for hover."""
        sizes, counts = [], itertools.cycle(range(1, len(TYPED) + 1))
        for edit, count in zip(range(1, edits + 1), counts, strict=False):
            # No text comes twice, so a cache of texts would grow.
            self.after = f"{self.after.partition('# edit ')[0]}# edit {edit}\n"
            self.completion(position := self.press(count))
            self.client.diagnostics(self.path)
            if edit % EDITS_BETWEEN_SAVES == 0:
                self.client.save(self.path)
                self.client.ask("hover", self.path, position)
                self.wait_until_idle()
                sizes.append(self.megabytes())
        return sizes


def measure(scratch, runs=7, edits=EDITS, by_processor=False):
    """Prints the table, and gives whether every target is met."""
    lay_out(folder := scratch / "magnum")
    verdicts = []

    def row(work, figure, target, met):
        verdicts.append(met)
        print(f"| {work} | {figure} | {target} | {'met' if met else '**missed**'} |", flush=True)

    def spread(times):
        high = statistics.quantiles(times, n=20)[-1]
        middle = statistics.median(times)
        return high, f"{high * 1000:.0f} ms at the 95th percentile; median {middle * 1000:.0f} ms"

    print("| Work | heatc | Target | |\n" + "| --- " * 4 + "|")
    cold = cold_check(folder, runs, by_processor)
    typist = Typist(folder, by_processor)
    try:
        slow, figure = spread(typist.times(typist.diagnostics))
        target = f"{cold * MOST_SHARE * 1000:.0f} ms, a fifth of a cold check's {cold:.2f} s"
        row("from a key to diagnostics", figure, target, slow <= cold * MOST_SHARE)
        quick, figure = spread(typist.times(typist.completion))
        row("from a key to completion", figure, "less than to diagnostics", quick < slow)
        if sizes := typist.memory(edits):
            fifth = max(1, len(sizes) // 5)
            first, last = max(sizes[:fifth]), max(sizes[-fifth:])
            figure = f"{first:.0f} MB in the first fifth, {last:.0f} MB in the last"
            target = f"at most {MOST_GROWTH - 1:.0%} more"
            row(f"memory over {edits:,} edits", figure, target, last <= first * MOST_GROWTH)
    finally:
        typist.client.stop()
    if typist.client.warnings:
        sys.exit("\n".join(typist.client.warnings))
    return all(verdicts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="of the cold check")
    parser.add_argument("--edits", type=int, default=EDITS, help="for memory; 0 leaves it out")
    parser.add_argument(
        "--processor-time", action="store_true", help="instead of wall time, for a busy machine"
    )
    options = parser.parse_args()
    if not CORPUS.is_dir():
        sys.exit(NO_CORPUS)
    with tempfile.TemporaryDirectory() as scratch:
        settings = (options.runs, options.edits, options.processor_time)
        return int(not measure(Path(scratch).resolve(), *settings))


if __name__ == "__main__":
    sys.exit(main())
