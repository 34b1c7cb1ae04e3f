"""Takes a case through its steps, and keeps what the services said after each."""

import contextlib
import json
import tempfile
from pathlib import Path

from . import inventory
from .fixtures import Fixtures
from .heat import Heat
from .judging import leftovers
from .project import Project

RECORDS = Path(__file__).resolve().parents[2] / ".apply-test"


class History:
    """One case in one project. `record` is plain data, as the services gave it."""

    def __init__(self, case, fixtures, folder):
        self.case, self.fixtures, self.folder = case, fixtures, folder
        project = self.project = fixtures.project
        for name in case.fixtures():
            fixtures[name]
        names = {project.id: "project", project.user_id: "user", project.name: "project name"}
        self.record = {"names": project.cloud.names | names, "stages": []}
        self.note("before", {"ok": True})

    def inputs(self, step):
        return self.case.lay_out(step, self.folder, self.fixtures)

    def note(self, name, result):
        resources = inventory.nothing() if self.case.is_local else inventory.read(self.project)
        stage = {"name": name, **result, "resources": resources}
        self.record["stages"].append(stage)
        return stage

    def has_left_no_trace(self):
        last = self.record["stages"][-1]
        return last["name"] == "destroy" and last["ok"] and not leftovers(self.record)

    def lose(self, step):
        """Delete what the step says that someone deleted."""
        kind, name = step.lose["kind"], step.lose["name"]
        [lost] = [each for each in inventory.listing(self.project, kind) if each["name"] == name]
        inventory.delete(self.project, kind, lost)


@contextlib.contextmanager
def history_of(cloud, case):
    """A project that a case leaves as it found it serves the next one with the same fixtures."""
    spare = cloud.spare_projects[case.role, *case.fixtures()]
    try:
        fixtures = spare.pop()
    except IndexError:
        fixtures = Fixtures(Project(cloud, case.role))
    is_spare = False
    try:
        with tempfile.TemporaryDirectory() as folder:
            history = History(case, fixtures, Path(folder))
            yield history
        # Nova's stand-in driver never again attaches a port whose server was deleted.
        is_spare = history.has_left_no_trace() and "port" not in case.fixtures()
    finally:
        if is_spare:
            spare.append(fixtures)
        else:
            fixtures.project.remove()


def remove_spare_projects(cloud):
    for spare in cloud.spare_projects.values():
        while spare:
            spare.pop().project.remove()


def saved(side, case):
    return RECORDS / side / f"{case.name.replace('/', '--')}.{case.digest()}.json"


def load(side, case):
    file = saved(side, case)
    return json.loads(file.read_text()) if file.exists() else None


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
                    result = heat.apply(*history.inputs(step))
                    # Keystone refuses Heat a trust now and then, which says nothing of the case.
                    if "create_trust" in result.get("reason", ""):
                        result = heat.apply(*history.inputs(step))
                    if not history.note(step.name, result)["ok"]:
                        break
            finally:
                destroyed = heat.destroy()
            history.note("destroy", destroyed)
            save("heat", case, history.record)
    return load("heat", case)
