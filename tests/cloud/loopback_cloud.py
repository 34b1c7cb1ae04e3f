"""A small OpenStack on loopback, whose answers have the form of each service's API reference."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

PASSWORD = "made-up-password"
PROJECT = "0123456789abcdef0123456789abcdef"
ENDPOINTS = {
    "compute": "/compute/v2.1",
    "image": "/image",
    "network": "/network",
    # The name under which most catalogs still list Cinder.
    "volumev3": f"/volume/v3/{PROJECT}",
    "load-balancer": "/balancer",
    "orchestration": f"/heat/v1/{PROJECT}",
}
NOVA, CINDER, HEAT = (ENDPOINTS[name] for name in ("compute", "volumev3", "orchestration"))
GLANCE, NEUTRON, OCTAVIA = "/image/v2", "/network/v2.0", "/balancer/v2.0/lbaas"


class Reply(NamedTuple):
    status: int
    body: object = None
    headers: tuple = ()


class Asked(NamedTuple):
    method: str
    path: str
    query: dict
    token: str | None


def image(name, identity, **more):
    return {"name": name, "id": identity, "status": "active", "min_disk": 0, "min_ram": 0} | more


def flavor(name, identity):
    return {"name": name, "id": identity, "vcpus": 1, "ram": 512, "disk": 1, "swap": ""}


def network(name, identity):
    return {"name": name, "id": identity, "subnets": [], "tenant_id": PROJECT, "shared": False}


def _contents():
    zones = {"availabilityZoneInfo": [{"zoneName": "nova", "zoneState": {"available": True}}]}
    used = {"limit": 10, "in_use": 2, "reserved": 1}
    empty = {
        NOVA: {"servers/detail": "servers", "os-server-groups": "server_groups"},
        NEUTRON: {name: name for name in ("subnets", "routers", "ports", "floatingips")}
        | {"qos/policies": "policies", "subnetpools": "subnetpools"}
        | {"address-scopes": "address_scopes"},
        CINDER: {f"{name}/detail": name for name in ("volumes", "snapshots", "backups")},
        OCTAVIA: {
            name: name
            for name in ("loadbalancers", "listeners", "pools", "healthmonitors", "l7policies")
        }
        | {"flavors": "flavors", "availabilityzones": "availability_zones"},
        HEAT: {"stacks": "stacks"},
    }
    version = {"version": "heat_template_version.2021-04-16", "type": "hot"}
    return {
        **{f"{top}/{path}": {key: []} for top in empty for path, key in empty[top].items()},
        f"{GLANCE}/images": {"images": [image("cirros", "i1")]},
        f"{NOVA}/flavors/detail": {"flavors": [flavor("tiny", "1")]},
        f"{NOVA}/os-keypairs": {"keypairs": [{"keypair": {"name": "key", "public_key": "ssh-x"}}]},
        f"{NOVA}/os-availability-zone": zones,
        f"{NOVA}/os-quota-sets/{PROJECT}/detail": {"quota_set": {"id": PROJECT, "cores": used}},
        f"{NEUTRON}/networks": {"networks": [network("private", "n1")]},
        f"{NEUTRON}/security-groups": {"security_groups": [{"name": "default", "id": "g1"}]},
        f"{NEUTRON}/extensions": {"extensions": [{"alias": "router"}]},
        f"{NEUTRON}/quotas/{PROJECT}/details": {
            "quota": {"security_group": {"limit": 10, "used": 1, "reserved": 0}}
        },
        f"{CINDER}/types": {"volume_types": [{"name": "ssd", "id": "t1"}]},
        f"{CINDER}/types/default": {"volume_type": {"name": "ssd", "id": "t1"}},
        f"{CINDER}/os-availability-zone": zones,
        f"{CINDER}/os-quota-sets/{PROJECT}": {"quota_set": {"id": PROJECT, "gigabytes": used}},
        f"{OCTAVIA}/quotas/{PROJECT}": {"quota": {"load_balancer": 2, "member": 5, "pool": None}},
        f"{HEAT}/template_versions": {
            "template_versions": [version | {"aliases": ["heat_template_version.wallaby"]}]
        },
        f"{HEAT}/resource_types": {"resource_types": ["OS::Neutron::Port"]},
    }


class LoopbackCloud(ThreadingHTTPServer):
    """`routes` has, by path, a body, a Reply, or a function of the request that gives either."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.endpoints = dict(ENDPOINTS)
        self.asked = []
        self.tokens = []
        self.expired = set()
        # Set at the end of a test, to let go of the answers that are being held back.
        self.closing = threading.Event()
        self.routes = _contents() | self._versions() | {"/identity/v3/auth/tokens": self._log_in}

    def _versions(self):
        routes = {}
        for path, name, more in (
            ("/identity/v3", "v3.14", {}),
            ("/compute/v2.1", "v2.1", {"min_version": "2.1", "version": "2.96"}),
            ("/volume/v3", "v3.0", {"min_version": "3.0", "version": "3.70"}),
            ("/image/v2", "v2.16", {}),
            ("/network/v2.0", "v2.0", {}),
            ("/balancer/v2.0", "v2.0", {}),
            ("/heat/v1", "v1.0", {}),
        ):
            links = [{"rel": "self", "href": f"{self.url}{path}/"}]
            version = {"id": name, "status": "CURRENT", "links": links, **more}
            routes[path] = {"version": version}
            routes[path.rpartition("/")[0]] = {"versions": [version]}
        return routes

    def _log_in(self, _request):
        self.tokens.append(f"made-up-token-{len(self.tokens)}")
        catalog = [
            {
                "type": name,
                "endpoints": [{"interface": "public", "region_id": "One", "url": self.url + path}],
            }
            for name, path in self.endpoints.items()
        ]
        token = {
            "expires_at": "2999-01-01T00:00:00.000000Z",
            "methods": ["password"],
            "user": {"id": "u1", "name": "ann"},
            "project": {"id": PROJECT, "name": "shop"},
            "catalog": catalog,
        }
        return Reply(201, {"token": token}, (("X-Subject-Token", self.tokens[-1]),))

    def times_asked(self, path):
        return sum(one.path == path for one in self.asked)

    def handle_error(self, request, client_address):
        """A client that has given up closes its connection."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length") or 0))
        url, token = urlsplit(self.path), self.headers.get("X-Auth-Token")
        asked = Asked(self.command, url.path.rstrip("/"), parse_qs(url.query), token)
        self.server.asked.append(asked)
        reply = self.server.routes.get(asked.path, Reply(404, {"message": "not found"}))
        if token in self.server.expired:
            reply = Reply(401, {"error": {"message": "The request requires authentication."}})
        reply = reply(asked) if callable(reply) else reply
        status, body, headers = reply if isinstance(reply, Reply) else Reply(200, reply)
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        kind = "text/html" if isinstance(body, bytes) else "application/json"
        for header in (*headers, ("Content-Type", kind), ("Content-Length", str(len(content)))):
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

    def log_message(self, *arguments):
        pass
