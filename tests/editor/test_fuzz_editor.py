"""Damaged files and damaged messages never end the server, hang it or give an internal error.

It tries a fixed, seeded set of inputs. With HEATC_FUZZ_SECONDS it goes on for that long.
"""

import json
import re
import shutil

from editor_support import CAPABILITIES, position_of

from editor_client import Client, Refused
from fuzz_support import ODDITIES, STACKS, damaged, damaged_data, damaged_text, rounds

REQUESTS = (
    *("completion", "hover", "definition", "references"),
    *("prepareRename", "rename", "documentSymbol", "codeAction"),
)
NEW_NAMES = ("fresh", "net", "", "a b", "🌍", "no", "\ud800")
REQUEST_FAILED = -32803


def some_request(chance, path, text):
    """Mostly about a word, as that is where there is something to say."""
    words = [word.start() + 1 for word in re.finditer(r"\w+", text)]
    here = position_of(text, chance.choice([*words, len(text)]))
    if chance.random() < 0.2:
        here = {"line": chance.randrange(60), "character": chance.choice([0, 7, 2**31 - 1])}
    return f"textDocument/{chance.choice(REQUESTS)}", {
        "textDocument": {"uri": path.as_uri()},
        "position": here,
        "range": {"start": {"line": 0, "character": 0}, "end": here},
        "newName": chance.choice(NEW_NAMES),
        "context": {"includeDeclaration": True, "triggerKind": 1, "diagnostics": []},
    }


def send_nonsense(chance, client, path):
    """Only whole values are exchanged, so no path outside the test's folder can arise."""
    document = {"uri": path.as_uri(), "version": 0, "languageId": "yaml", "text": "a: b"}
    folder = {"uri": path.parent.as_uri(), "name": "a"}
    method, params = chance.choice(
        [
            some_request(chance, path, "a: b"),
            ("textDocument/didOpen", {"textDocument": document}),
            (
                "textDocument/didChange",
                {"textDocument": document, "contentChanges": [{"text": "{"}]},
            ),
            ("textDocument/didSave", {"textDocument": document}),
            ("textDocument/didClose", {"textDocument": document}),
            ("workspace/didChangeWatchedFiles", {"changes": [{"uri": path.as_uri(), "type": 3}]}),
            ("workspace/didChangeWorkspaceFolders", {"event": {"added": [folder], "removed": []}}),
            ("workspace/executeCommand", {"command": "a", "arguments": []}),
            ("$/cancelRequest", {"id": "nonsense"}),
        ]
    )
    message = {"jsonrpc": "2.0", "method": method, "params": params}
    if chance.random() < 0.5:
        message["id"] = "nonsense"
    body = damaged_data(chance, message).encode()
    oddity = json.dumps(chance.choice(ODDITIES)).encode()
    cut = body[: chance.randrange(1, len(body))]
    client.send_bytes(chance.choice([body, body, body, body, cut, oddity, b"\xff", b"[" * 5000]))


def play(chance, client, folder):
    """Gives how each request ended."""
    shutil.copytree(chance.choice(STACKS), folder)
    (folder / ".git").mkdir()
    paths = sorted(folder.glob("*.yaml"))
    for path in chance.sample(paths, min(2, len(paths))):
        text = path.read_text("utf-8")
        for damage in (lambda _, text: text, damaged, damaged_text):
            try:
                text = damage(chance, text)
            except Exception:
                continue  # The stack's own file is no YAML.
            client.put(path, text.replace("\n", chance.choice(["\n", "\n", "\r\n"])))
            for _ in range(3):
                try:
                    found = client.request(*some_request(chance, path, client.texts[path.as_uri()]))
                    yield "answered" if found else "nothing to say"
                except Refused as refusal:
                    assert refusal.code == REQUEST_FAILED, refusal
                    yield "refused"
            if chance.random() < 0.5:
                client.save(path)
            client.diagnostics(path)
        for _ in range(3):
            send_nonsense(chance, client, path)
        client.close(path)
    # The answer shows that all before it has been dealt with.
    client.ask("documentSymbol", folder / "main.yaml")
    shutil.rmtree(folder)


def test_fuzz_editor_messages(tmp_path):
    client, outcomes = Client(tmp_path, CAPABILITIES), set()
    try:
        for seed, chance in rounds(30):
            try:
                outcomes.update(play(chance, client, tmp_path / str(seed)))
            except Exception as problem:
                raise AssertionError(f"seed {seed}") from problem
            assert [one for one in client.warnings if "internal error" in one] == [], f"seed {seed}"
        assert client.stop() == 0
    finally:
        client.process.kill()
    assert outcomes == {"answered", "nothing to say", "refused"}
