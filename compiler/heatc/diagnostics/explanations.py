"""Why each code is reported, with a failing example and its fix, from `explanations.yaml`."""

from __future__ import annotations

import difflib
import shlex
from collections.abc import Mapping
from pathlib import Path

import attrs
import yaml

from heatc.diagnostics.codes import OFF_BY_DEFAULT, Code


@attrs.frozen
class Example:
    """Files by name, and the arguments of `heatc check`."""

    files: Mapping[str, str]
    arguments: tuple[str, ...]

    @property
    def command(self) -> str:
        return shlex.join(["heatc", "check", *self.arguments])


@attrs.frozen
class Explanation:
    code: Code
    summary: str
    why: str
    failing: Example
    fixed: Example

    @property
    def note(self) -> str:
        if self.code not in OFF_BY_DEFAULT:
            return ""
        return f'It is off by default; `{self.code} = "warning"` under `[severity]` turns it on.'

    def fix(self) -> str:
        """What changes, as a diff."""
        lines = []
        for name in {**self.failing.files, **self.fixed.files}:
            old, new = (one.files.get(name, "").splitlines() for one in (self.failing, self.fixed))
            changes = list(difflib.unified_diff(old, new, n=1, lineterm=""))[3:]
            if changes:
                lines += [f"# {name}", *(" ..." if one[0] == "@" else one for one in changes)]
        if self.failing.command != self.fixed.command:
            lines += [f"-{self.failing.command}", f"+{self.fixed.command}"]
        return "".join(f"{line}\n" for line in lines)


def explanations() -> dict[Code, Explanation]:
    """In the order of `Code`."""
    text = Path(__file__).with_name("explanations.yaml").read_text("utf-8")
    entries = yaml.load(text, yaml.CSafeLoader)
    found = {}
    for code in Code:
        entry = entries[code]
        files, command = entry["files"], entry.get("check", "main.yaml")
        fixed = {**files, **entry.get("add", {})}
        for old, new in entry.get("replace", {}).items():
            fixed = {name: content.replace(old, new) for name, content in fixed.items()}
        found[code] = Explanation(
            code,
            entry["summary"],
            entry["why"],
            Example(files, tuple(shlex.split(command))),
            Example(fixed, tuple(shlex.split(entry.get("then", command)))),
        )
    return found
