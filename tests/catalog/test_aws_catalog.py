import re
import warnings

import pytest

from aws_catalog import patterns
from aws_catalog.kinds import KindRules
from aws_catalog.paths import expand, find, members
from aws_catalog.providers import Provider
from aws_catalog.schemas import Converter
from heatc.catalog import store
from heatc.catalog.aws_parameters import PARAMETER_KINDS
from heatc.ir import types

SCHEMA_KEYS = {
    *("type", "shapes", "use", "required", "items", "fields", "values", "open", "constraints"),
    *("kinds", "secure_reference", "exactly_one", "at_least_one", "excludes", "needs"),
}


def entry(name):
    return store.read("aws", f"AWS::{name}")


def at(name, path):
    return find(entry(name), path.split("."))


def walk(schema):
    yield schema
    children = [schema[key] for key in ("items", "values") if key in schema]
    for child in [*children, *schema.get("fields", {}).values()]:
        yield from walk(child)


def schemas_of(entry):
    for root in [entry["properties"], *entry.get("definitions", {}).values()]:
        yield from walk(root)


def convert(node, **definitions):
    converter = Converter(Provider(node | {"definitions": definitions}), KindRules({}, {}))
    return converter.convert(node), converter.definitions


@pytest.fixture(scope="module")
def entries():
    return [store.read("aws", name) for name in store.index("aws")]


def test_every_region_is_covered_but_not_sam(entries):
    assert [each["name"] for each in entries] == list(store.index("aws"))
    assert len(entries) == 1988
    assert not any(name.startswith("AWS::Serverless::") for name in store.index("aws"))


def test_schemas_are_well_formed(entries):
    for each in entries:
        assert each["properties"]["type"] == "map"
        for schema in schemas_of(each):
            assert schema.keys() <= SCHEMA_KEYS
            assert all(value is not None and value is not False for value in schema.values())
            assert ("use" in schema) != ("type" in schema)
            assert "type" in expand(each, schema)
            assert "kinds" not in schema or schema["type"] == "string"
            for group in schema.get("exactly_one", []) + schema.get("at_least_one", []):
                assert set(group) <= schema["fields"].keys()


def test_patterns_compile_without_warnings(entries):
    found = {
        constraint["search"]
        for each in entries
        for schema in schemas_of(each)
        for constraint in schema.get("constraints", ())
        if "search" in constraint
    }
    assert len(found) > 2000
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for pattern in found:
            re.compile(pattern)


def test_entries_name_only_what_they_have(entries):
    for each in entries:
        fields = each["properties"].get("fields", {})
        named = [each[key] for key in ("name_property", "ref_property") if key in each]
        named += [path[0] for path in each.get("replaces", []) + each.get("may_replace", [])]
        assert {*named, *each.get("echoes", {}).values()} <= fields.keys(), each["name"]
        attributes = each["attributes"]
        assert {*each.get("echoes", ()), *each.get("stable_attributes", ())} <= attributes.keys()
        for data in [each["ref"], *attributes.values()]:
            assert types.to_data(types.from_data(data)) == data


def test_every_kind_that_is_taken_is_given_by_something(entries):
    given = {"*.Arn", *PARAMETER_KINDS.values()}
    taken = set()
    for each in entries:
        results = map(types.from_data, [each["ref"], *each["attributes"].values()])
        given |= {result.kind for result in results if isinstance(result, types.Id)}
        taken |= {kind for schema in schemas_of(each) for kind in schema.get("kinds", ())}
    assert taken - given == set()
    assert set(PARAMETER_KINDS.values()) - taken == {None}


@pytest.mark.parametrize(
    ("source", "attribute", "user", "path", "fits"),
    [
        ("IAM::Role", "Arn", "Lambda::Function", "Role", True),
        ("IAM::Role", None, "Lambda::Function", "Role", False),
        ("IAM::Role", None, "IAM::InstanceProfile", "Roles", True),
        ("IAM::Role", "Arn", "IAM::InstanceProfile", "Roles", False),
        ("IAM::Role", None, "ECS::TaskDefinition", "ExecutionRoleArn", True),
        ("EC2::EIP", "AllocationId", "EC2::NatGateway", "AllocationId", True),
        ("EC2::EIP", None, "EC2::NatGateway", "AllocationId", False),
        ("EC2::Subnet", "VpcId", "EC2::RouteTable", "VpcId", True),
        ("EC2::Subnet", None, "EC2::RouteTable", "VpcId", False),
        ("EC2::SecurityGroup", None, "EC2::Instance", "SecurityGroups", True),
        ("KMS::ReplicaKey", "Arn", "SQS::Queue", "KmsMasterKeyId", True),
        ("Lambda::Alias", None, "Lambda::Permission", "FunctionName", True),
        ("Lambda::Function", "Arn", "CloudFormation::CustomResource", "ServiceToken", True),
        ("Lambda::Function", None, "CloudFormation::CustomResource", "ServiceToken", False),
        ("SNS::Topic", None, "Events::Rule", "Targets.Arn", True),
        ("SQS::Queue", None, "Events::Rule", "Targets.Arn", False),
        ("SQS::Queue", None, "SQS::QueuePolicy", "Queues", True),
        ("SQS::Queue", "Arn", "SQS::QueuePolicy", "Queues", False),
    ],
)
def test_kinds(source, attribute, user, path, fits):
    kind = (entry(source)["attributes"][attribute] if attribute else entry(source)["ref"])["id"]
    taken = members(entry(user), at(user, path))["kinds"]
    assert (kind in taken or ("*.Arn" in taken and kind.endswith(".Arn"))) == fits


