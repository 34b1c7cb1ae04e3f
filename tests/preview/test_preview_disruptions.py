"""Rebuilds, restarts, detachments and losses of data. What is expected is from Heat's source."""

import json
from pathlib import Path

import pytest
from preview_support import change, compile_pair, preview_of

import heatc as api
from heatc.catalog import store
from heatc.catalog.resource_types import Catalog
from heatc.plan.preview import heat_updates

SERVER = "OS::Nova::Server"


def server(more="", image="i", flavor="f", networks="[{network: a}]"):
    return SERVER, f"image: {image}, flavor: {flavor}, networks: {networks}, {more}"


CASES = {
    "image": (server(image="«a¦b»"), "update", ["rebuild"]),
    "image, keeping the ephemeral disk": (
        server("image_update_policy: REBUILD_PRESERVE_EPHEMERAL", image="«a¦b»"),
        "update",
        ["rebuild"],
    ),
    "image that replaces": (server("image_update_policy: REPLACE", image="«a¦b»"), "replace", []),
    "image with an open policy": (
        server("image_update_policy: {get_param: open}", image="«a¦b»"),
        "may_replace",
        ["may rebuild"],
    ),
    "image of a server that is replaced anyway": (
        server("key_name: «a¦b»", image="«a¦b»"),
        "replace",
        [],
    ),
    "image that becomes an input": (
        server(image="«a¦{get_param: open}»"),
        "may_update",
        ["may rebuild"],
    ),
    "user data that rebuilds": (
        server("user_data: «a¦b», user_data_update_policy: REBUILD"),
        "update",
        ["rebuild"],
    ),
    "user data that is ignored": (
        server("user_data: «a¦b», user_data_update_policy: IGNORE"),
        "update",
        [],
    ),
    "flavor": (server(flavor="«a¦b»"), "update", ["restart"]),
    "name": (server("name: «a¦b»"), "update", []),
    "another network": (server(networks="[{network: «a¦b»}]"), "update", ["detach"]),
    "one more network": (server(networks="[«¦{network: b}, »{network: a}]"), "update", []),
    "one of two like networks": (
        server(networks="[«{network: a}, ¦»{network: a}]"),
        "update",
        ["detach"],
    ),
    "networks in another order": (
        server(networks="[{network: «a¦b»}, {network: «b¦a»}]"),
        "update",
        [],
    ),
    "an address left out": (server(networks="[{network: a«, fixed_ip: 10.0.0.5¦»}]"), "update", []),
    "an address added": (
        server(networks="[{network: a«¦, fixed_ip: 10.0.0.5»}]"),
        "update",
        ["may detach"],
    ),
    "a first network": (server(networks="[{«allocate_network: none¦network: a»}]"), "update", []),
    "no network": (
        server(networks="[{«network: a¦allocate_network: none»}]"),
        "update",
        ["detach"],
    ),
    "a larger volume": (("OS::Cinder::Volume", "size: «1¦2»"), "update", ["may detach"]),
    "another backup": (
        ("OS::Cinder::Volume", "backup_id: «a¦b»"),
        "update",
        ["erase", "may detach"],
    ),
    "another device": (
        (
            "OS::Cinder::VolumeAttachment",
            "instance_uuid: s, volume_id: v, mountpoint: /dev/vd«b¦c»",
        ),
        "update",
        ["detach"],
    ),
    "a floating IP that moves": (
        ("OS::Neutron::FloatingIP", "floating_network: n, port_id: «a¦b»"),
        "update",
        ["detach"],
    ),
    "a spare floating IP that is used": (
        ("OS::Neutron::FloatingIP", "floating_network: n«¦, port_id: b»"),
        "update",
        [],
    ),
    "a spare floating IP that is replaced": (
        ("OS::Neutron::FloatingIP", "floating_network: «a¦b»"),
        "replace",
        [],
    ),
    "a router interface": (
        ("OS::Neutron::RouterInterface", "router: «a¦b», subnet: s"),
        "replace",
        ["detach"],
    ),
    "a gateway": (
        ("OS::Neutron::Router", "name: r«, external_gateway_info: {network: a}¦»"),
        "update",
        ["detach"],
    ),
    "a port's address": (
        ("OS::Neutron::Port", "network: n, fixed_ips: [{ip_address: 10.0.0.«5¦6»}]"),
        "update",
        ["detach"],
    ),
    "a database": (
        ("OS::Trove::Instance", "flavor: f, size: 1, databases: [{name: «one¦two»}]"),
        "update",
        ["erase"],
    ),
    "an instance's type": (
        ("AWS::EC2::Instance", "ImageId: i, InstanceType: «a¦b»"),
        "update",
        ["restart"],
    ),
}


