"""examples/executor.mjs against the vectors, and against `heatc run` on compiled plans."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from case_files import load_cases
from places import CASES
from scoring.overruled import OVERRULED

ROOT = Path(__file__).resolve().parents[2]
NODE = shutil.which("node")
NAME_LISTS = ("failed", "output_errors", "not_started", "skipped")
VECTORS = {
    f"{file.stem}: {vector['name']}": vector
    for file in sorted((ROOT / "conformance" / "vectors").glob("*.json"))
    for vector in json.loads(file.read_text(encoding="utf-8"))
}

pytestmark = pytest.mark.skipif(NODE is None, reason="node is not installed")


def node(*arguments, stdin=""):
    return subprocess.run(
        [NODE, *arguments], input=stdin, capture_output=True, encoding="utf-8", check=False
    )


def execute_all(jobs):
    """The outcome of each job, from one process."""
    process = node(Path(__file__).with_name("run_many.mjs"), stdin=json.dumps(jobs))
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def exact(result):
    """Resources and outputs as text, in which 1 is not 1.0 and the order of inner keys counts."""
    return {
        part: {name: json.dumps(value) for name, value in result[part].items()}
        for part in ("resources", "outputs")
    }


def comparable(result):
    return exact(result) | {key: sorted(result[key]) for key in NAME_LISTS}


@pytest.fixture(scope="module")
def outcomes():
    return dict(zip(VECTORS, execute_all(list(VECTORS.values())), strict=True))


@pytest.mark.parametrize("name", VECTORS)
def test_vector(name, outcomes):
    vector, outcome = VECTORS[name], outcomes[name]
    shown = json.dumps([outcome.get("masked"), outcome["messages"]], ensure_ascii=False)
    assert [secret for secret in vector.get("secrets", []) if secret in shown] == []
    if "refused" in vector["expected"] or "yaql" in vector["plan"]["operations"]:
        assert "refused" in outcome
        return
    assert "refused" not in outcome, outcome["messages"]
    assert comparable(outcome["result"]) == comparable(vector["expected"])
    for first, second in vector.get("order", []):
        assert outcome["order"].index(first) < outcome["order"].index(second)
    if "masked" in vector:
        assert exact(outcome["masked"]) == exact(vector["masked"])


@pytest.mark.parametrize(("value", "holds"), [("a-b.c", True), ("a,b", False)])
def test_a_hyphen_after_a_class_escape_is_no_range(value, holds):
    schema = {"type": "string", "constraints": [{"pattern": r"[\w-.]+"}]}
    checked = {"$op": "conform", "args": [value, schema, "aws"], "type": "string"}
    empty = VECTORS["steps: nothing to do"]
    plan = empty["plan"] | {"operations": ["conform"], "outputs": {"x": {"value": checked}}}
    [outcome] = execute_all([empty | {"plan": plan}])
    assert ("x" in outcome["result"]["outputs"]) == holds


@pytest.fixture
def command(write, heatc):
    """Runs the executor's command on a plan with one secret input, given or not."""
    write(
        "main.yaml",
        """
        heat_template_version: 2018-08-31
        parameters:
          password: {type: string, hidden: true}
        resources:
          net: {type: OS::Neutron::Net}
        outputs:
          id: {value: {get_resource: net}}
          password: {value: {get_param: password}}
        """,
    )
    assert heatc("compile", "main.yaml", "-o", "plan.json").status == 0
    write("inputs.json", '{"password": "hunter2"}')

    def command(cloud, *arguments):
        write("cloud.json", cloud)
        return node(ROOT / "examples" / "executor.mjs", "plan.json", "cloud.json", *arguments)

    return command


@pytest.mark.parametrize(("flags", "shown"), [([], "******"), (["--show-secrets"], "hunter2")])
def test_the_command_prints_the_result(command, flags, shown):
    process = command('{"net": {"ref": "n-1"}}', "inputs.json", *flags)
    assert process.returncode == 0
    assert json.loads(process.stdout)["outputs"] == {"id": "n-1", "password": shown}


def test_the_command_reports_a_failed_step(command):
    process = command('{"net": {"error": "over quota"}}', "inputs.json")
    assert process.returncode == 1
    assert json.loads(process.stdout)["failed"] == ["net"]


@pytest.mark.parametrize(
    ("cloud", "reason"),
    [("{}", "the input password has no value"), ("{", "cloud.json: expected JSON")],
)
def test_the_command_refuses(command, cloud, reason):
    process = command(cloud)
    assert (process.returncode, process.stdout, process.stderr) == (2, "", f"refused: {reason}\n")


def recorded_cases(folder):
    return [case for case in load_cases(folder) if "cloud" in case["heat"].get("run", {})]


def flags(flag, values):
    return [word for value in values for word in (flag, value)]


def assignments(parameters):
    return flags("-P", [f"{name}={value}" for name, value in parameters.items()])


@pytest.mark.parametrize("left_open", [False, True], ids=["as compiled", "left open"])
@pytest.mark.parametrize(
    "collection",
    [
        "cases",
        "heat-templates",
        "magnum",
        "openshift-on-openstack",
        "tripleo",
    ],
)
def test_agrees_with_heatc(collection, left_open, request, heatc, tmp_path, monkeypatch):
    folder = CASES if collection == "cases" else request.getfixturevalue("corpus") / collection
    plan_file, cloud_file = tmp_path / "plan.json", tmp_path / "cloud.json"
    jobs, expected = [], {}
    for case in recorded_cases(folder):
        parameters, cloud = case["parameters"], case["heat"]["run"]["cloud"]
        if left_open and not parameters:
            continue  # The plan would be the same as the other.
        monkeypatch.chdir(case["folder"])
        compiled = heatc(
            *("compile", case["template"], "--target", "heat", "--embed-secrets", "-o", plan_file),
            *flags("-e", case["environments"]),
            *(flags("--input", parameters) if left_open else assignments(parameters)),
        )
        if compiled.status != 0:
            verdict = OVERRULED.get(case["name"], case)["verdict"]
            assert verdict not in ("accept", "warn"), f"{case['name']}: {compiled.err}"
            continue
        plan = json.loads(plan_file.read_bytes())
        if "yaql" in plan["operations"]:
            continue
        inputs = parameters if left_open else {}
        cloud_file.write_text(json.dumps(cloud))
        reference = heatc(
            *("run", plan_file, "--replay", cloud_file, "--show-secrets", "--format", "json"),
            *assignments(inputs),
        )
        assert reference.out, f"{case['name']}: {reference.err}"
        jobs.append({"plan": plan, "cloud": cloud, "inputs": inputs})
        expected[case["name"]] = comparable(json.loads(reference.out))

    print(f"{len(jobs)} plans compared")
    assert jobs
    for name, outcome in zip(expected, execute_all(jobs), strict=True):
        assert "refused" not in outcome, f"{name}: {outcome['messages']}"
        assert comparable(outcome["result"]) == expected[name], name
