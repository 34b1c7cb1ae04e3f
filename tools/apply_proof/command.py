"""A stack that the `heatc` command makes."""

import json
import subprocess
import sys

from .cases import STACK
from .cloud import LONGEST_WAIT


class Heatc:
    def __init__(self, project, folder, proxy=None):
        self.project, self.folder, self.proxy = project, folder, proxy

    def run(self, arguments, faults):
        """The exit status and the two streams. The state file is the default one, in `folder`."""
        if self.proxy:
            self.proxy.start_run(faults)
        with subprocess.Popen(
            [sys.executable, "-m", "heatc", *map(str, arguments), "--name", STACK, "--yes"],
            cwd=self.folder,
            env=self.project.environment(self.proxy and self.proxy.auth_url),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            if self.proxy:
                self.proxy.kill = lambda: (process.kill(), process.wait())
            try:
                output, errors = process.communicate(timeout=LONGEST_WAIT)
            except subprocess.TimeoutExpired:
                process.kill()
                output, errors = "", "it did not end"
        result = {"ok": process.wait() == 0, "status": process.returncode}
        if not result["ok"]:
            result["reason"] = errors[-3000:] + output[-1500:]
        if self.proxy:
            result["writes"] = list(self.proxy.writes)
            result["faults"] = [(fault.value, call) for fault, call in self.proxy.faults]
        return result, output

    def apply(self, template, environments, parameters, faults=None):
        arguments = ["apply", template, "--format", "json", "--show-secrets"]
        arguments += [word for file in environments for word in ("-e", file)]
        arguments += [word for item in parameters.items() for word in ("-P", "=".join(item))]
        result, output = self.run(arguments, faults)
        if result["ok"]:
            report = json.loads(output)
            result |= {key: report[key] for key in ("outputs", "output_errors")}
        return result

    def destroy(self, faults=None):
        return self.run(["destroy"], faults)[0]
