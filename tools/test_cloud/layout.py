"""The cloud's processes, and where their files and ports are."""

import os
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCRIPTS = HERE / "scripts"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
HOME = Path(os.environ.get("TEST_CLOUD_HOME") or CACHE / "test-cloud-2026.2").resolve()
FIRST_PORT = int(os.environ.get("TEST_CLOUD_PORT") or 21000)
VENV, DEBS, STATE = HOME / "venv", HOME / "debs", HOME / f"cloud-{FIRST_PORT}"
ETC, LOG, RUN, DATA = (STATE / name for name in ("etc", "log", "run", "data"))
PASSWORD = "secret"
CLOUDS = ("demo", "admin", "other")
PORTS = {
    name: FIRST_PORT + number
    for number, name in enumerate(
        [
            "keystone",
            "glance",
            "placement",
            "neutron",
            "nova",
            "cinder",
            "heat",
            "heat_cfn",
            "octavia",
            "mariadb",
            "memcached",
            "rabbitmq",
            "epmd",
            "erlang",
        ]
    )
}
APIS = {
    "keystone": "keystone.wsgi.api",
    "glance": "glance.wsgi.api",
    "placement": "placement.wsgi.api",
    "neutron": "neutron.wsgi.api",
    "nova": "nova.wsgi.osapi_compute",
    "cinder": "cinder.wsgi.api",
    "heat": "heat.wsgi.api",
    "heat_cfn": "heat.wsgi.cfn",
    "octavia": "octavia.wsgi.api",
}
# Each worker, and the RPC queue that it reads once it is ready.
WORKERS = {
    "nova-conductor": "conductor",
    "nova-scheduler": "scheduler",
    "nova-compute": "compute",
    "cinder-scheduler": "cinder-scheduler",
    "cinder-volume": "cinder-volume",
    "heat-engine": "engine",
    "octavia-worker": "octavia_provisioning_v2",
}
STORES = ("mariadb", "memcached", "epmd", "rabbitmq")
EVERYTHING = (*STORES, *APIS, *WORKERS)


def url(name: str) -> str:
    return f"http://127.0.0.1:{PORTS[name]}"