def stack_of(type_name, properties):
    return {
        "main.yaml": f"""
            parameters: {{open: {{type: string}}}}
            resources: {{it: {{type: {type_name}, properties: {{{properties}}}}}}}
        """
    }


def harms(found):
    return sorted({"may " * (not one["certain"]) + one["kind"] for one in found["disruptions"]})


@pytest.mark.parametrize("name", CASES)
def test_what_an_update_does(name, heatc, tmp_path):
    resource, action, expected = CASES[name]
    status, preview = preview_of(heatc, stack_of(*resource), tmp_path, "--fail-on", "replace")
    found = change(preview, "it")
    assert (found["action"], harms(found)) == (action, expected)
    assert status == any(
        word in " ".join([action, *expected]) for word in ("replace", "rebuild", "erase")
    )


def test_a_link_that_goes_is_a_detachment_unless_it_is_retained(heatc, tmp_path):
    link = "type: OS::Cinder::VolumeAttachment, properties: {instance_uuid: s, volume_id: %s}"
    main = f"""
        resources:
          net: {{type: OS::Neutron::Net}}
          «gone: {{{link % "a"}}}¦»
          «kept: {{{link % "b"}, deletion_policy: Retain}}¦»
    """
    _, preview = preview_of(heatc, {"main.yaml": main}, tmp_path)
    assert [harms(change(preview, name)) for name in ("gone", "kept")] == [["detach"], []]


def test_a_replaced_port_leaves_each_server_of_a_group(heatc, tmp_path):
    files = {
        "main.yaml": """
            resources:
              web:
                type: OS::Heat::ResourceGroup
                properties: {count: 2, resource_def: {type: web.yaml}}
        """,
        "web.yaml": """
            resources:
              port: {type: OS::Neutron::Port, properties: {network: «a¦b»}}
              server:
                type: OS::Nova::Server
                properties: {image: i, flavor: f, networks: [{port: {get_resource: port}}]}
        """,
    }
    _, preview = preview_of(heatc, files, tmp_path)
    assert [harms(change(preview, f"web/{n}/server")) for n in (0, 1)] == [["detach"]] * 2


def test_a_volume_cannot_shrink(heatc, tmp_path):
    status, preview = preview_of(heatc, stack_of("OS::Cinder::Volume", "size: «2¦1»"), tmp_path)
    assert status == 1 and not change(preview, "it")["disruptions"]
    assert [one["reason"] for one in preview["refusals"]] == ["a volume's `size` cannot shrink"]


def test_the_formats_and_the_gate(heatc, tmp_path):
    plans = compile_pair(heatc, stack_of(*server(image="«a¦b»", flavor="«a¦b»")), tmp_path)
    rebuild = "Nova rebuilds the server, which wipes its root and ephemeral disks"
    text = heatc("diff", *plans).out.splitlines()
    assert f"    rebuild: {rebuild}" in text
    assert text[-1] == "1 to update. Of these, 1 will be rebuilt, 1 will be restarted."
    assert f"  - **rebuild:** {rebuild}" in heatc("diff", *plans, "--format", "markdown").out
    gates = ("rebuild", "restart", "replace:OS::Nova::*", "detach", "replace:OS::Cinder::*")
    assert [heatc("diff", *plans, "--fail-on", one).status for one in gates] == [1, 1, 1, 0, 0]


def test_a_plan_of_the_first_release_gets_them_too():
    kept = json.loads(
        (Path(__file__).parents[1] / "plans/fixtures/1.0/site-open.json").read_text()
    )["plan"]
    old = api.Plan.from_json(json.dumps(kept))
    steps = [step for top in kept["steps"] for step in (top, *top.get("body", ()))]
    for step in steps:
        if step.get("type") == SERVER:
            step["properties"]["image"] = "another"
    preview = api.diff(old, api.Plan.from_json(json.dumps(kept)))
    servers = [one for one in preview.changes if one.type == SERVER]
    assert servers and all(one.disruptions[0].kind == "rebuild" for one in servers)


def test_the_table_names_classes_and_properties_that_heat_has():
    catalog = Catalog("heat", {}, [])
    types = (catalog.get(name) for name in store.index("heat"))
    fields = {one.facts.get("class"): one.properties.get("fields") for one in types}
    for name, triggers in heat_updates.TRIGGERS.items():
        for trigger in triggers:
            assert fields[name][trigger.path[0]]["update"] == "in_place", (name, trigger.path)
    for name, link in heat_updates.LINKS.items():
        assert set(link.path) <= set(fields[name]), name
