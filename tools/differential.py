"""Compare heatc with the real Heat engine on random template trees.

Where Heat creates the stack, heatc must report no error and no precheck warning, and its plan must
give Heat's properties and outputs: compiled with the parameters, and with all of them left open.
Where Heat fails, heatc must report an error or predict the precheck; or, if the failure hangs on
what the cloud returns, its plan must fail too.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from heatc.ir.values import Data
from heatc.pipeline import Compiler, Request, Settings
from heatc.plan.contents import PlanError
from heatc.plan.execution import Execution
from heatc.plan.executor import drive
from heatc.plan.format import dumps
from heatc.plan.reader import parse_plan, read_plan
from heatc.plan.replay import ReplayDriver
from heatc.plan.simulation import SimulatingDriver
from places import HEAT_ORACLE
from random_templates import Tree


def lay_out(seed, folder):
    tree = Tree(seed)
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in tree.files.items():
        (folder / name).write_text(text)
    return tree.parameters


def ask_heat(oracle, work, seeds):
    """Heat's answer for each seed. Answers are kept in `work`, beside the files they are for."""
    asked = [seed for seed in seeds if not (work / str(seed) / "heat.json").exists()]
    requests = [
        {
            "mode": "create",
            "template": str(work / str(seed) / "main.yaml"),
            "environments": [str(work / str(seed) / "env.yaml")],
            "parameters": lay_out(seed, work / str(seed)),
        }
        for seed in asked
    ]
    if requests:
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        done = subprocess.run([oracle, "batch"], input=lines, text=True, stdout=subprocess.PIPE)
        for seed, answer in zip(asked, done.stdout.splitlines(), strict=True):
            (work / str(seed) / "heat.json").write_text(answer)


def analyse(folder, parameters, *, late):
    compiler = Compiler(Settings(root=str(folder)))
    request = Request(
        template=str(folder / "main.yaml"),
        environments=(str(folder / "env.yaml"),),
        parameters={} if late else parameters,
        inputs=frozenset(parameters if late else ()),
    )
    return compiler, compiler.analyse(request)


def execute(compiler, analysis, inputs, cloud=None):
    """The result of the plan, or None if it refuses its inputs. With no cloud, it is simulated."""
    plan = read_plan(parse_plan(dumps(compiler.plan(analysis, embed_secrets=True))))
    try:
        execution = Execution(plan, inputs)
    except PlanError:
        return None
    drive(execution, SimulatingDriver(plan) if cloud is None else ReplayDriver(cloud), 1)
    return execution.result(show_secrets=True)


def without_nulls(data: Data):
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return [without_nulls(item) for item in data] if isinstance(data, list) else data


def text_of(data):
    return json.dumps(without_nulls(data), sort_keys=True)


def disagreement(folder, parameters, heat):
    """What heatc gets wrong about one tree, if anything."""
    created = heat["ok"] and not heat["output_errors"]
    for late in (False, True):
        compiler, analysis = analyse(folder, parameters, late=late)
        refusals = [d for d in analysis.diagnostics if d.severity == "error"]
        predicted = [d for d in analysis.diagnostics if d.code == "heat-precheck"]
        # A prediction that names a condition holds only if that does.
        refusals += [d for d in predicted if not created or not d.conditions]
        how = "with open parameters, " * late
        if refusals and created:
            return f"{how}Heat creates it, but heatc says: {refusals[0].message}"
        if refusals:
            return None
        if analysis.for_a_plan().has_errors:
            return f"{how}there is no plan: {analysis.program.obstacles[0].message}"
        result = execute(compiler, analysis, parameters if late else {}, heat.get("cloud"))
        if not created:
            if result is not None and result.ok:
                return f"{how}heatc passes it, but: {heat.get('error') or heat['output_errors']}"
        elif result is None or not result.ok:
            return f"{how}the plan fails: {result and (result.failed or result.output_errors)}"
        else:
            for ours, theirs in (
                (result.outputs, heat["outputs"]),
                *(
                    (
                        result.resources.get(at, {}).get("properties"),
                        heat["resources"].get(at, {}).get("properties"),
                    )
                    for at in result.resources | heat["resources"]
                ),
            ):
                if text_of(ours) != text_of(theirs):
                    return f"{how}Heat has {text_of(theirs)}, heatc {text_of(ours)}"
    return None


def compare(folder, seed):
    heat = json.loads((folder / "heat.json").read_text())
    return heat, disagreement(folder, Tree(seed).parameters, heat)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--engines", type=int, default=4, help="how many Heats to ask at once")
    parser.add_argument("--keep", type=Path, help="keep the trees and Heat's answers here")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.count)
    # Small batches, as the engine slows down while its database grows.
    batches = [seeds[start : start + 100] for start in range(0, len(seeds), 100)]
    tally = Counter()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.engines) as pool:
        work = (options.keep or Path(scratch)).resolve()
        list(pool.map(lambda batch: ask_heat(HEAT_ORACLE, work, batch), batches))
        for seed in seeds:
            heat, found = compare(work / str(seed), seed)
            if found:
                # In a batch, what a failed stack still creates is counted with the next one.
                (work / str(seed) / "heat.json").unlink()
                ask_heat(HEAT_ORACLE, work, [seed])
                heat, found = compare(work / str(seed), seed)
            tally["created" if heat["ok"] and not heat["output_errors"] else "refused"] += 1
            if found:
                tally["disagreements"] += 1
                print(f"seed {seed}: {found:.600}", flush=True)
    print(
        f"{len(seeds)} trees: Heat created {tally['created']} and refused {tally['refused']}; "
        f"{tally['disagreements']} disagreements"
    )
    return 1 if tally["disagreements"] else 0


if __name__ == "__main__":
    sys.exit(main())