def test_a_new_name_may_be_any_id():
    assert "kinds" not in at("S3::Bucket", "BucketName")
    assert "kinds" not in at("Logs::LogGroup", "LogGroupName")


def test_properties():
    assert at("SQS::Queue", "DelaySeconds")["constraints"] == [{"range": [0, 900]}]
    assert at("SSM::Parameter", "Value")["required"]
    assert at("IAM::Role", "AssumeRolePolicyDocument")["shapes"] == ["map", "string"]
    assert at("Lambda::Function", "Code")["shapes"] == ["map", "string"]
    assert at("CloudFormation::Stack", "Parameters")["values"] == {"type": "string"}
    assert at("IAM::User", "LoginProfile.Password")["secure_reference"]
    assert "secure_reference" not in at("SNS::Topic", "DisplayName")
    assert "Arn" not in entry("SQS::Queue")["properties"]["fields"]
    assert entry("EC2::VPC")["properties"]["exactly_one"] == [["CidrBlock", "Ipv4IpamPoolId"]]
    assert entry("CloudFormation::CustomResource")["properties"]["open"]


def test_attributes():
    assert entry("Route53::HostedZone")["attributes"]["NameServers"] == {"list": "string"}
    assert entry("RDS::DBInstance")["attributes"]["Endpoint.Address"] == "string"
    assert entry("DocDB::DBCluster")["attributes"]["Port"] == "any"
    assert entry("EC2::VPC")["echoes"] == {"CidrBlock": "CidrBlock"}
    assert entry("CloudFormation::Stack")["any_attribute_prefix"] == "Outputs."


def test_updates():
    assert ["QueueName"] in entry("SQS::Queue")["replaces"]
    assert ["DisplayName"] not in entry("SNS::Topic")["replaces"]
    assert ["InstanceType"] in entry("EC2::Instance")["may_replace"]
    assert entry("EC2::SubnetRouteTableAssociation")["delete_first"]
    assert entry("DynamoDB::Table")["name_property"] == "TableName"
    assert "name_property" not in entry("AutoScaling::WarmPool")
    assert "Arn" in entry("Lambda::Function")["stable_attributes"]
    assert "LatestVersionNumber" not in entry("EC2::LaunchTemplate")["stable_attributes"]


@pytest.mark.parametrize(
    "pattern", [r"^\p{L}+$", "[a-z&&[^b]]", "[a[bc]]", r"[\uD800\uDC00-\uDBFF\uDFFF]", "a{,3}"]
)
def test_patterns_that_python_misreads_are_dropped(pattern):
    assert patterns.for_python(pattern) is None


def test_patterns_take_every_partition():
    assert re.search(patterns.for_python("^arn:aws:iam::"), "arn:aws-cn:iam::1:role/a")


@pytest.mark.parametrize(
    ("pattern", "demands"),
    [
        ("^arn:aws:.+", True),
        (r"^$|^(arn:\p{L}+)$", True),
        ("^(arn:aws:.+:)?[a-z]+$", False),
        ("^(arn:.+|vol-.+)$", False),
        ("^(?!arn:).+", False),
    ],
)
def test_demands_arn(pattern, demands):
    assert patterns.demands_arn(pattern) == demands


def test_recursion_goes_through_a_definition():
    node = {"$ref": "#/definitions/Tree"}
    schema, definitions = convert(node, Tree={"type": "object", "properties": {"Left": node}})
    assert schema == {"use": "Tree"}
    assert definitions["Tree"]["fields"] == {"Left": {"use": "Tree"}}


def test_variants_become_optional_fields_of_which_one_is_given():
    variants = [
        {"properties": {key: {"type": "string"}}, "required": [key], "additionalProperties": False}
        for key in "AB"
    ]
    assert convert({"oneOf": variants})[0] == {
        "type": "map",
        "fields": {"A": {"type": "string"}, "B": {"type": "string"}},
        "exactly_one": [["A", "B"]],
    }
