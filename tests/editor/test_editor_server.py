"""The server as a process: what it survives, what it leaves alone, and how it drops stale work."""

import gc
import json
import os

import pytest
from editor_support import HOT, client, desk

from editor_client import Client, Refused
from heatc.lsp.session import Session
from heatc.lsp.text import Text
from heatc.lsp.worker import Superseded
from heatc.model.model import Model
from heatc.source.tree import Node

# Runs heatc, and notes each use of the network, each program started and each file of code loaded.
WATCHED = """
import json, os, sys
log = open(os.environ["WATCH_LOG"], "w", buffering=1)
def note(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print(json.dumps(["network", str(arguments[1:])]), file=log)
        raise OSError("the test allows no connection")
    if event in ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn"):
        print(json.dumps(["program", str(arguments[:2])]), file=log)
    elif event == "exec":
        print(json.dumps(["code", arguments[0].co_filename]), file=log)
sys.addaudithook(note)
from heatc.cli.main import main
main()
"""
FAULTY = f"{HOT}outputs: {{a: {{value: {{get_param: gone}}}}}}\n"


def test_it_runs_no_code_of_the_workspace_and_opens_no_connection(tmp_path):
    pytest.importorskip("samtranslator", reason="the extra `sam` is not installed")
    (folder := tmp_path / "work").mkdir()
    for name in ("yaql", "yaml", "lark", "regex", "samtranslator", "sitecustomize"):
        (folder / f"{name}.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    url = "http://127.0.0.1:9"
    texts = {
        "heat.yaml": f"{HOT}resources: {{a: {{type: '{url}/a.yaml'}}}}\noutputs:\n"
        f"  b: {{value: {{get_file: '{url}/b'}}}}\n"
        "  c: {value: {yaql: {expression: '$.data.groupBy($).len()', data: [1]}}}\n",
        "sam.yaml": "Transform: AWS::Serverless-2016-10-31\nResources:\n"
        "  T: {Type: AWS::Serverless::SimpleTable, DependsOn: Gone}\n"
        f"  S: {{Type: AWS::CloudFormation::Stack, Properties: {{TemplateURL: '{url}/c'}}}}\n",
        "tag.yaml": f"{HOT}description: !!python/object/apply:os.mkdir ['{tmp_path / 'ran'}']\n",
    }
    own = Client(folder, program=("-c", WATCHED), variables={"WATCH_LOG": str(tmp_path / "log")})
    for name, text in texts.items():
        own.put(folder / name, text)
        assert own.diagnostics(folder / name) != []
        own.ask("hover", folder / name, {"line": 1, "character": 3})
    assert own.stop() == 0
    events = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert any("samtranslator" in what for kind, what in events if kind == "code")
    assert [one for one in events if one[0] == "network" or str(folder) in one[1]] == []
    assert all("yaql/worker.py" in what for kind, what in events if kind == "program")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "text",
    [
        f"{HOT}a: " + "[" * 20_000,
        '{"Resources": ' * 5000,
        f"{HOT}a0: &a0 [x, x]\n"
        + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
        f"{HOT}description: \0\ud800\x1b",
        f"{HOT}resources: {{a: {{type: pipe.yaml}}, b: {{type: main.yaml}}, c: {{type: .yaml}}}}",
    ],
    ids=["deep YAML", "deep JSON", "aliases", "not text", "a pipe and itself"],
)
@pytest.mark.parametrize("desk", ["LF"], indirect=True)
def test_it_survives_any_file(desk, text):
    os.mkfifo(desk.folder / "pipe.yaml")
    desk.client.put(path := desk.folder / "main.yaml", text)
    desk.client.diagnostics(path)
    for method in ("completion", "hover", "definition", "documentSymbol"):
        desk.client.ask(method, path, {"line": 1, "character": 25})
    desk.client.put(path, FAULTY)
    desk.wait_for("main.yaml", ["unknown-parameter"])


@pytest.mark.parametrize("name", ["\\ud800.yaml", "\\u0000.yaml", "%00.yaml"])
@pytest.mark.parametrize("desk", ["LF"], indirect=True)
def test_a_name_that_no_file_can_have_is_a_missing_file(desk, name):
    resources = f'"resources": {{"a": {{"type": "{name}"}}}}'
    text = f'{{"heat_template_version": "2021-04-16",\n{resources}}}'
    desk.client.put(path := desk.folder / "main.yaml", text)
    desk.wait_for("main.yaml", ["missing-file"])
    for method in ("completion", "hover", "definition"):
        desk.client.ask(method, path, {"line": 1, "character": 31})
    desk.client.ask("prepareRename", path, {"line": 1, "character": 15})
    assert desk.client.warnings == []


