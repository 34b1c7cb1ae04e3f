"""Plain HTTP access to test-cloud, which shares no code with what is being tested."""

import shlex
import subprocess
import time
from collections import defaultdict
from pathlib import Path

import requests
from requests.adapters import HTTPAdapter, Retry

from places import TEST_CLOUD

LONGEST_WAIT = 900
HEADERS = {
    "compute": {"OpenStack-API-Version": "compute 2.79"},
    "block-storage": {"OpenStack-API-Version": "volume 3.60"},
}


class CloudError(Exception):
    """The cloud did not do what the tool itself asked for."""


def wait_for(what, look, pause=1.0):
    """The first true value that `look` gives."""
    deadline = time.monotonic() + LONGEST_WAIT
    while not (found := look()):
        if time.monotonic() > deadline:
            raise CloudError(f"gave up waiting for {what}")
        time.sleep(pause)
    return found


class Login:
    """One user's token for one project."""

    def __init__(self, auth_url, user, password, project):
        domain = {"name": "Default"}
        secret = {"user": {"name": user, "domain": domain, "password": password}}
        request = {
            "identity": {"methods": ["password"], "password": secret},
            "scope": {"project": {"name": project, "domain": domain}},
        }
        self.session = requests.Session()
        self.session.trust_env = False
        # A service under load may answer 5xx.
        again = Retry(5, read=0, status_forcelist=(500, 503), backoff_factor=1)
        self.session.mount("http://", HTTPAdapter(max_retries=again, pool_maxsize=32))
        reply = self.session.post(
            f"{auth_url}/auth/tokens", json={"auth": request}, timeout=LONGEST_WAIT
        )
        reply.raise_for_status()
        self.session.headers["X-Auth-Token"] = reply.headers["X-Subject-Token"]
        self.endpoints = {
            service["type"]: endpoint["url"].rstrip("/")
            for service in reply.json()["token"]["catalog"]
            for endpoint in service["endpoints"]
            if endpoint["interface"] == "public"
        } | {"identity": auth_url}

    def send(self, method, service, path, body=None):
        # A server may close a kept connection just as it is used again.
        headers = HEADERS.get(service, {}) | {"Connection": "close"}
        url = self.endpoints[service] + path
        return self.session.request(method, url, json=body, headers=headers, timeout=LONGEST_WAIT)

    def call(self, method, service, path, body=None):
        reply = self.send(method, service, path, body)
        if not reply.ok:
            raise CloudError(f"{method} {service}{path}: {reply.status_code} {reply.text[:300]}")
        return reply.json() if reply.content else None

    def get(self, service, path):
        return self.call("GET", service, path)


class Cloud:
    """test-cloud, as its administrator sees it."""

    def __init__(self):
        self.spare_projects = defaultdict(list)
        exports = subprocess.run(
            [TEST_CLOUD, "env", "admin"], capture_output=True, text=True, check=True
        )
        settings = dict(word.split("=", 1) for word in shlex.split(exports.stdout) if "=" in word)
        self.auth_url = settings["OS_AUTH_URL"]
        self.admin = Login(
            self.auth_url,
            settings["OS_USERNAME"],
            settings["OS_PASSWORD"],
            settings["OS_PROJECT_NAME"],
        )
        client = Path(settings["PATH"].split(":")[0], "openstack")
        # The interpreter that has Heat's own client.
        self.python = client.read_text().splitlines()[0].removeprefix("#!")
        roles = self.admin.get("identity", "/roles")["roles"]
        self.roles = {role["name"]: role["id"] for role in roles}
        images = self.admin.get("image", "/v2/images")["images"]
        [public] = self.admin.get("network", "/v2.0/networks?name=public")["networks"]
        self.public_network = public["id"]
        self.images = {image["name"]: image["id"] for image in images}
        self.names = {id_: name for name, id_ in self.images.items()}
        self.names |= {public["id"]: "public", public["subnets"][0]: "public-subnet"}
