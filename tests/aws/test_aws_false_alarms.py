"""What deploys must pass: placeholders, branches that are off, and what packaging fills in."""

import json

import pytest
from aws_support import analyse, found_in, plan_of

from heatc.engines.aws.placeholders import is_placeholder

KEYED = """
    Parameters:
      Key: {Type: String, Default: '%s'}
    Resources:
      Link:
        Type: AWS::Events::Connection
        Properties:
          AuthorizationType: API_KEY
          AuthParameters: {ApiKeyAuthParameters: {ApiKeyName: token, ApiKeyValue: abc}}
          KmsKeyIdentifier: %s
"""


@pytest.mark.parametrize(
    "default",
    [
        "",
        "<key>",
        "[bucket name]",
        "{account}",
        "vpc-xxxxxxxx",
        "subnet-12345",
        "CHANGE_ME",
        "ReplaceMe",
        "YourKey",
        "N/A",
        "Enter the key",
        "RoleArn",
        "my-vpc-id",
        "arn:aws:iam::<account>:role/a",
        "x.x.x.x/32",
        "TODO",
        "vpc-",
        "subnet-1a2b3c",
        "arn:aws:acm:region:account:certificate/abc",
        "arn:aws:sns:us-east-1:1234567890:alerts",
        "S3_BUCKET_NAME",
    ],
)
def test_a_placeholder_is_recognised(default):
    assert is_placeholder("Key", default)


@pytest.mark.parametrize(
    "default",
    [
        *[
            "t3.micro",
            "10.0.0.0/33",
            "jobs",
            "vpc-0a1b2c3d",
            "prod",
            "subnet-0a1b2c3d,subnet-1a1b2c3d",
            "arn:aws:s3:::reports",
            "arn:aws:iam::aws:policy/ReadOnlyAccess",
            "arn:aws:sns:us-east-1:111122223333:alerts",
            "${Name}",
            "where",
            "settings",
            "*",
            "false",
        ],
        0,
    ],
)
def test_a_real_default_is_no_placeholder(default):
    assert not is_placeholder("Key", default)


@pytest.mark.parametrize("use", ["!Ref Key", "!Sub alias/${Key}"])
def test_a_placeholder_gives_a_warning_and_an_input(write, use):
    compiler, analysis = analyse(write("main.yaml", KEYED % ("<your key>", use)))
    (found,) = analysis.diagnostics
    assert (found.severity, found.conditions) == ("warning", ("the default of `Key` is kept",))
    assert list(plan_of(compiler, analysis)["inputs"]) == ["Key"]


@pytest.mark.parametrize(
    ("default", "request_"),
    [
        ("a key!", {}),
        ("<your key>", {"parameters": {"Key": "<your key>"}}),
        ("<your key>", {"require_parameters": True}),
    ],
)
def test_a_value_that_is_meant_stays_an_error(write, default, request_):
    path = write("main.yaml", KEYED % (default, "!Ref Key"))
    assert found_in(path, **request_) == [(9, "error", "constraint")]


def test_a_fault_in_the_branch_that_a_placeholder_takes_stays_an_error(write):
    template = """
        Parameters:
          Existing: {Type: String, Default: ''}
          Owner: {Type: String, Default: <you>, AllowedPattern: '[a-z]+'}
        Conditions:
          Make: !Equals [!Ref Existing, '']
        Resources:
          Queue: {Type: AWS::SQS::Queue, Condition: Make, Properties: {DelaySeconds: 9999}}
    """
    found = found_in(write("main.yaml", template))
    assert found == [(3, "warning", "constraint"), (7, "error", "constraint")]


BRANCH = """
    Parameters:
      Queued: {Type: String, AllowedValues: [on_, off_], Default: off_}
      Delay: {Type: Number, Default: 5}
      Names: {Type: CommaDelimitedList, Default: ''}
    Conditions:
      Queued: !Equals [!Ref Queued, on_]
    Resources:
      Topic: {Type: AWS::SNS::Topic}
      Queue:
        Type: AWS::SQS::Queue
        Condition: Queued
        Properties: {DelaySeconds: !Ref Delay, QueueName: !Select [1, !Ref Names]%s}
"""


def test_a_branch_that_is_off_needs_no_values(write):
    path = write("main.yaml", BRANCH % "")
    assert found_in(path) == []
    assert found_in(path, parameters={"Queued": "off_", "Delay": "-1", "Names": "a"}) == []
    switched_on = found_in(path, parameters={"Queued": "on_", "Delay": "-1", "Names": "a,b"})
    assert switched_on == [(12, "error", "constraint")]


def test_a_branch_that_is_off_is_still_checked(write):
    path = write("main.yaml", BRANCH % ", Dealy: 1")
    assert found_in(path, parameters={"Queued": "off_"}) == [(12, "warning", "unknown-property")]


FUNCTION = """
    Transform: %s
    Resources:
      Job:
        Type: AWS::Serverless::Function
        Properties: {Runtime: python3.13, Handler: a.b, CodeUri: job, AutoPublishAlias: live}
    Outputs:
      Published:
        Value: %s
"""
SAM = "AWS::Serverless-2016-10-31"


