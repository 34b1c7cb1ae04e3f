"""The public names, which are promised for ever, and what they do."""

import inspect
import os
import pickle
import re
import stat
import subprocess
import sys

import attrs
import pytest
from plan_support import PROJECT, TEMPLATES, site

import heatc

PAGE = (PROJECT / "docs/api.md").read_text()
STACK = (
    "template, *, environments=(), parameters=None, inputs=(), require_parameters=None, "
    "target=None, region=None, account=None, config=None, root=None"
)
SIGNATURES = {
    "check": f"({STACK})",
    "compile": f"({STACK}, embed_secrets=False)",
    "load_plan": "(path)",
    "diff": "(old, new, *, inputs=None)",
    "execute": "(plan, driver, *, inputs=None, workers=8, show_secrets=False)",
    "Plan.from_json": "(text)",
    "Plan.to_json": "(self)",
    "Plan.save": "(self, path)",
    "Execution": "(plan, *, inputs=None, look_up=None)",
    "Execution.ready": "(self)",
    "Execution.finish": "(self, address, answer)",
    "Execution.fail": "(self, address, reason)",
    "Execution.result": "(self, *, show_secrets=False)",
    "Deployment": "(plan, connection, *, name, state, inputs=None)",
    "Deployment.carry_out": "(self, task)",
    "Deployment.conclude": "(self, *, show_secrets=False)",
    "Driver.create": "(self, task)",
    "Driver.look_up": "(self, kind, key)",
    "SimulatingDriver": "(plan)",
    "ReplayDriver": "(cloud)",
}
DRIVER = "create look_up makes_up_answers"
MEMBERS = {
    "Answer": "ref attributes",
    "Change": "address type action outcomes differences chain disruptions",
    "Deployment": "preview ready carry_out conclude close",
    "Diagnostic": "code severity message help file line column end_line end_column related rule",
    "Difference": "path old new effect certain causes lines",
    "Disruption": "kind path reason certain loses_data",
    "Driver": DRIVER,
    "Execution": "ready finish fail result",
    "Plan": "from_json to_json save",
    "Preview": "changes refusals assumptions incomplete refused",
    "Refusal": "address reason certain",
    "Related": "message file line column",
    "ReplayDriver": DRIVER,
    "RunResult": "resources outputs failed output_errors not_started skipped ok",
    "SimulatingDriver": DRIVER,
    "Task": "address kind type properties metadata policies external_id wanted",
}
VOLUME = """
    heat_template_version: wallaby
    parameters:
      size: {type: number, default: 1}
      key: {type: string, hidden: true, default: ""}
    resources:
      disk:
        type: OS::Cinder::Volume
        properties: {name: data, size: {get_param: size}, description: {get_param: key}}
    outputs:
      name: {value: {get_attr: [disk, status]}}
      stack: {value: {get_param: OS::stack_name}}
"""


def test_the_public_names():
    functions = ["check", "compile", "diff", "execute", "load_plan"]
    errors = ["CompileError", "DeployError", "PlanError"]
    assert heatc.__all__ == [*sorted([*MEMBERS, *errors]), *functions]
    assert dir(heatc) == heatc.__all__ == sys.modules[heatc.check.__module__].__all__
    assert not [name for name in heatc.__all__ if not re.search(rf"`{name}\b", PAGE)]
    assert not hasattr(heatc, "Compiler")


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures(name):
    owner, _, member = name.partition(".")
    found = getattr(heatc, owner)
    parameters = inspect.signature(getattr(found, member) if member else found).parameters
    bare = [one.replace(annotation=one.empty) for one in parameters.values()]
    assert str(inspect.Signature(bare)) == SIGNATURES[name]


@pytest.mark.parametrize("name", MEMBERS)
def test_members(name):
    public = {one for one in dir(getattr(heatc, name)) if not one.startswith("_")}
    assert public == set(MEMBERS[name].split())


def test_importing_heatc_imports_nothing_else():
    code = "import sys; had = set(sys.modules); import heatc; print(*set(sys.modules) - had)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["heatc"]


def test_the_example_in_the_manual(write, capsys):
    write("main.yaml", VOLUME)
    names = {"__name__": "example"}
    exec(re.search("```python\n(.*?)```", PAGE, re.DOTALL)[1], names)
    assert capsys.readouterr().out == "{'name': None, 'stack': 'demo'}\n"
    assert [task.properties["size"] for task in names["driver"].made.values()] == [2]


