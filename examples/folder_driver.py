"""A driver whose cloud is a folder, with one file for each resource."""

import json
from pathlib import Path
from urllib.parse import quote

import heatc


class FolderDriver(heatc.SimulatingDriver):
    """Asked for the same address again, it finds what it made, as a client token would let it."""

    def __init__(self, plan: heatc.Plan, folder: Path) -> None:
        super().__init__(plan)
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def create(self, task: heatc.Task) -> heatc.Answer:
        path = self.folder / f"{quote(task.address, safe='')}.json"
        if task.kind == "resource" and not path.exists():
            self.make(task, path)
        return super().create(task)

    def make(self, task: heatc.Task, path: Path) -> None:
        # The properties may hold secrets.
        scratch = path.with_suffix(".tmp")
        scratch.touch(mode=0o600)
        scratch.write_text(json.dumps({"type": task.type, "properties": task.properties}))
        scratch.replace(path)
