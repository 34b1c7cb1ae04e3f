"""A proxy on loopback before every service, which counts calls and spoils chosen ones."""

import enum
import http.client
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from .cloud import LONGEST_WAIT

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
NOT_PASSED_ON = {"host", "connection", "content-length", "transfer-encoding", "accept-encoding"}
# These are posted, but change nothing in a project.
HARMLESS = ("/auth/tokens", "/remote-consoles")


class Fault(enum.Enum):
    KILL_BEFORE = "killed before the service got the call"
    KILL_DURING = "killed while the service worked on the call"
    KILL_AFTER = "killed after the service answered"
    DROP_REQUEST = "request dropped"
    DROP_REPLY = "reply dropped"
    ERROR_BEFORE = "503 in place of the call"
    ERROR_AFTER = "502 in place of the reply"
    THROTTLE = "429"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            # The client was killed.
            self.close_connection = True

    def relay(self):
        proxy = self.server.proxy
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = proxy.judge(self.command, self.path)
        if fault is Fault.KILL_BEFORE:
            proxy.kill()
        if fault in (Fault.KILL_BEFORE, Fault.DROP_REQUEST):
            self.close_connection = True
        elif fault is Fault.THROTTLE:
            self.refuse(429, [("Retry-After", "1")])
        elif fault is Fault.ERROR_BEFORE:
            self.refuse(503)
        else:
            self.forward(body, fault)

    def forward(self, body, fault):
        proxy = self.server.proxy
        headers = {k: v for k, v in self.headers.items() if k.lower() not in NOT_PASSED_ON}
        service = http.client.HTTPConnection(self.server.service, timeout=LONGEST_WAIT)
        try:
            service.request(self.command, self.path, body or None, headers)
            if fault is Fault.KILL_DURING:
                proxy.kill()
            reply = service.getresponse()
            content = reply.read()
        finally:
            service.close()
        if fault is Fault.KILL_AFTER:
            proxy.kill()
        if fault is Fault.ERROR_AFTER:
            self.refuse(502)
        elif fault:
            self.close_connection = True
        else:
            self.answer(reply.status, reply.getheaders(), content)

    def refuse(self, status, headers=()):
        content = json.dumps({"message": f"{status} from the proxy"}).encode()
        self.answer(status, [("Content-Type", "application/json"), *headers], content)

    def answer(self, status, headers, content):
        proxy = self.server.proxy
        content = proxy.rewritten(content.decode("latin-1")).encode("latin-1")
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in NOT_PASSED_ON:
                self.send_header(name, proxy.rewritten(value))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


for method in METHODS:
    setattr(Handler, f"do_{method}", Handler.relay)


class Listener(ThreadingHTTPServer):
    request_queue_size = 256


class Proxy:
    """One port for each service. Every URL in a reply, the catalog's too, is turned to those."""

    def __init__(self, login):
        self.lock = threading.Lock()
        self.kill = None
        self.start_run()
        self.listeners = []
        for service in {urlsplit(url).netloc for url in login.endpoints.values()}:
            listener = Listener(("127.0.0.1", 0), Handler)
            listener.proxy, listener.service = self, service
            self.listeners.append(listener)
            threading.Thread(target=listener.serve_forever, args=[0.2], daemon=True).start()
        self.auth_url = self.rewritten(login.endpoints["identity"])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for listener in self.listeners:
            listener.shutdown()
            listener.server_close()

    def rewritten(self, text):
        for listener in self.listeners:
            text = text.replace(f"//{listener.service}", f"//127.0.0.1:{listener.server_port}")
        return text

    def start_run(self, choose=None):
        """`choose` gives a call's fault or None, from its number among the writes; a read is 0."""
        self.choose, self.writes, self.faults = choose, [], []

    def judge(self, method, path):
        writes = method not in ("GET", "HEAD") and not urlsplit(path).path.endswith(HARMLESS)
        with self.lock:
            if writes:
                self.writes.append(f"{method} {path}")
            fault = self.choose and self.choose(len(self.writes) if writes else 0)
            if fault:
                self.faults.append((fault, f"{method} {path}"))
            return fault
