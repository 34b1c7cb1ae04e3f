"""`heatc diff --base`, on repositories that the tests make."""

import json
import os
import shutil

import pytest
from preview_support import HOT, actions, commit, git

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")

MAIN = f"""{HOT}
parameters:
  size: {{type: number, default: 8}}
  word: {{type: string, hidden: true, default: none}}
resources:
  text: {{type: OS::Heat::RandomString, properties: {{length: {{get_param: size}}}}}}
  boot: {{type: OS::Heat::SoftwareConfig, properties: {{config: {{get_file: boot.sh}}}}}}
  word_: {{type: OS::Heat::Value, properties: {{value: {{get_param: word}}}}}}
"""


@pytest.fixture
def base(write, heatc, monkeypatch):
    """Gives what changes since the last commit, and the assumptions."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    write("app/main.yaml", MAIN)
    write("app/boot.sh", "echo one")
    git("init")
    commit()

    def base(*arguments):
        done = heatc("diff", *arguments, "--base", "HEAD", "--format", "json")
        assert done.status == 0, done.err
        found = json.loads(done.out)
        changed = {address: one for address, one in actions(found).items() if one != "none"}
        return changed, " ".join(found["assumptions"])

    return base


def test_an_edited_script(base, write, monkeypatch):
    assert base("app/main.yaml") == ({}, "")
    write("app/boot.sh", "echo two")
    assert base("app/main.yaml") == ({"boot": "replace"}, "")
    monkeypatch.chdir("app")
    assert base("main.yaml") == ({"boot": "replace"}, "")


def test_a_new_stack_is_all_creates(base, write):
    write("app/other.yaml", MAIN)
    changed, assumed = base("app/other.yaml")
    assert changed == dict.fromkeys(("text", "boot", "word_"), "create") and "all of it" in assumed


def test_environments_and_parameter_files_as_they_were(base, write, heatc):
    write("env.yaml", "parameters: {word: swordfish}")
    write("app/size", "9")
    commit()
    write("env.yaml", "parameters: {word: opensesame}")
    write("app/size", "10")
    arguments = ("app/main.yaml", "-e", "env.yaml", "--parameter-file", "size=size")
    assert base(*arguments) == ({"word_": "update", "text": "replace"}, "")
    done = heatc("diff", *arguments, "--base", "HEAD")
    assert "swordfish" not in done.out + done.err and "opensesame" not in done.out + done.err


def test_an_environment_that_is_new_or_not_in_git(base, write):
    write("env.yaml", "parameters: {size: 9}")
    changed, assumed = base("app/main.yaml", "-e", "env.yaml")
    assert not changed and "`env.yaml` is not in git" in assumed
    git("add", "env.yaml")
    changed, assumed = base("app/main.yaml", "-e", "env.yaml")
    assert changed == {"text": "replace"} and "the old side lacks it" in assumed


def test_an_untracked_environment_maps_to_the_old_templates(base, write):
    write("root.yaml", f"{HOT}resources: {{app: {{type: My::App}}}}")
    commit()
    write("env.yaml", "resource_registry: {My::App: app/main.yaml}")
    write("app/boot.sh", "echo two")
    assert base("root.yaml", "-e", "env.yaml")[0] == {"app/boot": "replace"}


def test_a_value_for_a_new_parameter(base, write):
    write("app/main.yaml", MAIN.replace("size", "width"))
    assert base("app/main.yaml", "-P", "width=9")[0] == {"text": "replace"}


def test_a_configured_stack_has_its_old_values(base, write):
    stack = '[stacks.{}]\ntemplate = "app/main.yaml"\nparameters = {{size = {}}}\n'
    write("heatc.toml", stack.format("prod", 9))
    assert base("prod")[0] == {}
    commit()
    write("heatc.toml", stack.format("prod", 10) + stack.format("test", 9))
    assert base("prod")[0] == {"text": "replace"}
    assert set(base("test")[0].values()) == {"create"}


def test_attributes_and_filters_have_no_effect(base, write, tmp_path):
    write(".gitattributes", "*.sh export-ignore filter=mark\n")
    commit()
    git("config", "filter.mark.smudge", f"touch {tmp_path}/ran; cat")
    assert base("app/main.yaml") == ({}, "")
    assert not (tmp_path / "ran").exists()


def test_links_lead_to_the_old_files(base, write, tmp_path):
    write("script", "echo one")
    os.remove("app/boot.sh")
    os.symlink(tmp_path / "script", "app/boot.sh")
    commit()
    write("script", "echo two")
    assert base("app/main.yaml")[0] == {"boot": "replace"}


def test_a_submodule_as_it_was(base, write):
    write("root.yaml", f"{HOT}resources: {{app: {{type: lib/main.yaml}}}}")
    shutil.copytree("app", "lib")
    for words in (["init"], ["add", "-A"], ["commit", "-m", "Start"]):
        git("-C", "lib", *words)
    commit()
    write("lib/boot.sh", "echo two")
    assert base("root.yaml")[0] == {"app/boot": "replace"}


def test_what_cannot_be_compared(base, write, heatc):
    for ref in ("nowhere", "--help"):
        done = heatc("diff", "app/main.yaml", f"--base={ref}")
        assert done.status == 2 and "git has no commit" in done.err
    write("app/main.yaml", MAIN.replace("RandomString", "Random"))
    done = heatc("diff", "app/main.yaml", "--base", "HEAD")
    assert (done.status, done.out) == (1, "") and "unknown-type" in done.err
    write("app/main.yaml", MAIN)
    shutil.rmtree(".git")
    assert "needs a git repository" in heatc("diff", "app/main.yaml", "--base", "HEAD").err
