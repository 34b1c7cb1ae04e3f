"""`--region`, with one or several."""

import json

import pytest
from aws_support import found_in

TOPIC = "Resources:\n  Topic: {Type: AWS::SNS::Topic}\n"
MAPPED = """
    Mappings:
      Names: {us-east-1: {Topic: east}, eu-west-1: {Topic: west}}
    Resources:
      Topic:
        Type: AWS::SNS::Topic
        Properties: {DisplayName: !FindInMap [Names, !Ref AWS::Region, Topic]}
"""


def findings(heatc, *arguments):
    return json.loads(heatc("check", *arguments, "--format", "json").out)["diagnostics"]


def test_each_unknown_region_is_reported_once_with_the_nearest(write, heatc):
    write("one.yaml", TOPIC), write("two.yaml", TOPIC)
    found = findings(heatc, "--region", "us-eats-1,eu-west-1,eu-wset-2")
    assert [(one["code"], one["severity"]) for one in found] == [("unknown-region", "warning")] * 2
    assert {one["help"] for one in found} == {
        f"did you mean `{x}`?" for x in ("us-east-1", "eu-west-2")
    }


@pytest.mark.parametrize(
    "flags",
    [
        ["--region", "eu-west-2", "--region", "eu-west-3", "--region", "us-east-1"],
        ["--region", "us-east-1, eu-west-2,eu-west-3"],
        ["--region", "eu-west-*"],
        ["--config", "regions.toml"],
    ],
)
def test_a_missing_row_names_the_regions_that_lack_it(write, heatc, flags):
    write("regions.toml", 'region = ["us-east-1", "eu-west-2", "eu-west-3"]')
    (found,) = findings(heatc, write("main.yaml", MAPPED), *flags)
    assert (found["code"], found["severity"]) == ("missing-key", "error")
    assert found["message"].endswith("when the region is `eu-west-2` or `eu-west-3`")


def test_a_fault_in_every_region_is_shown_plainly(write, heatc):
    path = write("main.yaml", TOPIC.replace("Topic}", "Topic, DependsOn: Nothing}"))
    assert findings(heatc, path, "--region", "us-east-1,eu-west-1") == findings(heatc, path) != []


def test_a_plan_is_for_one_region_or_for_any(write, heatc):
    path = write("main.yaml", MAPPED)
    assert heatc("compile", path, "--region", "us-east-1,eu-west-1").status == 2
    open_plan = heatc("compile", path).out
    write("heatc.toml", 'region = ["us-east-1", "eu-west-1"]')
    assert heatc("compile", path).out == open_plan
    assert heatc("compile", path, "--region", "eu-west-1").out != open_plan
    write("heatc.toml", "region = 1")
    assert "heatc.toml:1: `region` must be" in heatc("check", path).err


def test_a_type_that_a_region_lacks_is_fine_under_a_condition(write):
    template = """
        Conditions:
          Home: !Equals [!Ref AWS::Partition, aws]
        Resources:
          Address: {Type: AWS::Lightsail::StaticIp, Properties: {StaticIpName: front}%s}
    """
    path = write("main.yaml", template % "")
    assert found_in(path, region="cn-north-1") == [(4, "warning", "type-not-in-region")]
    assert found_in(path, region="eu-west-1") == found_in(path) == []
    assert found_in(write("main.yaml", template % ", Condition: Home"), region="cn-north-1") == []


KEY = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
ALERTS = "arn:aws:sns:us-east-1:111122223333:alerts"
ROLE = (
    "AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Action: 'sts:AssumeRole', "
    "Principal: {Service: ec2.amazonaws.com}}]}, "
    "ManagedPolicyArns: ['arn:aws:iam::aws:policy/ReadOnlyAccess']"
)
POLICY = (
    "PolicyDocument: {Version: '2012-10-17', "
    f"Statement: [{{Effect: Allow, Action: 'sns:Publish', Resource: '{ALERTS}'}}]}}"
)


@pytest.mark.parametrize(
    ("type_name", "properties", "region", "severity"),
    [
        ("Logs::LogGroup", f"KmsKeyId: '{KEY}'", "eu-west-1", "error"),
        ("EC2::Volume", "Size: 8, AvailabilityZone: us-east-1a", "eu-west-1", "error"),
        ("IAM::Role", ROLE, "us-gov-west-1", "error"),
        ("IAM::Role", ROLE, "eu-west-1", None),
        ("IAM::ManagedPolicy", POLICY, "cn-north-1", "warning"),
        ("IAM::ManagedPolicy", POLICY, "eu-west-1", None),
        ("Events::EventBus", f"Name: shop, KmsKeyIdentifier: '{KEY}'", "eu-west-1", "warning"),
        ("SSM::Parameter", f"Type: String, Value: '{ALERTS}'", "cn-north-1", None),
        (
            "SNS::Subscription",
            f"Protocol: email, Endpoint: a@b.c, TopicArn: '{ALERTS}'",
            "eu-west-1",
            None,
        ),
    ],
)
def test_what_is_fixed_to_another_region(write, type_name, properties, region, severity):
    text = f"Resources:\n  Thing: {{Type: AWS::{type_name}, Properties: {{{properties}}}}}\n"
    path = write("main.yaml", text)
    expected = [(2, severity, "fixed-to-other-region")] if severity else []
    assert found_in(path, region=region) == expected
    assert found_in(path, region="us-east-1") == found_in(path) == []
