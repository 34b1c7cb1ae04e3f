"""Create the stacks of tests/snapshots/cases.yaml on test-cloud, in projects of their own.

A stack that heatc calls faulty must be refused, and its twin must be created. Prints each case that
misses, and exits with 1 if there is any.
"""

import argparse
import contextlib
import json
import os
import re
import secrets
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import snapshot_cases
from apply_proof.cloud import Cloud, CloudError, wait_for
from apply_proof.heat import Heat
from apply_proof.project import own_project
from heatc.catalog.snapshot import dumps
from heatc.cloud.connection import connect
from heatc.cloud.snapshot import ALL_PARTS, take_snapshot
from places import TEST_CLOUD
from snapshot_cases import CASES, DEPLOYED, files_of, miss_of, sides_of

# These are the same in every project, so only the seeded project's snapshot has them.
COMMON_PARTS = {"type_schemas", "resource_types", "template_versions", "network_extensions"}
AT_ONCE = 4
_environment_lock = threading.Lock()


def snapshot_of(project, parts):
    # A cloud that is making several stacks on a small machine is slow to answer.
    environment = project.environment() | {"OS_API_TIMEOUT": "300"}
    with _environment_lock, mock.patch.dict(os.environ, environment, clear=True):
        connection = connect(None)
    return json.loads(dumps(take_snapshot(connection, parts)))


def submit(heat, files):
    """Why the cloud refuses the stack, or None."""
    answer = heat.submit({"template": files.pop("main.yaml"), "files": files, "timeout_mins": 10})
    if answer["ok"]:
        return None
    return re.sub(r"(req-)?[0-9a-f]{8}[0-9a-f-]{24,28}", "ID", " ".join(answer["reason"].split()))


@contextlib.contextmanager
def stack_in(project, name, files=None):
    heat = Heat(project, pause=3.0, name=name)
    try:
        if files and (reason := submit(heat, files)):
            raise CloudError(f"the stack `{name}` was not created: {reason}")
        yield heat
    finally:
        heat.destroy()


@contextlib.contextmanager
def images_in(project):
    login, made = project.login, []
    try:
        for name in ("twin", "twin", "empty"):
            image = {"name": name, "disk_format": "raw", "container_format": "bare"}
            made.append(f"/v2/images/{login.call('POST', 'image', '/v2/images', image)['id']}")
        for path in made[:2]:
            login.session.put(
                f"{login.endpoints['image']}{path}/file",
                data=bytes(65536),
                headers={"Content-Type": "application/octet-stream", "Connection": "close"},
            ).raise_for_status()
        yield
    finally:
        for path in made:
            login.send("DELETE", "image", path)


def ask_in_seeded(project, snapshot, case):
    answers = {}
    for side in sides_of(case):
        with stack_in(project, f"case-{secrets.token_hex(4)}") as heat:
            answers[side] = submit(heat, files_of(case, side, snapshot))
    return answers


def ask_in_own_project(cloud, case):
    answers = {}
    with own_project(cloud) as project:
        for service, path, body in project.quotas():
            if service in case["quotas"]:
                cloud.admin.call("PUT", service, path, dict.fromkeys(body, case["quotas"][service]))
        for side in sides_of(case):
            before = files_of(case, DEPLOYED, {}) if DEPLOYED in case else None
            # Heat keeps a deleted stack's name for a moment.
            with stack_in(project, side if answers else DEPLOYED, before) as heat:
                if "snapshot" not in answers:
                    answers["snapshot"] = snapshot_of(project, set(ALL_PARTS) - COMMON_PARTS)
                answers[side] = submit(heat, files_of(case, side, {}))
            # Nova deletes a boot volume after the stack is gone.
            wait_for(
                "the volumes", lambda: not project.login.get("block-storage", "/volumes")["volumes"]
            )
    return answers


class Results:
    def __init__(self, records):
        self.records, self.missed = records, 0
        self.lock = threading.Lock()

    def add(self, name, answers):
        with self.lock:
            if miss := miss_of(CASES[name], answers):
                print(f"MISS {name}: {miss}", flush=True)
                self.missed += 1
            if self.records:
                known = snapshot_cases.recorded_answers() | {name: answers}
                lines = (f'"{one}": {json.dumps(known[one])}' for one in CASES if one in known)
                snapshot_cases.ANSWERS.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def run_seeded(cloud, names, results):
    seed = {"main.yaml": snapshot_cases.SEED.read_text()}
    with own_project(cloud) as project, images_in(project), stack_in(project, "seed", seed):
        snapshot = snapshot_of(project, ALL_PARTS)
        if results.records:
            snapshot_cases.SNAPSHOT.write_text(json.dumps(snapshot, indent=1) + "\n")

        def ask(name):
            results.add(name, ask_in_seeded(project, snapshot, CASES[name]))

        with ThreadPoolExecutor(AT_ONCE) as pool:
            list(pool.map(ask, (name for name in names if not CASES[name].get("alone"))))
        for name in names:
            if CASES[name].get("alone"):
                ask(name)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-k", dest="pattern", default="", help="only cases whose name matches")
    parser.add_argument("--record", action="store_true", help="keep the answers and the snapshots")
    options = parser.parse_args()
    names = [name for name in CASES if re.search(options.pattern, name)]
    if not names:
        parser.error(f"no case has `{options.pattern}` in its name")
    if subprocess.run([TEST_CLOUD, "up"]).returncode:
        parser.exit(2, "test-cloud did not start\n")
    cloud, results = Cloud(), Results(options.record)
    seeded = [name for name in names if "quotas" not in CASES[name]]

    def ask(name):
        results.add(name, ask_in_own_project(cloud, CASES[name]))

    with ThreadPoolExecutor(3) as pool:
        jobs = [pool.submit(run_seeded, cloud, seeded, results)] if seeded else []
        jobs += [pool.submit(ask, name) for name in names if name not in seeded]
    for job in jobs:
        job.result()
    print(f"snapshot-test: {len(names) - results.missed} of {len(names)} cases hold")
    return 1 if results.missed else 0


if __name__ == "__main__":
    sys.exit(main())
