"""CloudFormation's updates. The expectations rest on AWS's documentation, not on a deploy."""

import json

import pytest
from preview_support import actions, change, compile_pair, edit_plan, preview_of


@pytest.fixture
def preview(heatc, tmp_path):
    def preview(main, **files):
        files = {f"{name}.yaml": text for name, text in {"main": main, **files}.items()}
        return preview_of(heatc, files, tmp_path, compiling=["--target", "aws"])

    return preview


def test_a_change_in_place_leaves_readers_alone(preview):
    status, found = preview("""
        Resources:
          Queue: {Type: AWS::SQS::Queue, Properties: {QueueName: jobs, DelaySeconds: «1¦2»}}
          Note:
            Type: AWS::SSM::Parameter
            Properties: {Type: String, Value: !Sub "${Queue} ${Queue.Arn}"}
          Spelt: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: «5¦"5"»}}
    """)
    assert (status, actions(found)) == (0, {"Queue": "update", "Note": "none", "Spelt": "none"})


def test_a_replacement_spreads_through_ids(preview):
    status, found = preview("""
        Resources:
          Vpc: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/«16¦17»}}
          Subnet: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24}}
          Id:
            Type: AWS::SSM::Parameter
            Properties: {Type: String, Value: !Sub "in ${Subnet.SubnetId}"}
          Range:
            Type: AWS::SSM::Parameter
            Properties: {Type: String, Value: !GetAtt Subnet.CidrBlock}
          After: {Type: AWS::SNS::Topic, DependsOn: Vpc}
    """)
    assert status == 0
    assert actions(found) == {
        "Vpc": "replace",
        "Subnet": "replace",
        "Id": "update",
        "Range": "none",
        "After": "none",
    }
    assert change(found, "Id")["chain"] == [
        *("`CidrBlock` of `Vpc` changes", "`Vpc` is replaced"),
        *("`VpcId` of `Subnet` changes", "`Subnet` is replaced"),
        *("`Value` of `Id` changes", "`Id` is updated"),
    ]


@pytest.mark.parametrize(
    ("name", "refused"),
    [
        (", RoleName: app", True),
        (', RoleName: !Sub "${AWS::StackName}-app"', True),
        (", RoleName: «app¦app2»", False),
        ("«, RoleName: app¦»", False),
        ("", False),
    ],
)
def test_a_resource_with_a_fixed_name_cannot_be_replaced(preview, name, refused):
    trust = '{Statement: {Effect: Allow, Action: "sts:AssumeRole", Principal: {AWS: "*"}}}'
    status, found = preview(f"""
        Resources:
          Role:
            Type: AWS::IAM::Role
            Properties: {{AssumeRolePolicyDocument: {trust}, Path: /«a¦b»/{name}}}
    """)
    assert (status, actions(found)) == (int(refused), {"Role": "replace"})
    reasons = [one["reason"] for one in found["refusals"]]
    assert reasons == ["it must be replaced, but its `RoleName` stays the same"] * refused


def test_the_service_decides_on_some_replacements(preview):
    _, found = preview("""
        Resources:
          Host:
            Type: AWS::EC2::Instance
            Properties: {ImageId: ami-12345678, InstanceType: t3.«micro¦small»}
          Note: {Type: AWS::SSM::Parameter, Properties: {Type: String, Value: !Ref Host}}
    """)
    assert actions(found) == {"Host": "may_replace", "Note": "may_update"}
    assert change(found, "Host")["outcomes"] == ["update", "replace"]


@pytest.mark.parametrize(
    ("arn", "version", "action"), [("«a¦b»", "1", "replace"), ("a", "«1¦2»", "update")]
)
def test_a_deep_path_forces_replacement(heatc, tmp_path, arn, version, action):
    main = f"""
        Resources:
          Thing:
            Type: My::Own::Thing
            Properties: {{Rules: [{{Arn: {arn}, Version: {version}}}]}}
    """
    rule = {"effect": "replace", "changed": [["properties", "Rules", "*", "Arn"]]}
    table = {"My::Own::Thing": {"on_other_change": "in_place", "rules": [rule]}}
    plans = compile_pair(heatc, {"main.yaml": main}, tmp_path, "--target", "aws")
    for plan in plans:
        edit_plan(plan, lambda document: document.update(resource_types=table))
    assert actions(json.loads(heatc("diff", *plans, "--format", "json").out)) == {"Thing": action}


def test_a_type_cannot_change(preview):
    status, found = preview("Resources: {A: {Type: «AWS::SQS::Queue¦AWS::SNS::Topic»}}")
    assert status == 1 and "its type cannot change" in found["refusals"][0]["reason"]


def test_custom_resources(preview):
    token = "arn:aws:lambda:us-east-1:123456789012:function:"
    status, found = preview(f"""
        Resources:
          Edited: {{Type: Custom::A, Properties: {{ServiceToken: "{token}a", Size: «1¦2»}}}}
          Moved: {{Type: Custom::A, Properties: {{ServiceToken: "{token}«a¦b»"}}}}
    """)
    assert status == 1 and actions(found)["Edited"] == "may_replace"
    assert [one["address"] for one in found["refusals"]] == ["Moved"]


def test_a_change_goes_through_a_nested_stack(preview):
    main = """
        Resources:
          Child:
            Type: AWS::CloudFormation::Stack
            Properties: {TemplateURL: child.yaml, Parameters: {Name: «a¦b»}}
          Note:
            Type: AWS::SSM::Parameter
            Properties: {Type: String, Value: !GetAtt Child.Outputs.Url}
          Import:
            Type: AWS::SSM::Parameter
            Properties: {Type: String, Value: !ImportValue shared}
    """
    child = """
        Parameters: {Name: {Type: String}}
        Resources:
          Queue: {Type: AWS::SQS::Queue, Properties: {QueueName: !Ref Name}}
        Outputs: {Url: {Value: !Ref Queue}}
    """
    _, found = preview(main, child=child)
    assert actions(found) == {"Child/Queue": "replace", "Note": "update", "Import": "none"}
    assert found["assumptions"] == ["other stacks' exports are assumed unchanged"]
