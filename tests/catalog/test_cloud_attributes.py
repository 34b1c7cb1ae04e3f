"""The catalog, runs and simulations, held to what a real cloud gave for each attribute."""

import ipaddress
import json

import pytest
import yaml

import heatc as api
from heatc.catalog.resource_types import Catalog
from heatc.ir import types
from heatc.ir.values import fits
from record_attributes import MASK, STACKS, masked, resource_types

# The types of the four services that test-cloud cannot create; docs/catalog.md says why.
NOT_CREATED = {
    f"OS::Neutron::{name}"
    for name in """
        Firewall FirewallPolicy FirewallRule IKEPolicy IPsecPolicy IPsecSiteConnection VPNService
        MeteringLabel MeteringRule L2Gateway L2GatewayConnection NetworkGateway FlowClassifier
        PortChain PortPair PortPairGroup TaaS::TapFlow TaaS::TapService
    """.split()  # noqa: SIM905
} | {"OS::Octavia::Quota"}


class Recording:
    def __init__(self, name):
        self.template = STACKS / name / "main.yaml"
        self.types = resource_types(self.template.read_text())
        self.answers = json.loads((STACKS / name / "answers.json").read_text())
        # An output that failed in Heat is null, where any other is a list of one value.
        self.outputs = {key: value for key, value in self.answers.items() if value is not None}

    def attributes(self):
        for resource, type_ in self.types.items():
            for name in type_.attribute_names:
                for value in self.outputs.get(f"{resource}.{name}", ()):
                    yield resource, name, value

    def cloud(self):
        cloud = {name: {"ref": self.outputs[name][0], "attributes": {}} for name in self.types}
        for resource, name, value in self.attributes():
            cloud[resource]["attributes"][name] = value
        return cloud | {"": {"stack_name": "recorded"}}


RECORDINGS = {case.parent.name: Recording(case.parent.name) for case in STACKS.glob("*/case.yaml")}


@pytest.fixture(params=sorted(RECORDINGS))
def recording(request):
    return RECORDINGS[request.param]


def surprises(value, type_, place):
    """What `fits` lets pass: a null or a gap that the type does not declare, and a stray key."""
    members = types.members(type_)
    if value is None and types.NULL not in members and type_ is not types.ANY:
        yield f"{place} is null or left out"
    for member in members:
        match member, value:
            case types.ListOf(item), list():
                for index, part in enumerate(value):
                    yield from surprises(part, item, f"{place}.{index}")
            case types.MapOf(item), dict():
                for key, part in value.items():
                    yield from surprises(part, item, f"{place}.{key}")
            case types.Record(fields, is_open), dict():
                for key, field in fields:
                    yield from surprises(value.get(key), field, f"{place}.{key}")
                if not is_open:
                    yield from (f"{place} has `{key}`" for key in value.keys() - dict(fields))


def paths_into(value, path):
    yield path, value
    if isinstance(value, (list, dict)):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths_into(part, [*path, step])


def with_outputs(recording, outputs, folder):
    template = yaml.safe_load(recording.template.read_text())
    template["outputs"] = {name: {"value": value} for name, value in outputs.items()}
    (folder / "main.yaml").write_text(json.dumps(template, default=str, indent=1))
    return folder / "main.yaml"


def simulate(path):
    plan = api.compile(path)
    result = api.execute(plan, api.SimulatingDriver(plan))
    assert result.ok
    return result.outputs


def test_every_type_and_attribute_is_recorded():
    catalog, services = Catalog("heat"), ("Neutron", "Nova", "Cinder", "Octavia")
    wanted = {
        name
        for name in catalog.names()
        if name.split("::")[1] in services and not catalog.get(name).facts.get("retired")
    }
    created = {type_.name for one in RECORDINGS.values() for type_ in one.types.values()}
    assert wanted - created == NOT_CREATED
    for one in RECORDINGS.values():
        for resource, type_ in one.types.items():
            assert {f"{resource}.{name}" for name in type_.attribute_names} <= one.answers.keys()


