import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml
from heat_rule_support import violations

import heatc
from heatc.catalog import store
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import OMIT, Unknown, make_list, make_map
from heatc.rules import tables

TABLE = yaml.safe_load(Path(__file__).with_name("heat_rule_cases.yaml").read_text())
CASES = [
    (type_name, common | case[0], case[1] if len(case) > 1 else None)
    for type_name, (common, *cases) in TABLE.items()
    for case in cases
]
SERVER = {"flavor": "f", "image": "i"}
ANYTHING = types.union((types.ANY, types.ABSENT))


def ref(kind):
    return Unknown(Op.REF, (kind,), types.Id(kind))


def attribute(type_=types.STRING):
    return Unknown(Op.ATTR, ("other", "name"), types.nullable(type_))


def unknown(type_=ANYTHING, **extra):
    return Unknown(Op.INPUT, ("name",), type_, **extra)


@pytest.mark.parametrize(("type_name", "properties", "words"), CASES)
def test_one_fault_gives_one_violation(type_name, properties, words):
    messages = [found.message for found in violations(type_name, properties)]
    assert len(messages) == (words is not None)
    assert all(words in message for message in messages)


@pytest.mark.skipif("HEAT_ORACLE" not in os.environ, reason="HEAT_ORACLE names no heat-oracle")
def test_heat_gives_the_same_verdicts(tmp_path):
    requests = []
    for index, (type_name, properties, _) in enumerate(CASES):
        resources = {"it": {"type": type_name, "properties": properties}}
        file = tmp_path / f"{index}.yaml"
        file.write_text(json.dumps({"heat_template_version": "rocky", "resources": resources}))
        late = any(rule.at_create for rule in tables.CHECKS[type_name])
        requests.append(
            json.dumps({"mode": "create" if late else "precheck", "template": str(file)})
        )
    answers = subprocess.check_output(
        [os.environ["HEAT_ORACLE"], "batch"], input="\n".join(requests), text=True
    )
    pairs = zip(CASES, map(json.loads, answers.splitlines()), strict=True)
    assert [(case, answer) for case, answer in pairs if answer["ok"] != (case[2] is None)] == []


def blurred(value):
    """Each way of putting an Unknown in the place of one part of a value."""
    yield unknown()
    if isinstance(value, dict):
        for key, part in value.items():
            yield from (make_map(value | {key: new}) for new in blurred(part))
    elif isinstance(value, list):
        for index, part in enumerate(value):
            yield from (
                make_list([*value[:index], new, *value[index + 1 :]]) for new in blurred(part)
            )


@pytest.mark.parametrize(("type_name", "properties"), [c[:2] for c in CASES if c[2] is None])
def test_knowing_less_never_breaks_a_sound_resource(type_name, properties):
    for vaguer in list(blurred(properties))[1:]:
        assert violations(type_name, vaguer) == []


@pytest.mark.parametrize("type_name", sorted(tables.CHECKS))
def test_nothing_is_certain_about_unknown_properties(type_name):
    fields = store.read("heat", type_name)["properties"]["fields"]
    properties = {key: unknown() for key in fields}
    assert list(tables.violations(type_name, properties, fields)) == []


@pytest.mark.parametrize("type_name", sorted(tables.CHECKS))
def test_rules_name_real_properties(type_name):
    for rule in tables.CHECKS[type_name]:
        for key in rule.keys:
            schema = store.read("heat", type_name)["properties"]
            for step in filter(None, f"{rule.each}.{key}".split(".")):
                assert step in schema["fields"]
                schema = schema["fields"][step].get("items", schema["fields"][step])


def test_a_violation_points_at_the_nested_key_and_its_rival():
    networks = [{"network": "a"}, {"port": ref("Port"), "fixed_ip": "10.0.0.1"}]
    (found,) = violations("OS::Nova::Server", SERVER | {"networks": networks})
    assert found.path == ("networks", 1, "fixed_ip")
    assert found.others == (("networks", 1, "port"),)
    assert found.certain


def test_a_missing_key_points_at_what_should_hold_it():
    (found,) = violations("OS::Nova::Server", SERVER | {"networks": [{}]})
    assert found.path == ("networks", 0)
    (found,) = violations("OS::Neutron::RouterInterface", {"router": "r"})
    assert found.path == ()