def test_check_gives_diagnostics_and_compile_raises_them(write):
    write("main.yaml", VOLUME.replace("name: data", "nmae: data"))
    [found] = heatc.check("main.yaml", parameters={"key": "hunter2"})
    assert attrs.astuple(found)[:2] == ("unknown-property", "error")
    assert found.help == "did you mean `name`?"
    assert str(found).startswith("main.yaml:8:18: error[unknown-property]: ")
    with pytest.raises(heatc.CompileError) as raised:
        heatc.compile("main.yaml")
    assert raised.value.diagnostics == [found]
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(found)


def test_what_a_check_leaves_open_may_stop_a_plan(write):
    write(
        "main.yaml",
        """
        heat_template_version: wallaby
        parameters: {kind: {type: string}}
        resources:
          group:
            type: OS::Heat::ResourceGroup
            properties: {resource_def: {type: {get_param: kind}}}
        """,
    )
    assert {found.severity for found in heatc.check("main.yaml")} == {"warning"}
    with pytest.raises(heatc.CompileError, match="not known until run time"):
        heatc.compile("main.yaml")


def test_mistakes_of_the_caller(write):
    path = write("main.yaml", VOLUME)
    with pytest.raises(FileNotFoundError):
        heatc.check("other.yaml")
    with pytest.raises(TypeError, match="list"):
        heatc.check(path, environments="env.yaml")
    with pytest.raises(TypeError):
        heatc.check(path, parameters={"size": object()})
    with pytest.raises(ValueError, match="target"):
        heatc.check(path, target="azure")
    with pytest.raises(ValueError, match=r"heatc\.toml"):
        heatc.check(path, config=write("heatc.toml", "nonsense = 1"))
    with pytest.raises(TypeError, match="load_plan"):
        heatc.Plan()
    with pytest.raises(heatc.PlanError, match="not a plan"):
        heatc.load_plan(write("plan.json", b"\x81"))


def test_root_bounds_what_templates_read(write):
    write("note.txt", "text")
    output = "outputs: {o: {value: {get_file: ../note.txt}}}"
    path = write("inner/main.yaml", f"heat_template_version: wallaby\n{output}")
    assert heatc.check(path) == []
    assert [found.severity for found in heatc.check(path, root="inner")] == ["error"]


def test_a_configuration_counts_only_if_it_is_named(write):
    path = write("main.yaml", VOLUME)
    write("heatc.toml", "[limits]\nfile_size = 10")
    assert heatc.check(path) == []
    assert [found.code for found in heatc.check(path, config="heatc.toml")] == ["limit-exceeded"]


def test_a_plan_is_what_the_command_writes(heatc):
    _, out, _ = heatc("compile", TEMPLATES / "site.yaml", "--input", "size", "--input", "backup")
    assert pickle.loads(pickle.dumps(site())).to_json() == out


def test_a_plan_with_secrets_is_saved_for_its_owner_alone(write):
    write("main.yaml", VOLUME)
    write("env.yaml", "parameters: {key: hunter2}")
    target = write("plan.json", "readable by all")
    assert "hunter2" not in heatc.compile("main.yaml", environments=["env.yaml"]).to_json()
    heatc.compile("main.yaml", environments=["env.yaml"], embed_secrets=True).save(target)
    assert "hunter2" in heatc.load_plan(target).to_json()
    assert stat.S_IMODE(os.stat(target).st_mode) == 0o600


def test_a_full_disk_leaves_the_saved_plan(write, tmp_path):
    resource = pytest.importorskip("resource")
    plan, target = heatc.compile(write("main.yaml", VOLUME)), tmp_path / "plan.json"
    target.write_text("old")
    before, usual = set(tmp_path.iterdir()), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        with pytest.raises(OSError) as raised:
            plan.save(target)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert target.read_text() == "old"
    assert raised.value.filename == str(target)
    assert set(tmp_path.iterdir()) == before


def test_diff(write):
    path = write("main.yaml", VOLUME)
    old, new = heatc.compile(path), heatc.compile(path, inputs=["size"])
    [change] = heatc.diff(old, new, inputs={"size": 2}).changes
    assert (change.address, change.action) == ("disk", "update")
    assert [(one.old, one.new) for one in change.differences] == [(1, 2)]
