"""Keystone and a little of Neutron on loopback, for tests of the executor's own logic.

What the real services do with each type is tested on a real cloud, by `make apply-test`.
"""

import json
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

PASSWORD = "made-up-password"


class SmallNeutron(ThreadingHTTPServer):
    """`meddle(method, path, carry_out)` may give a status, body and headers, or None to hang up."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.project = "shop"
        self.things = {"networks": {}, "ports": {}}
        self.writes = []
        self.meddle = lambda method, path, carry_out: carry_out()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def environment(self):
        return {
            "OS_AUTH_URL": f"{self.url}/v3",
            "OS_AUTH_TYPE": "v3password",
            "OS_USER_ID": "u1",
            "OS_PASSWORD": PASSWORD,
            "OS_PROJECT_ID": "p1",
            "no_proxy": "127.0.0.1",
        }

    def names(self, kind):
        return sorted(one["name"] for one in self.things[kind].values())

    def named(self, kind, name):
        [found] = [one for one in self.things[kind].values() if one["name"] == name]
        return found

    def add(self, kind, fields):
        made = {"id": str(uuid.uuid4()), "status": "ACTIVE", "description": "", **fields}
        self.things[kind][made["id"]] = made
        return made

    def answer(self, method, path, query, body):
        if path == "/v3/auth/tokens":
            return 201, {"token": self._token()}, {"X-Subject-Token": "made-up-token"}
        kind, _, id_ = path.removeprefix("/v2.0/").partition("/")
        kind = kind.replace("-", "_")
        things, singular = self.things.get(kind), kind[:-1]
        if things is None or (id_ and id_ not in things):
            return refusal(404, "not found")
        if method != "GET":
            self.writes.append(f"{method} {kind}")
        if method == "POST" and kind in body:
            return 201, {kind: [self.add(kind, one) for one in body[kind]]}, {}
        if method == "POST":
            return 201, {singular: self.add(kind, body[singular])}, {}
        if method == "DELETE":
            if any(port["network_id"] == id_ for port in [*self.things["ports"].values()]):
                return refusal(409, "the network has ports")
            del things[id_]
            return 200, {}, {}
        if id_:
            things[id_].update(body.get(singular, {}))
            return 200, {singular: things[id_]}, {}
        listed = [*things.values()]
        return 200, {kind: [one for one in listed if _matches(one, query)]}, {}

    def _token(self):
        endpoints = [{"interface": "public", "url": self.url}]
        return {
            "expires_at": "2999-01-01T00:00:00.000000Z",
            "methods": ["password"],
            "user": {"id": "u1"},
            "project": {"id": self.project},
            "catalog": [{"type": "network", "endpoints": endpoints}],
        }

    def handle_error(self, request, client_address):
        """A client that was killed has closed its connection."""


def refusal(status, message, **headers):
    return status, {"NeutronError": {"message": message}}, headers


def _matches(thing, query):
    return all(thing.get(field) in wanted for field, wanted in query.items())


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length") or 0)) or "{}")
        url, server = urlsplit(self.path), self.server
        reply = server.meddle(
            self.command,
            url.path,
            lambda: server.answer(self.command, url.path, parse_qs(url.query), body),
        )
        if reply is None:
            return
        status, answer, headers = reply
        content = json.dumps(answer).encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_PUT = do_DELETE = do_GET

    def log_message(self, *arguments):
        pass
