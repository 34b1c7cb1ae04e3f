"""`--types`, `--allow-type` and `heatc types`."""

import json

import pytest
import yaml
from gate_support import check, template

from heatc.catalog import store
from heatc.frontend.heat.type_files import read_type_files
from heatc.limits import Limits
from heatc.source.workspace import Workspace


def printed(name, properties, attributes=None, status="SUPPORTED"):
    """A type as Heat's `resource_schema` gives it."""
    flags = {"required": False, "update_allowed": False, "immutable": False}
    return {
        "resource_type": name,
        "properties": {key: flags | schema for key, schema in properties.items()},
        "attributes": attributes or {},
        "support_status": {"status": status, "message": None, "version": None},
    }


DISK = printed(
    "Acme::Disk",
    {
        "size": {"type": "integer", "required": True, "constraints": [{"range": {"min": 1}}]},
        "tier": {"type": "string", "constraints": [{"allowed_values": ["hot"], "description": ""}]},
        "network": {"type": "string", "constraints": [{"custom_constraint": "neutron.network"}]},
        "serial": {"type": "string", "constraints": [{"custom_constraint": "acme.serial"}]},
        "mounts": {
            "type": "list",
            "schema": {"*": {"type": "map", "schema": {"path": {"type": "string"}}}},
        },
    },
    {"paths": {"type": "list", "description": "Where it is."}},
)
TAPE = printed("Acme::Tape", {}, status="DEPRECATED")
# A port on a cloud that has fewer properties than ours, and one more.
PORT = printed(
    "OS::Neutron::Port",
    {"network": {"type": "string", "required": True}, "colour": {"type": "string"}},
    {"fixed_ips": {"type": "list"}},
)


def read(path):
    return read_type_files([str(path)], Workspace(".", Limits()))


@pytest.mark.parametrize(
    "content",
    [
        yaml.safe_dump(DISK) + yaml.safe_dump(TAPE),
        yaml.safe_dump_all([DISK, TAPE], explicit_start=True),
        json.dumps(DISK, indent=2) + "\n" + json.dumps(TAPE, indent=2),
        json.dumps([DISK, TAPE]),
        yaml.safe_dump({"disk": DISK, "tape": TAPE}),
        "\ufeff" + (yaml.safe_dump(DISK) + yaml.safe_dump(TAPE)).replace("\n", "\r\n"),
    ],
)
def test_a_file_may_hold_several_types(write, content):
    entries, problems = read(write("types.yaml", content.encode()))
    assert (list(entries), problems) == (["Acme::Disk", "Acme::Tape"], [])
    size = {"type": "integer", "required": True, "constraints": [{"range": [1, None]}]}
    assert entries["Acme::Disk"]["properties"]["fields"]["size"] == size
    assert entries["Acme::Tape"]["status"] == "deprecated"


@pytest.mark.parametrize(
    ("properties", "code"),
    [
        ({"size": "2", "tier": "hot", "serial": "x", "mounts": [{"path": "/"}]}, None),
        ({}, "missing-property"),
        ({"size": 0}, "constraint"),
        ({"size": 1, "tier": "cold"}, "constraint"),
        ({"size": 1, "mounts": [{"pth": "/"}]}, "unknown-property"),
        ({"size": 1, "network": {"get_resource": "router"}}, "wrong-kind"),
    ],
)
def test_a_vendors_type_is_checked_like_ours(write, heatc, properties, code):
    write("types.json", json.dumps(DISK))
    write("main.yaml", template(disk=("Acme::Disk", properties), router="OS::Neutron::Router"))
    found = check(heatc, "main.yaml", "--types", "types.json").found
    assert found == ([("main.yaml", "error", code)] if code else [])


