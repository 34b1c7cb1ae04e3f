"""A project in a new folder, open in an editor. `‸` marks the cursor in a text."""

import re
import textwrap
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest

from editor_client import Client

CURSOR = "‸"
HOT = "heat_template_version: 2021-04-16\n"
# Each test runs with both line ends.
LINE_ENDS = {"LF": "\n", "CRLF": "\r\n"}
CAPABILITIES = {"textDocument": {"completion": {"completionItem": {"snippetSupport": True}}}}


def units(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def position_of(text, offset):
    lines = re.split("\r\n|[\r\n]", text[:offset])
    return {"line": len(lines) - 1, "character": units(lines[-1])}


def offset_of(text, position):
    start = [0, *(found.end() for found in re.finditer("\r\n|[\r\n]", text))][position["line"]]
    before = text[start:].encode("utf-16-le")[: 2 * position["character"]]
    return start + len(before.decode("utf-16-le"))


def edited(text, edits):
    for edit in sorted(edits, key=lambda one: -offset_of(text, one["range"]["start"])):
        start, end = (offset_of(text, edit["range"][side]) for side in ("start", "end"))
        text = text[:start] + edit["newText"] + text[end:]
    return text


class Desk:
    def __init__(self, client, folder, line_end):
        self.client, self.folder, self.line_end = client, folder, line_end
        self.path = self.position = None
        (folder / ".git").mkdir()

    def _typed(self, text):
        head = HOT if text.startswith(HOT) else ""
        body = textwrap.dedent(text.removeprefix(head)).lstrip("\n")
        return (head + body).replace("\n", self.line_end)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self._typed(text).encode())
        return path

    def type(self, text, name="main.yaml"):
        """Give a file this text, unsaved."""
        text, self.path = self._typed(text), self.folder / name
        self.position = position_of(text, max(0, text.find(CURSOR)))
        self.client.put(self.path, text.replace(CURSOR, ""))
        return self

    def point(self, name, marked):
        """Open a saved file, with the cursor where it is in `marked`, a piece of its text."""
        text = self.text(name).replace(self.line_end, "\n")
        assert marked.replace(CURSOR, "") in text
        return self.type(text.replace(marked.replace(CURSOR, ""), marked, 1), name)

    def text(self, name):
        path = self.folder / name
        known = self.client.texts.get(path.as_uri())
        return path.read_bytes().decode() if known is None else known

    def name_of(self, uri):
        return Path(unquote(urlparse(uri).path)).relative_to(self.folder).as_posix()

    def under(self, where, name=None):
        """The text that a range covers."""
        text = self.text(name or self.path)
        return text[offset_of(text, where["start"]) : offset_of(text, where["end"])]

    def ask(self, method, **more):
        return self.client.ask(method, self.path, self.position, **more)

    def findings(self):
        """Each code, with the text that it underlines."""
        found = self.client.diagnostics(self.path)
        return [(one["code"], self.under(one["range"])) for one in found]

    def wait_for(self, name, codes):
        def shown():
            return [one["code"] for one in self.client.shown(self.folder / name)]

        self.client.wait_until(lambda: shown() == codes)
        return self.client.shown(self.folder / name)


_shared = []


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """One server for all tests, as starting it takes longer than most of them."""
    if not _shared:
        _shared.append(Client(tmp_path_factory.mktemp("editor"), CAPABILITIES))
    yield _shared[0]
    if _shared:
        assert _shared.pop().stop() == 0


@pytest.fixture(params=LINE_ENDS)
def desk(request, client, tmp_path):
    yield Desk(client, tmp_path, LINE_ENDS[request.param])
    for uri in list(client.texts):
        client.close(unquote(urlparse(uri).path))
    warnings, client.warnings = client.warnings, []
    assert warnings == []