@pytest.mark.parametrize("transform", [SAM, f"[AWS::LanguageExtensions, {SAM}]"])
@pytest.mark.parametrize(
    "value",
    [
        "!GetAtt Job.Version.FunctionArn",
        "!GetAtt Job.Alias.AliasArn",
        "!GetAtt [Job, Version.Version]",
        "!GetAtt [Job.Version, Version]",
        "!GetAtt [Job, Version, Version]",
        "{'Fn::GetAtt': Job.Version.Version}",
        "!Sub '${Job.Version.Version} ${Job.Alias} ${Job.Arn}'",
        "!Sub ['${V}', {V: !GetAtt Job.Version.Version}]",
        "!Ref Job.Version",
        "!GetAtt Job.Arn",
    ],
)
def test_a_version_and_an_alias_are_read_in_every_spelling(write, transform, value):
    pytest.importorskip("samtranslator")
    assert found_in(write("main.yaml", FUNCTION % (transform, value))) == []


def test_an_attribute_that_a_version_lacks_is_an_error(write):
    pytest.importorskip("samtranslator")
    path = write("main.yaml", FUNCTION % (SAM, "!GetAtt Job.Version.Number"))
    assert found_in(path) == [(8, "error", "unknown-attribute")]


@pytest.mark.parametrize("uri", ["''", "null", "./job", "job:latest"])
def test_packaging_fills_in_an_image(write, uri):
    pytest.importorskip("samtranslator")
    template = f"""
        Transform: {SAM}
        Resources:
          Job:
            Type: AWS::Serverless::Function
            Properties: {{PackageType: Image, ImageUri: {uri}}}
    """
    assert found_in(write("main.yaml", template)) == []


CLUSTER = """
    Resources:
      Cache:
        Type: AWS::MemoryDB::Cluster
        Properties: {ClusterName: a, ACLName: b, NodeType: db.r6gd.xlarge, NetworkType: ipv4}
    Outputs:
      Endpoint: {Value: !GetAtt Cache.ClusterEndpoint.%s}
"""


def test_an_output_cannot_be_an_attribute_that_is_a_number(write):
    assert found_in(write("main.yaml", CLUSTER % "Address")) == []
    assert found_in(write("main.yaml", CLUSTER % "Port")) == [(6, "error", "type-mismatch")]


@pytest.mark.parametrize(
    ("name", "is_same"),
    [
        ("!Join ['-', [!Ref AWS::StackName, jobs, url]]", True),
        ("!Join ['', [!Sub '${AWS::StackName}-', jobs-url]]", True),
        ("!Sub ['${Stack}-${What}-url', {Stack: !Ref AWS::StackName, What: jobs}]", True),
        ("!Join [':', [!Ref AWS::StackName, jobs, url]]", False),
        ("!Sub ${AWS::Region}-jobs-url", False),
    ],
)
def test_an_export_has_one_name_however_it_is_spelt(write, name, is_same):
    template = f"""
        Resources:
          Jobs: {{Type: AWS::SQS::Queue}}
        Outputs:
          First: {{Value: !Ref Jobs, Export: {{Name: !Sub '${{AWS::StackName}}-jobs-url'}}}}
          Second:
            Value: !Ref Jobs
            Export:
              Name: {name}
    """
    assert found_in(write("main.yaml", template)) == [(8, "error", "bad-name")] * is_same


@pytest.mark.parametrize(("junction", "step"), [("Fn::And", -1), ("Fn::Or", 1)])
def test_a_long_chain_of_conditions_is_seen_through(write, junction, step):
    count = 100
    tests = [{"Fn::Equals": [{"Ref": f"P{n}"}, "a"]} for n in range(count)]
    template = {
        "Parameters": {f"P{n}": {"Type": "String"} for n in range(count)},
        "Conditions": {
            f"C{n}": {junction: [{"Condition": f"C{n - 1}"}, test]} if n else test
            for n, test in enumerate(tests)
        },
        "Resources": {
            f"Q{n}": {"Type": "AWS::SQS::Queue", "Condition": f"C{n}"}
            | ({"Metadata": {"other": {"Ref": f"Q{n + step}"}}} if 0 <= n + step < count else {})
            for n in range(count)
        },
    }
    assert found_in(write("main.json", json.dumps(template))) == []


ALARM = """
    Resources:
      Busy:
        Type: AWS::CloudWatch::Alarm
        Properties:
          ComparisonOperator: GreaterThanThreshold
          EvaluationPeriods: 1
          Threshold: 1
          Dimensions: %s
          Metrics: [{Id: e1, Expression: TIME_SERIES(1), Period: 60}]
"""


@pytest.mark.parametrize(
    ("given", "severity"), [("[]", "warning"), ("[{Name: a, Value: b}]", "error")]
)
def test_an_empty_value_is_not_certain_to_clash_with_another_key(write, given, severity):
    assert found_in(write("main.yaml", ALARM % given)) == [(9, severity, "resource-rule")]


@pytest.mark.parametrize(("word", "is_taken"), [("CodePipeline", True), ("CodePipelines", False)])
def test_codebuild_takes_its_words_in_any_case(write, word, is_taken):
    template = f"""
        Resources:
          Build:
            Type: AWS::CodeBuild::Project
            Properties:
              ServiceRole: builder
              Source: {{Type: {word}}}
              Artifacts: {{Type: codePipeline, Packaging: Zip}}
              Environment: {{Type: linuxContainer, ComputeType: small, Image: alpine}}
    """
    assert found_in(write("main.yaml", template)) == (
        [] if is_taken else [(6, "error", "constraint")]
    )
