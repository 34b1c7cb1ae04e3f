"""The work of `ask-cloud`, which runs this with the cloud's own Python."""

import json
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import openstack
from heatclient.common import template_utils

from case_files import Case, load_cases

LONGEST_REASON = 300
TIMEOUT_MINUTES = 4


def settled(heat: Any, url: str) -> Any:
    """The stack once nothing is in progress, or None once it is gone."""
    while (reply := heat.get(url)).status_code != 404:
        stack = reply.json()["stack"]
        if not stack["stack_status"].endswith("IN_PROGRESS"):
            return stack
        time.sleep(0.5)
    return None


def request_for(case: Case) -> dict[str, Any]:
    files, template = template_utils.get_template_contents(str(case["folder"] / case["template"]))
    more_files, environment = template_utils.process_multiple_environments_and_files(
        [str(case["folder"] / file) for file in case["environments"]]
    )
    return {
        "stack_name": f"case-{uuid.uuid4().hex[:8]}",
        "template": template,
        "environment": environment,
        "timeout_mins": TIMEOUT_MINUTES,
        "parameters": case["parameters"],
        "files": {
            name: text.decode() if isinstance(text, bytes) else text
            for name, text in (files | more_files).items()
        },
    }


def ask(case: Case) -> dict[str, Any]:
    heat = openstack.connect(case.get("cloud", "demo")).orchestration
    request, started = request_for(case), time.monotonic()
    reply = heat.post("/stacks", json=request)
    if reply.status_code >= 400:
        return {"status": "REFUSED", "reason": reply.json()["error"]["message"][:LONGEST_REASON]}
    url = f"/stacks/{request['stack_name']}/{reply.json()['stack']['id']}"
    stack = settled(heat, url)
    answer = {
        "status": stack["stack_status"],
        "reason": stack["stack_status_reason"][:LONGEST_REASON],
        "seconds": round(time.monotonic() - started, 1),
        "outputs": {one["output_key"]: one["output_value"] for one in stack.get("outputs", ())},
    }
    heat.delete(url)
    time.sleep(1)
    settled(heat, url)
    return answer


def show(case: Case) -> None:
    # One write, so that the lines of two threads cannot mix.
    print(json.dumps({"name": case["name"], **ask(case)}) + "\n", end="", flush=True)


def main() -> None:
    cases = [case for path in sys.argv[1:] for case in load_cases(path)]
    # Cases of the small project share its quotas, so they take turns.
    with ThreadPoolExecutor(1 if any("cloud" in case for case in cases) else 4) as pool:
        list(pool.map(show, cases))


if __name__ == "__main__":
    main()