def test_a_clouds_schema_replaces_ours_but_keeps_what_heat_does_not_print(write, heatc):
    entries, _ = read(write("types.yaml", yaml.safe_dump(PORT)))
    port, ours = entries["OS::Neutron::Port"], store.read("heat", "OS::Neutron::Port")
    assert (port["class"], port["ref"], port["echoes"]) == (ours["class"], ours["ref"], {})
    assert port["attributes"]["fixed_ips"] == ours["attributes"]["fixed_ips"]
    assert port["properties"]["fields"]["network"]["kinds"] == ["Network"]
    write("main.yaml", template(a=("OS::Neutron::Port", {"network_id": "x", "colour": "red"})))
    assert check(heatc, "--types", "types.yaml").found == []
    write("main.yaml", template(a=("OS::Neutron::Port", {"network": "x", "qos_policy": "y"})))
    assert check(heatc, "--types", "types.yaml").found == [
        ("main.yaml", "error", "unknown-property")
    ]


def test_a_type_that_we_have_as_retired_works_on_a_cloud_that_prints_it(write, heatc):
    pool = printed("OS::Neutron::Pool", {"protocol": {"type": "string", "required": True}})
    write("types.yaml", yaml.safe_dump(pool))
    write("main.yaml", template(a="OS::Neutron::Pool"))
    assert check(heatc, "--types", "types.yaml").found == [
        ("main.yaml", "error", "missing-property")
    ]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("", 1),
        ("+-------+\n| Field |\n", 1),
        ("resource_type: A::B\nproperties: [a]\n", 2),
        ("resource_type: A::A\nresource_type: A::B\nproperties:\n  a: {type: text}\n", 4),
        (
            "resource_type: A::B\nproperties:\n  a:\n    type: map\n    constraints: [range: 1]",
            5,
        ),
        ("resource_type: A::B\nproperties:\n  a: 1\n", 3),
    ],
)
def test_a_faulty_file_is_the_one_finding(write, heatc, content, line):
    write("types.yaml", content)
    write("main.yaml", template(a="Acme::Disk"))
    done = check(heatc, "main.yaml", "--types", "types.yaml")
    assert done.status == 1
    assert [(one["file"], one["line"]) for one in done.diagnostics] == [("types.yaml", line)]


def test_allow_type_accepts_only_what_matches(write, heatc):
    vendor = template(a=("Vendor::Thing", {"any": [1]}))
    write("main.yaml", vendor + "outputs:\n  x: {value: {get_attr: [a, whatever, 0]}}\n")
    assert check(heatc, "main.yaml", "--allow-type", "Vendor::*").found == []
    assert heatc("compile", "main.yaml", "--allow-type", "Vendor::*").status == 0
    assert check(heatc, "main.yaml", "--allow-type", "Other::*").status == 1


def test_types_lists_by_target_and_pattern(write, heatc):
    assert {"OS::Nova::Server", "AWS::SQS::Queue"} <= set(heatc("types").out.split())
    assert heatc("types", "--target", "heat").out.split() == sorted(store.index("heat"))
    assert heatc("types", "OS::Nova::Server?*").out == "OS::Nova::ServerGroup\n"
    done = heatc("types", "OS::Nova::Sevrer")
    assert done.status == 2
    assert "did you mean `OS::Nova::Server`?" in done.err


def test_types_shows_properties_and_attribute_shapes(write, heatc):
    lines = heatc("types", "OS::Neutron::Port").out.splitlines()
    assert "  network: id<Network>  (required)" in lines
    assert "    ip_address: string  (format ip_addr)" in lines
    assert "  fixed_ips: list<{ip_address: string, subnet_id: id<Subnet>}>" in lines
    both = heatc("types", "AWS::S3::Bucket").out
    assert "AWS::S3::Bucket (Heat)" in both
    assert "AWS::S3::Bucket (AWS)" in both
    assert "keys as in" in heatc("types", "AWS::WAFv2::WebACL").out


def test_types_knows_the_projects_own(write, heatc):
    write("types.yaml", yaml.safe_dump(DISK))
    write("heatc.toml", 'type_files = ["types.yaml"]')
    assert "  size: integer  (required; range 1..)" in heatc("types", "Acme::Disk").out
