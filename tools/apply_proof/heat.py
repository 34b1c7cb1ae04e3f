"""A stack that Heat makes."""

import json
import subprocess

from .cases import STACK
from .cloud import wait_for

GATHER = """
import json, sys
from heatclient.common import template_utils
files, template = template_utils.get_template_contents(sys.argv[1])
more, environment = template_utils.process_multiple_environments_and_files(sys.argv[2:])
request = {"template": template, "environment": environment, "files": files | more}
print(json.dumps(request, default=bytes.decode))
"""


class Heat:
    def __init__(self, project, pause=1.0, name=STACK):
        self.name = name
        self.project = project
        self.pause = pause
        self.path = None

    def send(self, method, path, body=None):
        return self.project.login.send(method, "orchestration", path, body)

    def request(self, template, environments, parameters):
        """The body of a create or an update, with the files gathered by Heat's own client."""
        command = [self.project.cloud.python, "-c", GATHER, template, *environments]
        gathered = subprocess.run(command, capture_output=True, text=True, check=True)
        return json.loads(gathered.stdout) | {"parameters": parameters, "timeout_mins": 15}

    def show(self, outputs=False):
        reply = self.send("GET", f"{self.path}?resolve_outputs={outputs}")
        return (
            {"stack_status": "DELETE_COMPLETE"}
            if reply.status_code == 404
            else reply.json()["stack"]
        )

    def settle(self, before):
        """The stack, once it has left the state `before` and come to rest."""

        def rested():
            stack = self.show()
            return stack != before and not stack["stack_status"].endswith("PROGRESS") and stack

        return wait_for("Heat", rested, self.pause)

    def apply(self, template, environments, parameters):
        return self.submit(self.request(template, environments, parameters))

    def submit(self, request):
        before = self.path and self.show()
        if self.path:
            reply = self.send("PUT", self.path, request)
        else:
            reply = self.send("POST", "/stacks", request | {"stack_name": self.name})
        if not reply.ok:
            return {"ok": False, "reason": reply.json()["error"].get("message") or reply.text}
        self.path = self.path or f"/stacks/{self.name}/{reply.json()['stack']['id']}"
        stack = self.settle(before)
        if not stack["stack_status"].endswith("COMPLETE"):
            return {"ok": False, "reason": stack["stack_status_reason"]}
        outputs = self.show(outputs=True).get("outputs", [])
        return {
            "ok": True,
            "outputs": {each["output_key"]: each["output_value"] for each in outputs},
            "output_errors": {
                each["output_key"]: each["output_error"]
                for each in outputs
                if each.get("output_error")
            },
        }

    def notice_loss(self, resource):
        """Heat does not look for what was deleted behind its back. It must be told."""
        path = f"{self.path}/resources/{resource}"
        self.project.login.call("PATCH", "orchestration", path, {"mark_unhealthy": True})

    def destroy(self):
        if not self.path:
            return {"ok": True}
        stack = self.show()
        self.send("DELETE", self.path)
        # A failed stack's other resources may still be finishing, which changes it too.
        while stack["stack_status"] != "DELETE_COMPLETE":
            if (stack := self.settle(stack))["stack_status"] == "DELETE_FAILED":
                break
        self.path = None
        done = stack["stack_status"] == "DELETE_COMPLETE"
        return {"ok": done, "reason": stack.get("stack_status_reason")}
