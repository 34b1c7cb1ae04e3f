"""What must hold of the source itself, beyond the import rules in pyproject.toml."""

import ast
import re
from pathlib import Path

import heatc
from heatc.diagnostics import wording
from marker_support import found_in

SOURCE = Path(heatc.__file__).parent
MARKERS = Path(__file__).parents[1] / "markers"
# Beside the guard: what reads heatc's own data, and what only writes.
MAY_OPEN = {
    "source/guard.py",
    "catalog/aws_lists.py",
    "catalog/aws_regions.py",
    "catalog/cfn_lint_rules.py",
    "catalog/constraint_names.py",
    "cli/deploying.py",
    "cli/output.py",
    "deploy/state.py",
    "catalog/store.py",
    "cli/schema.py",
    "diagnostics/explanations/__init__.py",
    "intrinsics/yaql/names.py",
    "ir/grammars.py",
    "cli/git_export.py",
    "saving.py",
}


def modules(folder=""):
    for path in sorted((SOURCE / folder).rglob("*.py")):
        yield path.relative_to(SOURCE).as_posix(), path.read_text("utf-8")


def test_only_the_guard_opens_users_files():
    opening = {
        name
        for name, text in modules()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", ""))
        in ("open", "read_text", "read_bytes", "copyfile")
    }
    assert opening == MAY_OPEN


def test_the_passes_name_no_engine():
    engine = re.compile(r"(?i)\b(heat|aws|cloudformation)\b|OS::")
    assert [(name, one) for name, text in modules("passes") for one in engine.findall(text)] == []


def test_rewording_a_suggestion_changes_no_verdict(monkeypatch, write, tmp_path):
    write(
        "main.yaml",
        """
        heat_template_version: 2021-04-16
        paramters: {size: {type: number}}
        resources:
          port: {type: OS::Neutron::Port, properties: {netwrk: {get_param: size}}}
        """,
    )
    folders = [tmp_path, *sorted(MARKERS.iterdir())]
    before = list(map(found_in, folders))
    monkeypatch.setattr(wording.suggest, "__defaults__", ("perhaps `{}`",))
    assert [one.help for one in heatc.check("main.yaml")] == [
        "perhaps `parameters`",
        "perhaps `network`",
    ]
    assert list(map(found_in, folders)) == before
