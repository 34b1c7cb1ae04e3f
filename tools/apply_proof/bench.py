"""Times heatc, Heat and bare parallel SDK calls on the same work."""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openstack
import yaml

from places import TOOLS

from . import inventory
from .cloud import CloudError
from .command import Heatc
from .fixtures import Fixtures
from .heat import Heat
from .judging import by_id
from .project import own_project

THREADS = 10
PAUSE = 0.5


def timed(call, *arguments):
    start = time.monotonic()
    result = call(*arguments)
    if isinstance(result, dict) and not result["ok"]:
        raise CloudError(result["reason"])
    return time.monotonic() - start


def in_parallel(call, items):
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(call, items))


class Bench:
    def __init__(self, project, folder):
        self.project, self.folder = project, folder
        fixtures = Fixtures(project)
        fixtures["subnet"]
        self.network = fixtures["network"]
        self.image = project.cloud.images["cirros"]
        # Logging in and finding the services are not part of the bare calls' time.
        self.sdk = openstack.connection.Connection(
            auth_url=project.cloud.auth_url,
            username=project.name,
            password=project.password,
            project_id=project.id,
            user_domain_name="Default",
        )
        list(self.sdk.network.ports())
        list(self.sdk.compute.servers())

    def template(self, name, type_, properties, count):
        resources = {f"{name}{n}": {"type": type_, "properties": properties} for n in range(count)}
        file = self.folder / f"{name}s.yaml"
        file.write_text(yaml.dump({"heat_template_version": "2021-04-16", "resources": resources}))
        return file

    def make_port(self, number):
        return self.sdk.network.create_port(name=f"port{number}", network_id=self.network)

    def make_server(self, number):
        server = self.sdk.compute.create_server(
            name=f"server{number}",
            image_id=self.image,
            flavor_id="1",
            networks=[{"uuid": self.network}],
        )
        return self.sdk.compute.wait_for_server(server, interval=PAUSE, wait=600)

    def delete_server(self, server):
        self.sdk.compute.delete_server(server)
        self.sdk.compute.wait_for_delete(server, interval=PAUSE, wait=600)

    def bare(self, make, delete, count):
        made = []
        creating = timed(lambda: made.extend(in_parallel(make, range(count))))
        return creating, timed(in_parallel, delete, made)

    def heat(self, template):
        heat = Heat(self.project, PAUSE)
        try:
            creating = timed(heat.submit, heat.request(template, [], {}))
        finally:
            deleting = timed(heat.destroy)
        return creating, deleting

    def heatc(self, template):
        with tempfile.TemporaryDirectory() as folder:
            heatc = Heatc(self.project, folder)
            return timed(heatc.apply, template, [], {}), timed(heatc.destroy)

    def measure(self, template, rounds, *bare):
        """The median seconds to create and to delete, by who did it."""
        runs = {"heatc": lambda: self.heatc(template), "Heat": lambda: self.heat(template)}
        if bare:
            runs["bare"] = lambda: self.bare(*bare)
        before = by_id(inventory.read(self.project)).keys()
        times = {who: [] for who in runs}
        for _ in range(rounds):
            for who, run in runs.items():
                times[who].append(run())
                if by_id(inventory.read(self.project)).keys() != before:
                    raise CloudError(f"{who} did not leave the project as it was")
        return {
            who: [statistics.median(column) for column in zip(*rows, strict=True)]
            for who, rows in times.items()
        }


def rows(title, times, faster_by):
    """A row for the create and one for the delete, each with whether it meets its targets."""
    for column, action in enumerate(("create", "delete")):
        ours, heat = times["heatc"][column], times["Heat"][column]
        met = heat / ours >= faster_by[column]
        bare = slower = ""
        if "bare" in times:
            bare, ratio = f"{times['bare'][column]:.1f} s", ours / times["bare"][column]
            slower = f"{ratio:.2f}"
            met = met and (action == "delete" or ratio <= 1.25)
        cells = [f"{title}, {action}", f"{ours:.1f} s", f"{heat:.1f} s", bare]
        yield [*cells, f"{heat / ours:.2f}", slower, "met" if met else "MISSED"]


def bench(cloud, ports, servers, rounds):
    """Prints the table. Gives whether every target is met."""
    print("| Work | heatc | Heat | Bare calls | Heat / heatc | heatc / bare | Targets |")
    print("| --- " * 7 + "|", flush=True)
    met = True
    with own_project(cloud) as project, tempfile.TemporaryDirectory() as folder:
        it = Bench(project, Path(folder))
        port = {"network": it.network}
        server = {"image": it.image, "flavor": "1", "networks": [port], "user_data_format": "RAW"}
        for title, faster_by, template, bare in [
            (
                f"{ports} ports",
                (4, 3.5),
                it.template("port", "OS::Neutron::Port", port, ports),
                (it.make_port, it.sdk.network.delete_port, ports),
            ),
            (
                f"{servers} servers",
                (0, 0),
                it.template("server", "OS::Nova::Server", server, servers),
                (it.make_server, it.delete_server, servers),
            ),
            ("smoke.yaml", (1, 1), TOOLS / "test_cloud/smoke.yaml", ()),
        ]:
            if bare and not bare[-1]:
                continue
            for row in rows(title, it.measure(template, rounds, *bare), faster_by):
                print(f"| {' | '.join(row)} |", flush=True)
                met = met and row[-1] == "met"
    return met
