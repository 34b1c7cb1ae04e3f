"""Takes a case through its steps, and keeps what the services said after each."""

import contextlib
import json
import tempfile
from pathlib import Path

from . import inventory
from .fixtures import Fixtures
from .heat import Heat
from .project import own_project

RECORDS = Path(__file__).resolve().parents[2] / ".apply-test"


class History:
    """One case in one project. `record` is plain data, as the services gave it."""

    def __init__(self, case, project, folder):
        self.case, self.project, self.folder = case, project, folder
        self.fixtures = Fixtures(project)
        for name in case.needs:
            self.fixtures[name]
        for step in case.steps:
            self.inputs(step)
        names = {project.id: "project", project.user_id: "user", project.name: "project name"}
        self.record = {"names": project.cloud.names | names, "stages": []}
        self.note("before", {"ok": True})

    def inputs(self, step):
        return self.case.lay_out(step, self.folder, self.fixtures)

    def note(self, name, result):
        stage = {"name": name, **result, "resources": inventory.read(self.project)}
        self.record["stages"].append(stage)
        return stage

    def lose(self, step):
        """Delete what the step says that someone deleted."""
        kind, name = step.lose["kind"], step.lose["name"]
        [lost] = [each for each in inventory.listing(self.project, kind) if each["name"] == name]
        inventory.delete(self.project, kind, lost)


@contextlib.contextmanager
def history_of(cloud, case):
    with own_project(cloud, case.role) as project, tempfile.TemporaryDirectory() as folder:
        yield History(case, project, Path(folder))


def saved(side, case):
    return RECORDS / side / f"{case.name.replace('/', '--')}.{case.digest()}.json"


def save(side, case, record):
    file = saved(side, case)
    file.parent.mkdir(parents=True, exist_ok=True)
    part = file.with_suffix(".part")
    part.write_text(json.dumps(record, indent=1))
    part.replace(file)


def heat_record(cloud, case):
    """What Heat does with the case. It is asked once for each version of a case."""
    if not saved("heat", case).exists():
        with history_of(cloud, case) as history:
            heat = Heat(history.project)
            try:
                for step in case.steps:
                    if step.lose:
                        history.lose(step)
                        heat.notice_loss(step.lose["resource"])
                    if not history.note(step.name, heat.apply(*history.inputs(step)))["ok"]:
                        break
            finally:
                destroyed = heat.destroy()
            history.note("destroy", destroyed)
        save("heat", case, history.record)
    return json.loads(saved("heat", case).read_text())
