"""The fixture that applies templates to a `SmallNeutron` of the test's own."""

import functools
import json
import os

import pytest
from small_neutron import SmallNeutron

from heatc.deploy import calls

NETWORK = {"type": "OS::Neutron::Net", "properties": {"name": "net"}}


def port(name="port", network="net", **more):
    properties = {"name": name, "network": {"get_resource": network}}
    return {"type": "OS::Neutron::Port", "properties": properties, **more}


def template(resources, **sections):
    return json.dumps({"heat_template_version": "wallaby", "resources": resources, **sections})


class Stack:
    def __init__(self, cloud, heatc, write):
        self.cloud, self.heatc, self.write = cloud, heatc, write

    def apply(self, resources, *flags, **sections):
        self.write("main.yaml", template(resources, **sections))
        self.cloud.writes.clear()
        options = ("--name", "shop", "--skip-cloud-check", *(flags or ["--yes"]))
        return self.heatc("apply", "main.yaml", *options)

    def destroy(self):
        return self.heatc("destroy", "--name", "shop", "--yes")

    def shown(self):
        return json.loads(self.heatc("show", "--name", "shop", "--format", "json").out)


@pytest.fixture(name="stack")
def stack_fixture(heatc, write, monkeypatch):
    pytest.importorskip("openstack")
    for name in [name for name in os.environ if name.startswith("OS_")]:
        monkeypatch.delenv(name)
    hasty = functools.partial(calls.Patience, first_pause=0.001, attempts=3, settling=0)
    monkeypatch.setattr(calls, "Patience", hasty)
    with SmallNeutron() as cloud:
        for name, value in cloud.environment().items():
            monkeypatch.setenv(name, value)
        yield Stack(cloud, heatc, write)
