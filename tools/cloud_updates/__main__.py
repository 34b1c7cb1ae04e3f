"""Make real updates on test-cloud, and print the table of docs/accuracy.md.

Before each, `heatc diff --stack` is asked, and Heat is sent the request of `openstack stack update
--dry-run --show-nested`. Exits with 1 if heatc missed. test-cloud must be up.
"""

import argparse
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from apply_proof.cloud import Cloud, CloudError
from apply_proof.project import own_project
from cloud_updates.cases import update_cases
from cloud_updates.judging import dry_run_verdict, summary, verdict
from cloud_updates.trial import Stack, run_trial

_AT_ONCE = 4


def add_private_network(project):
    made = project.login.call("POST", "network", "/v2.0/networks", {"network": {"name": "private"}})
    subnet = {"network_id": made["network"]["id"], "cidr": "10.0.0.0/24", "ip_version": 4}
    project.login.call("POST", "network", "/v2.0/subnets", {"subnet": subnet})


def row_of(project, cases, name):
    stack = Stack(project, f"trial{list(cases).index(name):02}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        try:
            result = run_trial(stack, cases[name], folder)
        except CloudError as problem:
            return name, "", f"MISS: {' '.join(str(problem).split())}", ""
    said = verdict(result.preview, result.done, cases[name].get("may", ()))
    return name, summary(result.done), said, dry_run_verdict(result.dry_run, result.done)


def rows_of(cases, names):
    with own_project(Cloud()) as project, ThreadPoolExecutor(_AT_ONCE) as pool:
        add_private_network(project)
        yield from pool.map(partial(row_of, project, cases), names)


def main():
    parser = argparse.ArgumentParser(
        "cloud_updates", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("-k", dest="pattern", default="", help="only names that match this")
    options = parser.parse_args()
    cases, tally = update_cases(), Counter()
    names = [name for name in cases if re.search(options.pattern, name)]
    if not names:
        parser.error(f"no case matches `{options.pattern}`")
    print("| Update | Heat does | `diff --stack` | `--dry-run` |\n| --- | --- | --- | --- |")
    for name, done, said, dry_run in rows_of(cases, names):
        print(f"| {name} | {done} | {said} | {dry_run} |", flush=True)
        tally.update([said.partition(":")[0], f"dry run {dry_run}"])
    print(
        f"\nupdates: of {len(names)}, heatc has {tally['exact']} exact, "
        f"{tally['may']} with a `may_` and {tally['MISS']} wrong; "
        f"the dry run has {tally['dry run right']} right"
    )
    return 1 if tally["MISS"] else 0


if __name__ == "__main__":
    sys.exit(main())
