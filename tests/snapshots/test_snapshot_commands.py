"""`--snapshot`, `--stack` and their keys in heatc.toml, for check, compile and diff."""

import json
import subprocess
import sys

import attrs
import pytest
from snapshot_support import seeded, stack, with_room

from heatc.catalog.snapshot import dumps
from snapshot_cases import SEED

DISK = stack("resources: {disk: {type: OS::Cinder::Volume, properties: {size: %d}}}")


@pytest.fixture
def project(write):
    write("roomy.json", dumps(seeded(type_schemas=None)))
    write("tight.json", dumps(attrs.evolve(with_room("volume", gigabytes=2), type_schemas=None)))
    return write("main.yaml", DISK % 3).parent


def commit():
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "First"]):
        subprocess.run(["git", *identity, *command], check=True)


def test_compile_writes_no_plan_that_the_cloud_would_refuse(project, heatc):
    refused = heatc("compile", "main.yaml", "--snapshot", "tight.json", "-o", "plan.json")
    assert refused.status == 1
    assert "quota-exceeded" in refused.err
    assert not (project / "plan.json").exists()


def test_a_snapshot_leaves_no_trace_in_a_plan(project, heatc):
    plan = heatc("compile", "main.yaml", "--snapshot", "roomy.json")
    assert plan.status == 0
    assert json.loads(plan.out) == json.loads(heatc("compile", "main.yaml").out)


def test_a_variant_goes_over_its_stack_and_a_flag_over_both(project, heatc, write, monkeypatch):
    write(
        "heatc.toml",
        """
        snapshot = "tight.json"
        [stacks.plain]
        template = "main.yaml"
        [stacks.own]
        template = "main.yaml"
        snapshot = "roomy.json"
        variants = { default = {}, small = { snapshot = "tight.json" } }
        """,
    )
    # The paths are relative to the configuration.
    monkeypatch.chdir(write("inner/empty", "").parent)
    statuses = [heatc("check", name).status for name in ("plain", "own:default", "own:small")]
    assert statuses == [1, 0, 1]
    assert heatc("check", "own:small", "--snapshot", "../roomy.json").status == 0
    assert heatc("check", "../main.yaml").status == 1
    assert heatc("compile", "own:small").status == 1


def test_a_stack_is_named_by_a_flag_or_in_the_configuration(project, heatc, write):
    write("seed.yaml", SEED.read_text())
    new = heatc("check", "seed.yaml", "--snapshot", "tight.json")
    assert new.status == 1
    assert "name it with `--stack`" in new.out + new.err
    assert heatc("check", "seed.yaml", "--snapshot", "tight.json", "--stack", "seed").status == 0
    settings = 'template = "seed.yaml"\nsnapshot = "tight.json"\nstack_name = "seed"'
    write("heatc.toml", f"[stacks.base]\n{settings}")
    assert heatc("check", "base").status == 0
    assert heatc("compile", "base").status == 0
    assert heatc("check", "base", "--stack", "another").status == 1


@pytest.mark.parametrize("way", [["main.yaml"], []])
def test_diff_checks_the_new_side_only(way, project, heatc, write):
    write("main.yaml", DISK.replace("size:", "volume_type: gone, size:") % 3)
    commit()
    arguments = ("diff", *way, "--base", "HEAD", "--snapshot", "tight.json")
    write("main.yaml", DISK.replace("size:", "volume_type: absent, size:") % 3)
    refused = heatc(*arguments)
    assert refused.status != 0
    assert "no volume type `absent`" in refused.out + refused.err
    # No stack is named, so anything in use may be its own.
    write("main.yaml", DISK % 3)
    assert heatc(*arguments).status == 0


@pytest.mark.parametrize(("size", "is_refused"), [(4, False), (5, True)])
def test_diff_counts_the_growth_of_a_named_stack(size, is_refused, project, heatc, write):
    write("main.yaml", SEED.read_text())
    settings = 'template = "main.yaml"\nsnapshot = "tight.json"\nstack_name = "seed"'
    write("heatc.toml", f"[stacks.base]\n{settings}")
    commit()
    write("main.yaml", SEED.read_text().replace("size: 2", f"size: {size}"))
    result = heatc("diff", "base", "--base", "HEAD")
    assert (result.status != 0, "quota-exceeded" in result.err) == (is_refused, is_refused)


@pytest.mark.parametrize("command", ["check", "compile"])
@pytest.mark.parametrize("file", ["absent.json", "main.yaml", "."])
def test_a_file_that_is_no_snapshot_is_refused(command, file, project, heatc):
    result = heatc(command, "main.yaml", "--snapshot", file)
    assert result.status == 2
    assert f"`{file}`" in result.err.splitlines()[0]


@pytest.mark.parametrize("command", [["check"], ["compile"], ["diff", "--base", "HEAD"]])
def test_nothing_is_written_over_the_snapshot(command, project, heatc):
    commit()
    before = (project / "roomy.json").read_text()
    assert heatc(*command, "main.yaml", "--snapshot", "roomy.json", "-o", "roomy.json").status == 2
    assert (project / "roomy.json").read_text() == before


def test_a_snapshot_needs_no_extra(project):
    program = (
        "import sys; sys.modules['openstack'] = sys.modules['keystoneauth1'] = None\n"
        "from heatc.cli.main import run\n"
        "sys.exit(run(['check', 'main.yaml', '--snapshot', 'tight.json']))"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 1
    assert "quota-exceeded" in result.stdout + result.stderr
