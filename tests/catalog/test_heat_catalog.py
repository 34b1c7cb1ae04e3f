import copy

import attrs
import pytest

import heat_overlay
from case_files import load_cases
from heatc.catalog import store
from heatc.catalog.constraint_names import CONSTRAINT_KINDS
from heatc.ir import types, values
from places import CASES, CORPUS

ENTRIES = {name: store.read("heat", name) for name in store.index("heat")}


def field(type_name, path):
    return heat_overlay.descend(ENTRIES[type_name]["properties"], path.split("."))


def attribute(type_name, name):
    return types.show(types.from_data(ENTRIES[type_name]["attributes"][name]))


def schemas(schema):
    yield schema
    for part in [*schema.get("fields", {}).values(), *filter(None, [schema.get("items")])]:
        yield from schemas(part)


def test_entries_are_consistent():
    for name, entry in ENTRIES.items():
        assert entry["name"] == name
        assert "show" in entry["attributes"]
        assert types.shape(types.from_data(entry["ref"])) == "string"
        assert {*entry.get("bases", ()), entry.get("successor", name)} <= set(ENTRIES)
        for schema in schemas(entry["properties"]):
            assert "description" not in schema
            assert all(schema[key] for key in schema.keys() - {"default", "fields"})
            for move in schema.get("moves", ()):
                assert {move["to"], move["from"][0]} <= set(schema["fields"])
            for limit in schema.get("constraints", ()):
                assert limit.get("format", "ip_addr") in CONSTRAINT_KINDS


def test_schemas_hold_heats_facts():
    assert field("OS::Neutron::Port", "network")["required"]
    assert "update" not in field("OS::Neutron::Port", "network")
    assert field("OS::Neutron::Port", "no_fixed_ips")["default"] is False
    assert field("OS::Neutron::Trunk", "port")["update"] == "immutable"
    assert field("OS::Cinder::Volume", "size")["constraints"] == [{"range": [1, None]}]
    assert field("OS::Nova::Server", "networks")["moves"] == [{"to": "network", "from": ["uuid"]}]
    assert field("AWS::RDS::DBInstance", "DBSecurityGroups")["lenient"]


def test_types_know_their_relatives():
    assert ENTRIES["OS::Neutron::ProviderNet"]["bases"] == ["OS::Neutron::Net"]
    assert ENTRIES["OS::Nova::FloatingIP"]["successor"] == "OS::Neutron::FloatingIP"
    assert ENTRIES["OS::Glance::Image"]["retired"]
    assert "retired" not in ENTRIES["OS::Heat::None"]
    old, new = (ENTRIES[f"OS::Heat::SoftwareDeployment{end}"] for end in ("s", "Group"))
    assert old["class"] == new["class"]
    assert ENTRIES["OS::Neutron::Subnet"]["class"] != ENTRIES["AWS::EC2::Subnet"]["class"]


@pytest.mark.parametrize(
    ("type_name", "path", "kinds"),
    [
        ("OS::Neutron::Port", "fixed_ips.subnet", ["Subnet"]),  # From a constraint.
        ("OS::Neutron::Router", "external_gateway_info.network", ["Network"]),  # A translation.
        ("OS::Nova::Server", "security_groups", ["SecurityGroup"]),  # The overlay.
        ("OS::Neutron::Port", "device_id", None),
    ],
)
def test_kinds_of_id(type_name, path, kinds):
    assert field(type_name, path).get("kinds") == kinds


def test_attribute_types():
    fixed_ips = "list<{ip_address: string, subnet_id: id<Subnet>}>"
    assert attribute("OS::Neutron::Port", "fixed_ips") == fixed_ips
    assert attribute("OS::Heat::SoftwareDeployment", "deploy_status_code") == "integer"
    assert ENTRIES["AWS::EC2::VPC"]["ref"] == ENTRIES["OS::Neutron::Net"]["ref"]
    assert ENTRIES["AWS::EC2::EIP"]["ref"] == "string"


def test_an_echo_changes_only_with_its_property():
    assert ENTRIES["OS::Nova::Server"]["attribute_sources"]["name"] == ["name"]
    assert "config" in ENTRIES["OS::Heat::SoftwareConfig"]["stable_attributes"]


@pytest.mark.parametrize(
    ("additions", "complaint"),
    [
        ({"OS::Nova::Sever": {}}, "no resource type"),
        ({"OS::Nova::Server": {"atributes": {}}}, "no overlay key"),
        ({"OS::Nova::Server": {"attributes": {"ip": "string"}}}, "no attribute `ip`"),
        ({"OS::Nova::Server": {"attributes": {"name": "strin"}}}, "not a type"),
        ({"OS::Nova::Server": {"attributes": {"name": "$nothing"}}}, "no shape"),
        ({"OS::Nova::Server": {"attributes": {"name": "id<Sever>"}}}, "no kind of id"),
        ({"OS::Nova::Server": {"kinds": {"networks.net": ["Network"]}}}, "no property `net`"),
        ({"OS::Nova::Server": {"kinds": {"name": ["Netwrok"]}}}, "no kind of id"),
        ({"OS::Nova::Server": {"kinds": {"metadata": ["Network"]}}}, "cannot hold an id"),
        ({"OS::Nova::Server": {"sources": {"name": ["title"]}}}, "no property `title`"),
    ],
)
def test_the_overlay_must_name_real_things(additions, complaint):
    overlay = attrs.evolve(heat_overlay.load(CONSTRAINT_KINDS), finders={}, types=additions)
    with pytest.raises(heat_overlay.OverlayError, match=complaint):
        heat_overlay.apply(overlay, copy.deepcopy(ENTRIES))


def test_the_catalog_is_up_to_date_with_the_overlay():
    overlay = heat_overlay.load(CONSTRAINT_KINDS)
    again = copy.deepcopy(ENTRIES)
    heat_overlay.apply(attrs.evolve(overlay, finders={}), again)
    assert again == ENTRIES
    assert overlay.constraints == CONSTRAINT_KINDS


def test_recorded_cloud_answers_fit():
    records = [case["heat"] for folder in (CASES, CORPUS) for case in load_cases(folder)]
    checked = 0
    for run in filter(None, (record.get("run") for record in records)):
        for address, resource in run["resources"].items():
            declared = ENTRIES.get(resource["type"], {}).get("attributes", {})
            for name, value in run["cloud"].get(address, {}).get("attributes", {}).items():
                if name in declared and value is not None:
                    assert values.fits(value, types.from_data(declared[name])), (address, name)
                    checked += 1
    assert checked
