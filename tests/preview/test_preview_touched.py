"""`heatc diff --base` with no stack named, and with an old side that has errors."""

import json
import os
import shutil

import pytest
from preview_support import HOT, actions, change, commit, git

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")

SERVER = f"""{HOT}
parameters: {{image: {{type: string, default: one}}}}
resources:
  server:
    type: OS::Nova::Server
    properties: {{image: {{get_param: image}}, flavor: f, networks: [{{network: n}}]}}
"""
APP = f"""{HOT}
parameters: {{image: {{type: string, default: one}}}}
resources:
  inner: {{type: parts/server.yaml, properties: {{image: {{get_param: image}}}}}}
  disk: {{type: OS::Cinder::Volume, properties: {{size: 1}}}}
"""
NET = f"{HOT}resources: {{net: {{type: OS::Neutron::Net}}}}"


@pytest.fixture
def diff(write, heatc, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    for name, text in {"a": APP, "b": APP, "parts/server": SERVER, "net": NET}.items():
        write(f"{name}.yaml", text)
    git("init")
    commit()
    return lambda *arguments: heatc("diff", "--base", "HEAD", *arguments)


def changed(preview):
    return {address: one for address, one in actions(preview).items() if one != "none"}


def touched(diff, *arguments):
    stacks = json.loads(diff("--format", "json", *arguments).out)["stacks"]
    return {one["name"]: one["problem"] or changed(one) for one in stacks}


def test_nothing_is_touched(diff, write):
    write("README", "words")
    assert diff() == (0, "The change touches no stack.\n", "")


def test_a_nested_template_touches_each_stack_that_uses_it(diff, write, monkeypatch):
    write("parts/server.yaml", SERVER.replace("flavor: f", "flavor: g"))
    assert touched(diff) == {name: {"inner/server": "update"} for name in ("a.yaml", "b.yaml")}
    assert diff().out.count("restart: ") == 2 and "== b.yaml ==" in diff().out
    markdown = diff("--format", "markdown").out
    assert "- `a.yaml`: 1 to update" in markdown and "#### `b.yaml`" in markdown
    done = diff("--fail-on", "restart")
    assert done.status == 1 and "`b.yaml`: `--fail-on restart` is met" in done.err
    monkeypatch.chdir("parts")
    assert list(touched(diff)) == ["../a.yaml", "../b.yaml"]


def test_stacks_that_come_and_go(diff):
    os.rename("net.yaml", "other.yaml")
    assert touched(diff) == {"other.yaml": {"net": "create"}, "net.yaml": {"net": "delete"}}
    assert diff("--fail-on", "delete").status == 1


def test_a_paired_environment_that_comes_changes_and_goes(diff, write):
    write("a_env.yaml", "parameters: {image: two}")
    assert touched(diff) == {"a.yaml": {}}
    git("add", "a_env.yaml")
    assert touched(diff) == {"a.yaml": {"inner/server": "update"}}
    commit()
    write("a_env.yaml", "parameters: {image: three}")
    assert '"two" -> "three"' in diff().out
    os.remove("a_env.yaml")
    assert '"two" -> "one"' in diff().out and diff("--fail-on", "replace").status == 1


def test_configured_stacks(diff, write):
    stack = '[stacks.{}]\ntemplate = "a.yaml"\nparameters = {{image = "{}"}}\n'
    write("heatc.toml", stack.format("prod", "one") + stack.format("test", "one"))
    assert not any(touched(diff).values())
    commit()
    write("heatc.toml", stack.format("prod", "two"))
    found = touched(diff)
    assert found["prod"] == {"inner/server": "update"}
    assert found["test"] == {"inner/server": "delete", "disk": "delete"}


def test_a_value_for_a_parameter_that_is_new(diff, write):
    write(
        "b.yaml", APP.replace("{image: {type", "{picture: {type").replace("m: image", "m: picture")
    )
    assert touched(diff, "-P", "picture=two") == {"b.yaml": {"inner/server": "update"}}


def test_one_broken_stack_does_not_hide_the_others(diff, write):
    write("a.yaml", APP.replace("Volume", "Volum"))
    write("b.yaml", APP.replace("one", "two"))
    assert touched(diff) == {"a.yaml": "it has errors", "b.yaml": {"inner/server": "update"}}
    done = diff()
    assert done.status == 1 and "unknown-type" in done.err
    assert done.out.endswith("touches 2 stacks; 1 could not be compared.\n")


def test_what_no_known_stack_uses_is_said(diff, write):
    write("sites/east.yaml", "resource_registry: {My::Net: OS::Neutron::Net}")
    assert "no stack is known to use these changed files: `sites/east.yaml`" in diff().out
    write("net.yaml", NET.replace("OS::Neutron", "My"))
    done = diff()
    assert done.status == 2 and "needs an environment that maps `My::Net`" in done.out


def test_no_filter_runs(diff, write, tmp_path):
    write(".gitattributes", "*.yaml filter=mark\n")
    git("config", "filter.mark.clean", f"touch {tmp_path}/ran; cat")
    write("net.yaml", NET.replace("net:", "nut:"))
    assert list(touched(diff)) == ["net.yaml"] and not (tmp_path / "ran").exists()


@pytest.fixture
def mended(diff, write):
    """Commits a file with errors, and gives the preview of putting another text in its place."""

    def mended(name, broken, sound):
        write(name, broken)
        commit()
        write(name, sound)
        done = diff("a.yaml", "--format", "json")
        assert done.status == 0 and "HEAD:" in done.err
        found = json.loads(done.out)
        assert found["incomplete"]
        return found

    return mended


def test_an_error_spoils_only_its_own_value(mended, diff):
    found = mended("a.yaml", APP.replace("size: 1", "size: big"), APP.replace("one", "two"))
    assert changed(found) == {"inner/server": "update", "disk": "may_update"}
    assert change(found, "disk")["differences"][0]["old"] == "<not known>"
    assert change(found, "inner/server")["disruptions"][0]["certain"]
    assert [diff("a.yaml", "--fail-on", one).status for one in ("replace", "delete")] == [1, 0]


def test_an_error_in_an_output_spoils_nothing(mended):
    assert not changed(mended("a.yaml", APP + "outputs: {o: {value: {get_param: gone}}}", APP))


def test_a_nested_template_that_cannot_be_read(mended, diff):
    found = mended("parts/server.yaml", "resources: [", SERVER)
    assert changed(found) == {"inner/server": "may_replace"}
    assert "create" in change(found, "inner/server")["outcomes"]
    done = diff("a.yaml", "--fail-on", "delete")
    assert done.status == 1 and "could not be read" in done.err
    assert touched(diff) == {name: changed(found) for name in ("a.yaml", "b.yaml")}


@pytest.mark.parametrize("broken", ["resources: [", APP.replace("resources:", "resource:")])
def test_a_root_that_cannot_be_read(mended, diff, broken):
    found = mended("a.yaml", broken, APP)
    assert changed(found) == {"inner/server": "may_replace", "disk": "may_replace"}
    assert touched(diff) == {"a.yaml": changed(found)}


def test_a_group_that_cannot_be_read(mended):
    group = """  nets:
    type: OS::Heat::ResourceGroup
    properties: {count: %s, resource_def: {type: OS::Neutron::Net}}
"""
    found = mended("a.yaml", APP + group % "two", APP + group % "2")
    assert changed(found) == {"nets/0": "may_replace", "nets/1": "may_replace"}


def test_a_secret_whose_hidden_parameter_cannot_be_read(diff, write):
    named = APP.replace("size: 1", "size: 1, name: {get_param: image}")
    write("a.yaml", named.replace("one", "swordfish"))
    write("parts/server.yaml", "resources: [")
    commit()
    write("a.yaml", APP.replace("size: 1", "size: 1, name: data"))
    write("parts/server.yaml", SERVER.replace("default: one", "hidden: true"))
    done = diff("a.yaml")
    assert 'name: "******" -> "data"' in done.out and "swordfish" not in done.out + done.err


def test_a_configuration_that_had_errors(diff, write):
    write("heatc.toml", "[stacks")
    commit()
    write("heatc.toml", '[stacks.prod]\ntemplate = "a.yaml"\n')
    done = diff("prod")
    assert done.status == 0 and "both sides use today's" in done.out


def test_each_environment_of_a_template_is_compared_with_its_own_past(diff, write):
    for site in ("dev", "prod"):
        write(f"a-{site}-env.yaml", f"parameters: {{image: {site}}}")
    commit()
    write("a-prod-env.yaml", "parameters: {image: newer}")
    found = {name: changes for name, changes in touched(diff).items() if changes}
    assert list(found) == ["a.yaml with a-prod-env.yaml"]
    assert found["a.yaml with a-prod-env.yaml"]["inner/server"] == "update"
