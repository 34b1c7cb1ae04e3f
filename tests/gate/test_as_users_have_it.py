"""Files as editors save them, the hook under pre-commit, and the corpus's trees."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from gate_support import NET, TYPO, check, template

PROJECT = Path(__file__).resolve().parents[2]
FILES = {
    "heatc.toml": """\
[stacks.site]
template = "main.yaml"
environments = ["env.yaml"]
parameter_files = ["values.json"]
parameters_from = { motd = "motd.txt" }
""",
    ".gitignore": "built.yaml\n",
    "built.yaml": TYPO,
    "main.yaml": """\
heat_template_version: 2021-04-16
description: Réseau
parameters:
  city: {type: string, constraints: [{allowed_values: [Zürich]}]}
  team: {type: string, constraints: [{allowed_values: [Équipe]}]}
  motd: {type: string, constraints: [{allowed_pattern: "\\ufeff?déjà\\r?\\nvu\\r?\\n"}]}
  mode: {type: string, default: 0755}  # heatc: ignore[yaml-surprise]
resources:
  réseau: {type: Site::Net}
""",
    "env.yaml": "parameters:\n  city: Zürich\nresource_registry:\n  Site::Net: café net.yaml\n",
    "values.json": '[\n  {"ParameterKey": "team", "ParameterValue": "Équipe"}\n]\n',
    "motd.txt": "déjà\nvu\n",
    "café net.yaml": TYPO,
    "alone.json": '{\n  "heat_template_version": "2021-04-16",\n  "resourcés": {}\n}\n',
}


@pytest.mark.parametrize("folder", ["plain", "my stacks/é (1)"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_how_files_are_saved_makes_no_difference(
    write, heatc, monkeypatch, folder, line_end, encoding
):
    for name, content in FILES.items():
        write(f"{folder}/{name}", content.replace("\n", line_end).encode(encoding))
    monkeypatch.chdir(folder)
    found = check(heatc).diagnostics
    assert [(one["file"], one["line"], one["column"], one["code"]) for one in found] == [
        ("alone.json", 3, 3, "unknown-key"),
        ("café net.yaml", 4, 11, "unknown-type"),
    ]
    heatc("check", "--write-baseline")
    baseline = Path("heatc-baseline.json")
    baseline.write_bytes(baseline.read_text("utf-8").replace("\n", line_end).encode(encoding))
    assert check(heatc).status == 0


def test_the_hook_runs_under_pre_commit(write, tmp_path):
    """With the heatc that is installed already, as building its environment needs a network."""
    (hook,) = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())
    hook |= {"language": "system", "args": ["--format", "concise"]}
    write(
        ".pre-commit-config.yaml", yaml.safe_dump({"repos": [{"repo": "local", "hooks": [hook]}]})
    )
    write("main.yaml", template(a=("my net.yaml", {"name": "x"})))
    write("my net.yaml", NET)
    write("README.md", "")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment["PRE_COMMIT_HOME"] = str(tmp_path / ".git" / "pre-commit")
    environment["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])

    def run(*command):
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    run("git", "init")
    run("git", "add", ".")
    pre_commit = (sys.executable, "-m", "pre_commit")
    assert run(*pre_commit, "validate-manifest", PROJECT / ".pre-commit-hooks.yaml").returncode == 0
    assert run(*pre_commit, "run", "--files", "README.md").returncode == 0
    done = run(*pre_commit, "run", "--files", "my net.yaml")
    assert done.returncode == 1
    assert "main.yaml:6:7: error[unknown-property]" in done.stdout


@pytest.mark.parametrize("configured", [False, True])
def test_a_typo_deep_in_magnum_is_reported_once(corpus, tmp_path, monkeypatch, heatc, configured):
    monkeypatch.chdir(shutil.copytree(corpus / "magnum", tmp_path / "magnum"))
    if configured:
        assert heatc("init").status == 0
    assert check(heatc).status == 0
    path = Path("k8s_fedora_coreos_v1/templates/kubemaster.yaml")
    path.write_text(
        path.read_text().replace("type: OS::Nova::Server\n", "type: OS::Nova::Sevrer\n", 1)
    )
    done = check(heatc)
    assert [one["code"] for one in done.diagnostics if "Sevrer" in one["message"]] == [
        "unknown-type"
    ]
    assert check(heatc, "--deny", "unknown-type").status == 1
