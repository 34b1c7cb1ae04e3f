"""Checking and running AWS templates in this process."""

import json
import re
from pathlib import Path

from heatc.pipeline import Compiler, Request, Settings
from heatc.plan.execution import Execution
from heatc.plan.executor import drive
from heatc.plan.reader import read_plan
from heatc.plan.simulation import SimulatingDriver

_MARKER = re.compile(r"\b(error|warning): ([a-z-]+)")


def analyse(path, root=None, **request):
    compiler = Compiler(Settings(root=str(root or Path(path).parent)))
    return compiler, compiler.analyse(Request(template=str(path), **{"target": "aws", **request}))


def found_in(path, **request):
    """Each diagnostic as its line, severity and code."""
    return [(one.line, one.severity, one.code) for one in analyse(path, **request)[1].diagnostics]


def assert_marked(path, **request):
    """The diagnostics are exactly those that comments such as `# error: cycle` give."""
    expected = [
        (file.name, number, *marker)
        for file in Path(path).parent.glob("*.yaml")
        for number, line in enumerate(file.read_text().splitlines(), 1)
        for marker in _MARKER.findall(line.partition(" # ")[2])
    ]
    diagnostics = analyse(path, **request)[1].diagnostics
    found = [(Path(one.file).name, one.line, one.severity, str(one.code)) for one in diagnostics]
    assert sorted(found) == sorted(expected), "\n".join(
        f"{one.line}: {one.severity} {one.code}: {one.message}" for one in diagnostics
    )
    return diagnostics


def plan_of(compiler, analysis):
    errors = [one.message for one in analysis.for_a_plan().diagnostics if one.severity == "error"]
    assert errors == []
    return json.loads(json.dumps(compiler.plan(analysis)))


def execute(document, inputs=None):
    plan = read_plan(document)
    driver = SimulatingDriver(plan)
    execution = Execution(plan, inputs or {}, driver.look_up, made_up=True)
    drive(execution, driver, 1)
    return execution.result(show_secrets=True)


def simulate(path, given=None, **request):
    """The result of a run that succeeds. `given` are its inputs."""
    result = execute(plan_of(*analyse(path, **request)), given)
    assert result.ok, (result.failed, result.output_errors)
    return result
