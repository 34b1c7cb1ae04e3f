"""Just enough of an editor to drive `heatc lsp` over its pipes, for the tests and the benchmark."""

import itertools
import json
import os
import queue
import subprocess
import sys
import threading
from pathlib import Path

# Only a server that hangs takes this long.
PATIENCE_SECONDS = 120


class Refused(Exception):
    """An error in answer to a request."""

    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


class Client:
    def __init__(self, folder, capabilities=None, program=("-m", "heatc"), variables=None):
        # With -P, as with the installed command, nothing is imported from the working folder.
        self.process = subprocess.Popen(
            [sys.executable, "-P", *program, "lsp"],
            cwd=folder,
            env=os.environ | {"HEATC_DEBUG": "1"} | (variables or {}),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        # By URI: the text of each open file, and the last diagnostics that were published.
        self.texts, self.published = {}, {}
        # What the server has shown to the user, and the requests that it has made.
        self.warnings, self.asked = [], []
        self._numbers, self._versions = itertools.count(1), {}
        self._inbox = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        start = {"rootUri": Path(folder).as_uri(), "capabilities": capabilities or {}}
        self.capabilities = self.request("initialize", start)["capabilities"]
        self.notify("initialized", {})

    def _listen(self):
        with self.process.stdout as stream:
            while header := stream.readline():
                while stream.readline().strip():
                    pass
                self._inbox.put(json.loads(stream.read(int(header.split(b":")[1]))))
        self._inbox.put(None)

    def send_bytes(self, body):
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def send(self, **message):
        self.send_bytes(json.dumps({"jsonrpc": "2.0", **message}).encode())

    def notify(self, method, params):
        self.send(method=method, params=params)

    def receive(self):
        message = self._inbox.get(timeout=PATIENCE_SECONDS)
        assert message is not None, "the server has ended"
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        elif message.get("method") == "window/showMessage":
            self.warnings.append(message["params"]["message"])
        elif "method" in message and "id" in message:
            self.asked.append(message)
            self.send(id=message["id"], result=None)
        return message

    def wait_until(self, holds):
        while not holds():
            self.receive()

    def request(self, method, params):
        number = next(self._numbers)
        self.send(id=number, method=method, params=params)
        while (message := self.receive()).get("id") != number or "method" in message:
            pass
        if "error" in message:
            raise Refused(message["error"])
        return message["result"]

    def put(self, path, text):
        """Open a file with this text, or change its text."""
        uri = Path(path).as_uri()
        version = self._versions[uri] = next(self._numbers)
        document = {"uri": uri, "version": version}
        if uri in self.texts:
            change = {"textDocument": document, "contentChanges": [{"text": text}]}
            self.notify("textDocument/didChange", change)
        else:
            document |= {"languageId": "yaml", "text": text}
            self.notify("textDocument/didOpen", {"textDocument": document})
        self.texts[uri] = text

    def close(self, path):
        uri = Path(path).as_uri()
        del self.texts[uri], self._versions[uri]
        self.notify("textDocument/didClose", {"textDocument": {"uri": uri}})

    def save(self, path):
        self.notify("textDocument/didSave", {"textDocument": {"uri": Path(path).as_uri()}})

    def shown(self, path):
        """The diagnostics that the editor has for a file now."""
        return self.published.get(Path(path).as_uri(), {}).get("diagnostics", [])

    def diagnostics(self, path):
        """Waits for the first diagnostics for an open file's present text."""
        uri = Path(path).as_uri()
        self.wait_until(lambda: self.published.get(uri, {}).get("version") == self._versions[uri])
        return self.shown(path)

    def ask(self, method, path, position=None, **more):
        params = {"textDocument": {"uri": Path(path).as_uri()}, **more}
        return self.request(f"textDocument/{method}", params | {"position": position})

    def stop(self):
        """Gives the exit status."""
        self.request("shutdown", None)
        self.notify("exit", None)
        with self.process.stdin:
            return self.process.wait(PATIENCE_SECONDS)
