"""SAM templates, with and without the translator."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest
from aws_support import analyse, assert_marked, found_in, simulate

pytest.importorskip("samtranslator", reason="the extra `sam` is not installed")

SERVICE = """
    Transform: AWS::Serverless-2016-10-31
    Parameters:
      Stage: {Type: String, Default: live}
      Token: {Type: String, NoEcho: true, Default: hunter2}
    Globals:
      Function: {Runtime: python3.13, Handler: app.run, Timeout: 5}
    Resources:
      Table: {Type: AWS::Serverless::SimpleTable}
      Queue: {Type: AWS::SQS::Queue}
      Layer:
        Type: AWS::Serverless::LayerVersion
        Properties: {ContentUri: layer/}
      Job:
        Type: AWS::Serverless::Function
        Properties:
          CodeUri: src/
          AutoPublishAlias: !Ref Stage
          Layers: [!Ref Layer]
          Environment:
            Variables: {TOKEN: !Ref Token, REGION: !Ref AWS::Region}
          Policies:
            - AmazonS3ReadOnlyAccess
            - DynamoDBCrudPolicy: {TableName: !Ref Table}
          Events:
            Get: {Type: Api, Properties: {Path: /, Method: get}}
            Http: {Type: HttpApi}
            Work: {Type: SQS, Properties: {Queue: !GetAtt Queue.Arn}}
            Tick: {Type: Schedule, Properties: {Schedule: rate(1 hour)}}
        Connectors:
          Sends:
            Properties: {Destination: {Id: Queue}, Permissions: [Write]}
      Built:
        Type: AWS::Serverless::Function
      Flow:
        Type: AWS::Serverless::StateMachine
        Properties:
          DefinitionUri: flow.asl.json
          Policies: [LambdaInvokePolicy: {FunctionName: !Ref Job}]
      Described:
        Type: AWS::Serverless::Api
        Properties: {StageName: !Ref Stage, DefinitionUri: api.yaml}
      DescribedToo:
        Type: AWS::Serverless::HttpApi
        Properties: {DefinitionUri: api.yaml}
    Outputs:
      Api: {Value: !Sub "${ServerlessRestApi}.${AWS::Region}"}
      Role: {Value: !GetAtt JobRole.Arn}
      Alias: {Value: !Ref Job.Alias}
"""


@pytest.fixture(autouse=True)
def no_connection(monkeypatch):
    def refuse(*arguments):
        pytest.fail("the translator tried to reach the network")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setenv("AWS_PROFILE", "there-is-no-such-profile")


def test_a_service_with_local_code_runs(write):
    path = write("main.yaml", SERVICE)
    assert found_in(path) == []
    resources = simulate(path, {"Token": "t"}).resources
    assert resources["Job"]["properties"]["Code"] == "src/"
    assert resources["Built"]["properties"]["Code"] == "."
    assert resources["Job"]["properties"]["Environment"] == {
        "Variables": {"TOKEN": "t", "REGION": "us-east-1"}
    }
    assert resources["JobAliaslive"]["type"] == "AWS::Lambda::Alias"


def test_what_each_kind_of_event_expands_to_is_sound():
    path = Path(__file__).with_name("templates") / "every-sam-event.yaml"
    assert found_in(path) == []
    given = {"Certificate": "arn:aws:acm:us-east-1:123456789012:certificate/a", "Zone": "Z1"}
    assert len(simulate(path, given).resources) > 70


def test_the_expansion_follows_the_values_and_the_region(write):
    path = write("main.yaml", SERVICE)
    resources = simulate(path, parameters={"Stage": "test"}, region="cn-north-1").resources
    assert "JobAliastest" in resources
    policies = resources["JobRole"]["properties"]["ManagedPolicyArns"]
    assert "arn:aws-cn:iam::aws:policy/AmazonS3ReadOnlyAccess" in policies


def test_a_value_that_the_translator_needs_is_asked_for(write):
    analysis = analyse(write("main.yaml", SERVICE.replace(", Default: live", "")))[1]
    assert {(one.severity, one.code) for one in analysis.diagnostics} == {
        ("warning", "not-checked")
    }
    assert analysis.for_a_plan().has_errors


def test_faults_of_the_expansion_point_at_the_original_lines(write):
    text = """
        Transform: AWS::Serverless-2016-10-31
        Globals:
          Function:
            Runtime: python3.13
            Handler: app.run
            MemorySize: 1  # error: constraint
        Resources:
          Queue: {Type: AWS::SQS::Queue}
          Job:
            Type: AWS::Serverless::Function
            Properties:
              Timeout: soon  # error: type-mismatch
              Environment:
                Variables:
                  TABLE: !Ref Tabel  # error: unknown-parameter
              Events:
                Work:
                  Type: SQS
                  Properties:
                    Queue: !Ref Queue  # error: wrong-kind
                    BatchSize: 0  # error: constraint
    """
    assert_marked(write("main.yaml", text))


def test_the_translators_complaints_point_at_the_key(write):
    text = """
        Transform: AWS::Serverless-2016-10-31
        Parameters:
          Open: {Type: String}
        Resources:
          Job:
            Type: AWS::Serverless::Function
            Properties:
              Runtime: python3.13
              Handlr: app.run  # error: transform
          Queue:
            Type: AWS::SQS::Queue
            Properties:
              QueueName: !Ref JobRole
              DelaySeconds: 1000  # error: constraint
    """
    assert_marked(write("main.yaml", text))


def test_applications_are_nested_stacks(write):
    write("child.yaml", "Resources:\n  Queue: {Type: AWS::SQS::Queue}\n")
    text = """
        Transform: AWS::Serverless-2016-10-31
        Resources:
          Local:
            Type: AWS::Serverless::Application
            Properties:
              Location: child.yaml
              Parameters:
                Extra: x  # error: unknown-property
          Published:  # warning: not-checked
            Type: AWS::Serverless::Application
            Properties:
              Location:
                ApplicationId: arn:aws:serverlessrepo:us-east-1:123456789012:applications/x
                SemanticVersion: 1.0.0
    """
    assert_marked(write("main.yaml", text))


def test_loops_are_expanded_first(write):
    text = """
        Transform: [AWS::LanguageExtensions, AWS::Serverless-2016-10-31]
        Resources:
          Fn::ForEach::Tables:
            - Name
            - [A, B]
            - Table${Name}: {Type: AWS::Serverless::SimpleTable}
    """
    assert list(simulate(write("main.yaml", text)).resources) == ["TableA", "TableB"]


def test_without_the_translator_the_rest_is_checked(write, monkeypatch):
    monkeypatch.setitem(sys.modules, "samtranslator.translator.translator", None)
    faulty = SERVICE.replace("AWS::SQS::Queue}", "AWS::SQS::Queue, Properties: {Dealy: 1}}")
    analysis = analyse(write("main.yaml", faulty))[1]
    assert [(one.line, one.code) for one in analysis.diagnostics] == [
        (1, "not-checked"),
        (9, "unknown-property"),
    ]
    assert "aws-sam-translator" in analysis.diagnostics[0].help


@pytest.mark.parametrize(
    ("text", "unwanted"),
    [
        ("Resources: {Queue: {Type: AWS::SQS::Queue}}", "samtranslator"),
        ("heat_template_version: wallaby", "heatc.frontend.aws"),
    ],
)
def test_other_templates_do_not_load_it(write, text, unwanted):
    script = "import sys; from heatc.cli.main import run; run(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "check", write("main.yaml", text)]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "heatc.pipeline" in loaded
    assert unwanted not in loaded