@pytest.mark.parametrize("desk", ["LF"], indirect=True)
def test_an_environment_may_be_one_word_so_far(desk):
    (desk.folder / "main.yaml").write_text(HOT)
    stack = '[stacks.one]\ntemplate = "main.yaml"\nenvironments = ["env.yaml"]\n'
    (desk.folder / "heatc.toml").write_text(stack)
    desk.client.put(path := desk.folder / "env.yaml", "param")
    position = {"line": 0, "character": 5}
    assert desk.client.ask("hover", path, position) is None
    assert not desk.client.ask("definition", path, position)
    offers = desk.client.ask("completion", path, position)["items"]
    assert "parameters" in [offer["label"] for offer in offers]


def test_a_malformed_request_is_answered(client):
    with pytest.raises(Refused) as refusal:
        client.request("textDocument/hover", {"textDocument": 1})
    assert refusal.value.code == -32602
    with pytest.raises(Refused) as refusal:
        client.request("no/such/method", {})
    assert refusal.value.code == -32601


def test_it_ends_when_the_editor_is_gone(tmp_path):
    own = Client(tmp_path)
    own.process.stdin.close()
    assert own.process.wait(30) == 1


class Editor:
    def __init__(self):
        self.shown = {}

    def publish(self, params):
        self.shown[os.path.basename(params.uri)] = [one.code for one in params.diagnostics]

    def warn(self, message):
        raise AssertionError(message)


def settle(session):
    session.check_soon()
    while session.seconds_until_due() is not None:
        session.do_next()


def test_a_check_can_be_overtaken_at_any_point_and_leaves_nothing_wrong_behind(tmp_path):
    ports = "".join(f"  p{n}: {{type: OS::Heat::TestResource}}\n" for n in range(20))
    text = f"{FAULTY}resources:\n{ports}  half: {{type: "

    def check(overtaken_at):
        calls = 0

        def checkpoint():
            nonlocal calls
            if (calls := calls + 1) == overtaken_at:
                raise Superseded

        session = Session(editor := Editor(), checkpoint)
        session.update((tmp_path / "main.yaml").as_uri(), 1, text)
        try:
            settle(session)
        except Superseded:
            settle(session)
        return calls, sorted(editor.shown["main.yaml"])

    points, expected = check(None)
    assert expected == ["syntax", "unknown-parameter"]
    # The checker and the rules each stop between any two resources.
    assert points > 2 * 2 * 20
    assert [at for at in range(1, points) if check(at)[1] != expected] == []


def test_nothing_of_an_earlier_text_is_kept(tmp_path):
    def count_after(edits):
        for number in edits:
            ending = "}}" if number % 2 else ""
            text = (
                f"{FAULTY}resources:\n  r{number}: {{type: child.yaml, properties: {{a: 1{ending}"
            )
            session.update((tmp_path / "main.yaml").as_uri(), number, text)
            settle(session)
        gc.collect()
        return sum(type(one) in (Node, Text, Model) for one in gc.get_objects())

    (tmp_path / "child.yaml").write_text(f"{HOT}parameters: {{a: {{type: number}}}}")
    session = Session(Editor(), lambda: None)
    assert 0 < count_after(range(4)) >= count_after(range(4, 24))


@pytest.mark.parametrize(
    ("home", "text", "is_searched"),
    [("elsewhere", FAULTY, True), (".", FAULTY, False), ("elsewhere", "kind: Pod", False)],
)
def test_a_home_folder_is_not_searched_and_nor_is_any_for_other_yaml(
    tmp_path, monkeypatch, home, text, is_searched
):
    monkeypatch.setenv("HOME", str(tmp_path / home))
    (tmp_path / "other.yaml").write_text(HOT)
    session = Session(editor := Editor(), lambda: None)
    session.update((path := tmp_path / "main.yaml").as_uri(), 1, text)
    settle(session)
    found = session.project_of(str(path)).schedule.tree.templates
    assert (str(tmp_path / "other.yaml") in found) == is_searched
    assert editor.shown == {"main.yaml": ["unknown-parameter"] * (text == FAULTY)}