def test_a_written_key_is_blamed_before_a_default():
    (found,) = violations("OS::Heat::RandomString", {"character_classes": [{"min": 33}]})
    assert (found.path, found.others) == (("character_classes",), ())


def test_references_count_as_given():
    both = {"router": "r", "subnet": ref("Subnet"), "port": attribute()}
    assert [found.certain for found in violations("OS::Neutron::RouterInterface", both)] == [True]


def test_an_input_may_be_absent():
    both = {"router": "r", "subnet": ref("Subnet"), "port": unknown(types.STRING)}
    assert violations("OS::Neutron::RouterInterface", both) == []


def test_each_arm_of_an_if_may_be_the_null_one():
    def maybe(kind):
        return Unknown(Op.IF, (), types.nullable(types.Id(kind)))

    sources = {"snapshot_id": maybe("VolumeSnapshot"), "source_volid": maybe("Volume")}
    assert violations("OS::Cinder::Volume", sources) == []


def test_a_fault_that_heats_placeholder_hides_is_not_certain():
    networks = [{"port": ref("Port"), "fixed_ip": attribute()}]
    (found,) = violations("OS::Nova::Server", SERVER | {"networks": networks})
    assert not found.certain


def test_an_attribute_meets_a_requirement():
    assert violations("OS::Neutron::Subnet", {"network": "n", "cidr": attribute()}) == []


def test_a_member_that_may_be_dropped_is_not_counted():
    agents = ["a", unknown(types.union((types.STRING, types.ABSENT)))]
    assert violations("OS::Neutron::Router", {"l3_agent_ids": agents}) == []
    assert violations("OS::Neutron::Router", {"l3_agent_ids": ["a", unknown(types.STRING)]})


def test_a_secret_is_checked_as_its_witness_and_not_quoted():
    def subnet(witness):
        gateway = unknown(secret=True, witness=witness)
        return {"network": "n", "cidr": "10.0.0.0/24", "gateway_ip": gateway}

    (found,) = violations("OS::Neutron::Subnet", subnet("hunter2"))
    assert "hunter2" not in repr(found)
    assert violations("OS::Neutron::Subnet", subnet("10.0.0.1")) == []
    assert violations("OS::Neutron::Subnet", subnet(OMIT)) == []


def test_a_value_is_checked_by_its_type_when_unknown():
    def check(value):
        return violations("OS::Heat::Value", {"type": "number", "value": value})

    assert check(attribute(types.ANY_LIST))
    assert not check(attribute(types.STRING))
    assert not check(attribute(types.ANY))


def test_rules_that_depend_on_the_cloud_are_not_certain():
    assert [found.certain for found in violations("OS::Nova::KeyPair", {"name": "k"})] == [False]


def test_an_interface_map_fails_only_at_create():
    properties = {"ImageId": "i", "InstanceType": "t", "NetworkInterfaces": [{"DeviceIndex": 0}]}
    (found,) = violations("AWS::EC2::Instance", properties)
    assert found.at_create


@pytest.mark.parametrize(
    ("pause", "words"), [("PT1H", None), ("PT59M61S", "longer"), ("30", "not a duration")]
)
def test_pause_time(pause, words, write):
    policy = {"RollingUpdate": {"PauseTime": pause}}
    found = of_rule(
        "pause-time-invalid", write, type="OS::Heat::InstanceGroup", update_policy=policy
    )
    assert [words in one.message for one in found] == ([True] if words else [])


@pytest.mark.parametrize(("form", "count"), [("SOFTWARE_CONFIG", 1), ("RAW", 0)])
def test_deployments_in_a_servers_metadata(form, count, write):
    server = {"properties": SERVER | {"user_data_format": form}, "metadata": {"deployments": []}}
    found = of_rule("server-metadata-has-deployments", write, type="OS::Nova::Server", **server)
    assert len(found) == count


def of_rule(name, write, **resource):
    template = {"heat_template_version": "rocky", "resources": {"it": resource}}
    found = heatc.check(write("main.yaml", json.dumps(template)))
    return [one for one in found if one.rule == name]