def test_answers_are_as_the_catalog_says(recording):
    for resource, type_ in recording.types.items():
        assert fits(recording.outputs[resource][0], type_.ref), resource
    for resource, name, value in recording.attributes():
        type_ = recording.types[resource].attribute(name)
        assert fits(value, type_), (resource, name)
        assert list(surprises(value, type_, f"{resource}.{name}")) == []


def test_secrets_are_masked(recording):
    for resource, name, value in recording.attributes():
        if name in recording.types[resource].facts.get("secret_attributes", ()):
            assert value == masked(value)
    assert masked({"keys": ["private", "", 1]}) == {"keys": [MASK, "", 1]}


def test_a_replay_gives_heats_outputs(recording, write, heatc):
    write("cloud.json", json.dumps(recording.cloud()))
    assert heatc("compile", recording.template, "-o", "plan.json").status == 0
    run = heatc("run", "plan.json", "--replay", "cloud.json", "--show-secrets", "--format", "json")
    result = json.loads(run.out)
    assert result["outputs"] == recording.outputs
    assert run.status == (0 if recording.outputs == recording.answers else 1)


def test_every_part_of_an_answer_can_be_read(recording, tmp_path):
    """No path that the cloud has gives a warning, and none fails in a run."""
    outputs, expected = {}, {}
    for resource, name, whole in recording.attributes():
        for path, value in paths_into(whole, []):
            key = ".".join(map(str, [resource, name, *path]))
            query = "$.data" + "".join(f"[{json.dumps(step)}]" for step in path)
            outputs[key] = [
                {"get_attr": [resource, name, *path]},
                {"yaql": {"expression": query, "data": {"get_attr": [resource, name]}}},
            ]
            expected[key] = [value, value]
    template = with_outputs(recording, outputs, tmp_path)
    assert {found.code for found in api.check(template)} <= {"deprecated-type"}
    driver = api.ReplayDriver(recording.cloud())
    result = api.execute(api.compile(template), driver, show_secrets=True)
    assert (result.ok, result.outputs) == (True, expected)


def test_a_simulation_is_null_only_where_the_cloud_is(recording):
    simulated = simulate(recording.template)
    nulls = {name for name in recording.outputs if simulated[name] == [None]}
    assert {name for name in nulls if recording.outputs[name] != [None]} == set()


def test_a_simulation_leaves_spare_resources_spare():
    spare = RECORDINGS["spare-forms"]
    simulated = simulate(spare.template)
    for name in (
        "subnet_without_gateway.gateway_ip",
        "router_without_gateway.external_gateway_info",
        "net.qos_policy_id",
        "port_without_address.qos_policy_id",
        "volume.display_description",
        "volume.size",
        "volume.metadata",
        "floating_ip.port_id",
        "floating_ip.router_id",
        "floating_ip.fixed_ip_address",
    ):
        assert simulated[name] == spare.outputs[name], name


def test_simulated_addresses_can_be_read_as_real_ones_are(tmp_path):
    addresses = ["server", "addresses", "private"]
    query = "$.data.where($['OS-EXT-IPS:type'] = 'fixed').first().addr"
    outputs = {
        "fixed": {"yaql": {"expression": query, "data": {"get_attr": addresses}}},
        "version": {"get_attr": [*addresses, 0, "version", 0]},
        "pool": {"get_attr": ["port", "subnets", 0, "allocation_pools", 0, "start"]},
    }
    simulated = simulate(with_outputs(RECORDINGS["servers"], outputs, tmp_path))
    assert simulated["version"] == 4
    assert all(ipaddress.ip_address(simulated[name]).is_private for name in ("fixed", "pool"))


def test_types_prints_what_can_be_null(heatc):
    assert "  port_id: id<Port> | null\n" in heatc("types", "OS::Neutron::FloatingIP").out
