"""Time heatc beside its peers, and print the tables of docs/performance.md.

Each figure is the median wall time of whole, cold processes. Heat is the exception: it is timed by
the oracle's own `seconds`, which leaves out its start-up.
"""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import editor_bench
import growth_shapes
from places import BIG_STACK, CASES, CORPUS, HEAT_ORACLE, NO_CORPUS

HEATC = str(Path(sys.executable).with_name("heatc"))
# cloudformation-validate is a library, so this is the least that a command built on it must do.
VALIDATE = """
import sys
from cloudformation_validate import CompositeEngine
engine = CompositeEngine()
for path in sys.argv[1:]:
    engine.validate_template(path)
"""
ROOMY_HEAT = {
    "HEAT_MAX_DEPTH": "10",
    "HEAT_MAX_RESOURCES": "-1",
    "HEAT_YAQL_ITERATORS": "10000",
    "HEAT_YAQL_MEMORY": "2000000",
}
GROUP = """heat_template_version: 2018-08-31
resources:
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      count: {count}
      resource_def: {{type: member.yaml, properties: {{name: node-%index%, flavor: {flavor}}}}}
outputs:
  addresses: {{value: {{get_attr: [nodes, address]}}}}
"""
MEMBER = """heat_template_version: 2018-08-31
parameters: {name: {type: string}, flavor: {type: string}}
resources:
  port: {type: OS::Neutron::Port, properties: {network: private}}
  server:
    type: OS::Nova::Server
    properties:
      name: {get_param: name}
      image: debian
      flavor: {get_param: flavor}
      networks: [{port: {get_resource: port}}]
outputs:
  address: {value: {get_attr: [port, fixed_ips, 0, ip_address]}}
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(command, folder, statuses):
    started = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(list(map(str, command)), cwd=folder, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        sys.exit(f"exit status {process.returncode} from {command[:4]}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024)


def running(folder, *commands, statuses=(0,)):
    """A trial that runs the commands one after the other."""

    def trial():
        costs = [once(command, folder, statuses) for command in commands]
        return Cost(sum(one.seconds for one in costs), max(one.megabytes for one in costs))

    return trial


def precheck(folder, *arguments):
    def trial():
        command = [HEAT_ORACLE, "precheck", *arguments]
        answer = subprocess.check_output(command, cwd=folder, env=os.environ | ROOMY_HEAT)
        return Cost(json.loads(answer)["seconds"], 0)

    return trial


def in_turn(*trials):
    """The median cost of each trial, which comes with its number of runs.

    The trials take turns, so that a slow spell of the machine does not fall on one side alone.
    """
    samples = [[] for _ in trials]
    turns = [((n + 0.5) / runs, at) for at, (_, runs) in enumerate(trials) for n in range(runs)]
    for _, at in sorted(turns):
        samples[at].append(trials[at][0]())
    return [Cost(*map(statistics.median, zip(*some, strict=True))) for some in samples]


class Bench:
    def __init__(self, peers, scratch, runs, slow_runs):
        self.peers, self.scratch = peers, scratch
        self.runs, self.slow_runs = runs, slow_runs
        self.missed = False

    def row(self, *cells, met):
        self.missed |= not met
        print("| " + " | ".join([*cells, "met" if met else "**missed**"]) + " |", flush=True)

    def versus(self, work, ours, peer, seconds, target, most_megabytes=None):
        ratio = seconds / ours.seconds
        wanted = f"{target}x" + (f", {most_megabytes} MB" if most_megabytes else "")
        figures = f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB"
        met = ratio >= target and ours.megabytes <= (most_megabytes or ours.megabytes)
        self.row(work, figures, peer, f"{seconds:.2f} s", f"{ratio:.1f}x", wanted, met=met)

    def aws(self):
        folder = CORPUS / "aws-samples"
        cases = (folder / "cases.jsonl").read_text().splitlines()
        everything = [json.loads(line)["template"] for line in cases]
        small = [CASES / "aws/aws-ref-right-kinds/main.yaml"]
        for work, files, targets, runs in (
            ("check one small AWS template", small, (5, 8), self.runs),
            (f"check {len(everything)} AWS samples", everything, (2, 30), self.slow_runs),
        ):
            # One of the samples has a true error; see docs/aws.md.
            checking = [HEATC, "check", "--target", "aws", *files]
            ours, validate, lint = in_turn(
                (running(folder, checking, statuses=(0, 1)), self.runs),
                (running(folder, [self.peers / "python", "-c", VALIDATE, *files]), self.runs),
                # cfn-lint's exit status has a bit for each severity that it found.
                (
                    running(folder, [self.peers / "cfn-lint", *files], statuses=range(0, 15, 2)),
                    runs,
                ),
            )
            self.versus(work, ours, "cloudformation-validate", validate.seconds, targets[0])
            self.versus(work, ours, "cfn-lint", lint.seconds, targets[1])

    def tripleo(self):
        folder = CORPUS / "tripleo"
        cases = map(json.loads, (folder / "cases.jsonl").read_text().splitlines())
        case = next(case for case in cases if case["name"] == "tripleo/overcloud")
        stack = [case["template"], *(word for one in case["environments"] for word in ("-e", one))]
        plan, cloud = self.scratch / "overcloud.json", self.scratch / "cloud.json"
        cloud.write_text(json.dumps(case["heat"]["run"]["cloud"]))
        compiling = [HEATC, "compile", *stack, "--embed-secrets", "-o", plan]
        check, replay, heat = in_turn(
            (running(folder, [HEATC, "check", *stack]), self.runs),
            (running(folder, compiling, [HEATC, "run", plan, "--replay", cloud]), self.runs),
            (precheck(folder, *stack), self.slow_runs),
        )
        self.versus("check TripleO's overcloud", check, "Heat's precheck", heat.seconds, 6, 500)
        self.versus("compile and replay it", replay, "Heat's precheck", heat.seconds, 1)

    def write_stacks(self, size):
        flat = subprocess.check_output([sys.executable, BIG_STACK, str(size)])
        for side, flavor in (("old", "m1.small"), ("new", "m1.large")):
            text = flat.decode().replace("m1.small", flavor)
            (self.scratch / f"flat-{size}-{side}.yaml").write_text(text)
            text = GROUP.format(count=size, flavor=flavor)
            (self.scratch / f"group-{size}-{side}.yaml").write_text(text)
        (self.scratch / "member.yaml").write_text(MEMBER)

    def big_stack(self):
        self.write_stacks(1000)
        template = "flat-1000-old.yaml"
        ours, heat = in_turn(
            (running(self.scratch, [HEATC, "compile", template, "-o", "plan"]), self.runs),
            (precheck(self.scratch, template), self.slow_runs),
        )
        self.versus("compile 1,000 resources", ours, "Heat's precheck", heat.seconds, 100)

    def growth(self):
        trials = {}
        for size in (1000, 10_000):
            self.write_stacks(size)
            for shape, words in (("flat", "a flat stack"), ("group", "a group of nested members")):
                old, new = f"{shape}-{size}-old", f"{shape}-{size}-new"
                once([HEATC, "compile", f"{new}.yaml", "-o", new], self.scratch, (0,))
                for work, command in (
                    (f"compile {words}", [HEATC, "compile", f"{old}.yaml", "-o", old]),
                    (f"diff {words}", [HEATC, "diff", old, new]),
                ):
                    trials.setdefault(work, []).append(running(self.scratch, command))
            for words, shape in (
                ("ports on one subnet", growth_shapes.ports_on_one_subnet),
                ("security-group rules", growth_shapes.security_rules),
            ):
                file = self.scratch / f"{shape.__name__}-{size}.json"
                file.write_text(shape(size)["main.yaml"])
                trial = running(self.scratch, [HEATC, "check", file])
                trials.setdefault(f"check {words}", []).append(trial)
        for work, sizes in trials.items():
            small, large = in_turn(*((trial, self.slow_runs) for trial in sizes))
            ratios = [b / a for a, b in zip(small, large, strict=True)]
            figures = [f"{one.seconds:.2f} s, {one.megabytes:.0f} MB" for one in (small, large)]
            self.row(
                work, *figures, "{:.1f}x, {:.1f}x".format(*ratios), "12x", met=max(ratios) <= 12
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=Path, help="the bin folder of the peers' environment")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--slow-runs", type=int, default=3, help="for what takes many seconds")
    options = parser.parse_args()
    # pip does this for an installed package, as it has for the peers.
    compileall.compile_dir(Path(__file__).parents[1] / "compiler", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        folders = (options.peers.resolve(), Path(scratch))
        bench = Bench(*folders, options.runs, options.slow_runs)
        print("| Work | heatc | Peer | Peer's time | Faster by | Target | |\n" + "| --- " * 7 + "|")
        if CORPUS.is_dir():
            bench.aws()
            bench.tripleo()
        else:
            print(f"Leaving out AWS, TripleO and the editor, as {NO_CORPUS}", file=sys.stderr)
        bench.big_stack()
        print("\n| Work | 1,000 | 10,000 | Time, memory | At most | |\n" + "| --- " * 6 + "|")
        bench.growth()
        if CORPUS.is_dir():
            print()
            bench.missed |= not editor_bench.measure(bench.scratch.resolve(), options.runs)
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
