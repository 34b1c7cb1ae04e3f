"""The fixture that gives a test its own cloud on loopback, under the name `shop`."""

import os
import threading

import pytest
import yaml
from loopback_cloud import PASSWORD, PROJECT, LoopbackCloud


def write_clouds(path, url, **settings):
    auth = {
        "auth_url": f"{url}/identity/v3",
        "user_id": "u1",
        "password": PASSWORD,
        "project_id": PROJECT,
    }
    shop = {"auth": auth, "region_name": "One", "status_code_retry_delay": 0.01} | settings
    path.write_text(yaml.safe_dump({"clouds": {"shop": shop}}))


@pytest.fixture(name="cloud")
def cloud_fixture(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("OS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.chdir(tmp_path)
    server = LoopbackCloud()
    server.clouds = tmp_path / "clouds.conf"
    write_clouds(server.clouds, server.url)
    monkeypatch.setenv("OS_CLIENT_CONFIG_FILE", str(server.clouds))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()
