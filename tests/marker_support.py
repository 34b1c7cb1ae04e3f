"""Stacks whose faults are marked, as `# error: code`, on the lines that cause them."""

import re
from pathlib import Path

from heatc.pipeline import Compiler, Request, Settings

_MARKER = re.compile(r"# (error|warning): ([a-z0-9-]+)")


def marked_in(folder):
    return sorted(
        (file.name, number, severity, code)
        for file in folder.iterdir()
        for number, line in enumerate(file.read_text().splitlines(), 1)
        for severity, code in _MARKER.findall(line)
    )


def found_in(folder):
    """What heatc finds in `main.yaml`, with `env.yaml` if there is one. Marked rules are on."""
    switches = {code: True for _, _, _, code in marked_in(folder)}
    environments = tuple(map(str, folder.glob("env.yaml")))
    request = Request(template=str(folder / "main.yaml"), environments=environments)
    analysis = Compiler(Settings(root=str(folder), switches=switches)).analyse(request)
    return sorted(
        (Path(one.file).name, one.line, one.severity, str(one.code)) for one in analysis.diagnostics
    )
