"""Why each code is reported, with a failing example and its fix, from the YAML files here."""

from __future__ import annotations

import difflib
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from heatc import lean
from heatc.diagnostics.codes import OFF_BY_DEFAULT, Code


@lean.dataclass(frozen=True)
class Example:
    """Files by name, and the arguments of `heatc check`."""

    files: Mapping[str, str]
    arguments: tuple[str, ...]

    @property
    def command(self) -> str:
        return shlex.join(["heatc", "check", *self.arguments])


@lean.dataclass(frozen=True)
class Explanation:
    code: str
    summary: str
    why: str
    failing: Example
    fixed: Example
    is_off_by_default: bool

    @property
    def note(self) -> str:
        if not self.is_off_by_default:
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


def explanations() -> dict[str, Explanation]:
    """Those of `Code` in its order, and then those of the other files by name."""
    entries: dict[str, Any] = {}
    for path in sorted(Path(__file__).parent.glob("*.yaml")):
        entries |= yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
    found = {}
    for code in dict.fromkeys([*map(str, Code), *entries]):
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
            code in OFF_BY_DEFAULT or entry.get("off_by_default", False),
        )
    return found
