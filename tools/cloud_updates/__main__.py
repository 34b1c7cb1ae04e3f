"""Make real updates on test-cloud, and print the table of docs/accuracy.md.

Before each, `heatc diff --stack` is asked, and Heat is sent the request of `openstack stack update
--dry-run --show-nested`. Exits with 1 if heatc missed. test-cloud must be up.
"""

import argparse
import json
import re
import sys
import tempfile
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from apply_proof.cloud import Cloud, CloudError
from apply_proof.project import own_project
from cloud_updates.cases import RECORDED, recorded_updates, update_cases
from cloud_updates.judging import dry_run_verdict, summary, verdict
from cloud_updates.trial import Stack, run_trial

_AT_ONCE = 6
_WRITING = threading.Lock()
# Parts of Heat's answers that heatc does not read, and that would only make the record long.
_UNREAD = {"required_by", "logical_resource_id", "resource_status_reason", "description"}


def answers_of(result, folder):
    """Without this run's folder and Heat's address."""
    text = re.sub(r"http://[^\"]*?/stacks/", "http://heat/stacks/", result.trace)
    answers = json.loads(text.replace(folder.as_uri(), "FOLDER"))
    for answer in answers.values():
        for entry in answer.get("resources", ()) if "heat_template_version" not in answer else ():
            entry["links"] = [link for link in entry["links"] if link["rel"] != "self"]
            for key in _UNREAD & entry.keys():
                del entry[key]
    return answers


def keep(record, cases):
    """At once, so that a run that is cut short loses nothing."""
    with _WRITING:
        records = recorded_updates() | {record["name"]: record}
        kept = (records[name] for name in cases if name in records)
        RECORDED.write_text("".join(json.dumps(one, separators=(",", ":")) + "\n" for one in kept))


def add_private_network(project):
    made = project.login.call("POST", "network", "/v2.0/networks", {"network": {"name": "private"}})
    subnet = {"network_id": made["network"]["id"], "cidr": "10.0.0.0/24", "ip_version": 4}
    project.login.call("POST", "network", "/v2.0/subnets", {"subnet": subnet})


def row_of(project, cases, is_recording, name):
    stack = Stack(project, f"trial{list(cases).index(name):02}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        try:
            result = run_trial(stack, cases[name], folder)
        except CloudError as problem:
            return name, "", f"MISS: {' '.join(str(problem).split())}", ""
    if is_recording:
        answers = answers_of(result, folder)
        keep({"name": name, "stack": stack.name, "done": result.done, "answers": answers}, cases)
    said = verdict(result.preview, result.done, cases[name].get("may", ()))
    return name, summary(result.done), said, dry_run_verdict(result.dry_run, result.done)


def rows_of(cases, names, is_recording):
    with own_project(Cloud()) as project, ThreadPoolExecutor(_AT_ONCE) as pool:
        add_private_network(project)
        yield from pool.map(partial(row_of, project, cases, is_recording), names)


def main():
    parser = argparse.ArgumentParser(
        "cloud_updates", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("-k", dest="pattern", default="", help="only names that match this")
    parser.add_argument("--record", action="store_true", help=f"keep answers in {RECORDED.name}")
    options = parser.parse_args()
    cases, tally = update_cases(), Counter()
    names = [name for name in cases if re.search(options.pattern, name)]
    if not names:
        parser.error(f"no case matches `{options.pattern}`")
    print("| Update | Heat does | `diff --stack` | `--dry-run` |\n| --- | --- | --- | --- |")
    for name, done, said, dry_run in rows_of(cases, names, options.record):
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
