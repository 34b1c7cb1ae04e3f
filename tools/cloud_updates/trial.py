"""One update on test-cloud: deploy, ask heatc and the dry run, update, and see what Heat did."""

import json
import re
import subprocess
import sys
from typing import NamedTuple

from apply_proof.cloud import CloudError, wait_for
from apply_proof.heat import Heat
from cloud_updates.cases import lay_out
from cloud_updates.judging import REFUSED

_DRY_FATES = {"added": "create", "updated": "update", "replaced": "replace", "deleted": "delete"}
_SCALING = re.compile("::(AutoScaling|Instance)Group$")
_HOLDER = re.compile(r"\.yaml$|::(AutoScaling|Instance|Resource)Group$")


class Result(NamedTuple):
    preview: dict
    dry_run: object
    done: object


class Stack:
    def __init__(self, project, name):
        self.project, self.name = project, name
        self.heat = Heat(project)
        self.path = None
        # Members of scaling groups, numbered in the order in which they were first seen.
        self._numbers = {}

    def call(self, method, path, body=None):
        return self.project.login.call(method, "orchestration", path, body)

    def create(self, request):
        stack = self.call("POST", "/stacks", request | {"stack_name": self.name})["stack"]
        self.path = _link(stack, "self")

    def update(self, request):
        """The stack as it ends up, or None if Heat refuses."""
        self.settle()
        return self.settle() if self.heat.send("PUT", self.path, request).ok else None

    def delete(self):
        """Heat answers before it has begun."""
        if before := self.settle():
            self.heat.send("DELETE", self.path)
            wait_for(f"stack {self.name} to go", lambda: self.settle() != before)

    def settle(self):
        """The stack once nothing in it is in progress, or None if it is gone."""

        def rested():
            stacks = self.call("GET", "/stacks?show_nested=true")["stacks"]
            own = {one["stack_name"]: one for one in stacks if self.name in one["stack_name"]}
            is_busy = any(one["stack_status"].endswith("IN_PROGRESS") for one in own.values())
            return not is_busy and [own.get(self.name)]

        return wait_for(f"stack {self.name}", rested, pause=2)[0]

    def resources(self, path=None, prefix="", *, is_scaling=False):
        """Every resource that exists, by address. A failed member of a group keeps its name."""
        path = path or _link(self.settle(), "self")
        listed = self.call("GET", f"{path}/resources")["resources"]
        found = {}
        for one in sorted(listed, key=lambda one: (one["creation_time"], one["resource_name"])):
            name, status = one["resource_name"], one["resource_status"]
            if status in ("INIT_COMPLETE", "DELETE_COMPLETE"):
                continue
            if is_scaling and not status.endswith("FAILED"):
                numbers = self._numbers.setdefault(prefix, {})
                name = str(numbers.setdefault(name, len(numbers)))
            found[prefix + name] = one
            if nested := _link(one, "nested"):
                scales = bool(_SCALING.search(one["resource_type"]))
                found |= self.resources(nested, f"{prefix}{name}/", is_scaling=scales)
        return found

    def disturb(self, case):
        for address in case.get("unhealthy", ()):
            self.call("PATCH", _link(self.resources()[address], "self"), {"mark_unhealthy": True})
        if address := case.get("signal"):
            before = self.resources()
            self.call("POST", f"{_link(before[address], 'self')}/signal")
            wait_for("a group to scale", lambda: len(self.resources()) != len(before))
        self._numbers.clear()

    def dry_run(self, request, before):
        """The fates that it gives to resources other than stacks and groups."""
        answer = self.heat.send("PUT", f"{self.path}/preview?show_nested=true", request)
        if not answer.ok:
            return REFUSED
        holders = {one["resource_type"] for one in before.values() if _link(one, "nested")}
        return [
            fate
            for state, fate in _DRY_FATES.items()
            for one in answer.json()["resource_changes"][state]
            if not (one["resource_type"] in holders or _HOLDER.search(one["resource_type"]))
        ]


def _link(resource, relation):
    links = (link["href"] for link in resource["links"] if link["rel"] == relation)
    return next((href[href.index("/stacks/") :] for href in links), None)


def fates(before, after):
    def differs(address, *keys):
        return any(before[address].get(key) != after[address].get(key) for key in keys)

    found = {}
    for address, resource in (before | after).items():
        if _link(resource, "nested"):
            continue
        if address not in before or address not in after:
            found[address] = "create" if address in after else "delete"
        elif differs(address, "creation_time", "physical_resource_id"):
            found[address] = "replace"
        elif differs(address, "updated_time"):
            found[address] = "update"
    return found


def ask_heatc(stack, template, environments):
    words = ["diff", template, *(f"--environment={one}" for one in environments)]
    said = subprocess.run(
        [sys.executable, "-m", "heatc", *words, "--stack", stack.name, "--format", "json"],
        capture_output=True,
        text=True,
        env=stack.project.environment(),
    )
    if not said.stdout:
        raise CloudError(f"heatc gave no preview: {said.stderr.strip()}")
    return json.loads(said.stdout)


def run_trial(stack, case, folder):
    try:
        stack.create(stack.heat.request(*lay_out(case, 0, folder), {}))
        for number in range(1, len(case["versions"]) - 1):
            if stack.update(stack.heat.request(*lay_out(case, number, folder), {})) is None:
                raise CloudError("Heat refused an earlier update")
        stack.disturb(case)
        before = stack.resources()
        inputs = lay_out(case, -1, folder)
        preview = ask_heatc(stack, *inputs)
        request = stack.heat.request(*inputs, {})
        dry_run = stack.dry_run(request, before)
        if (end := stack.update(request)) is None:
            done = REFUSED
        elif end["stack_status"] != "UPDATE_COMPLETE":
            raise CloudError(f"the update failed: {end['stack_status_reason']}")
        else:
            done = fates(before, stack.resources())
        return Result(preview, dry_run, done)
    finally:
        stack.delete()
