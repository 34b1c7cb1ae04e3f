"""The rules on policies, ids and serverless services, on what is odd or is not known."""

import json
import random
from pathlib import Path

import pytest
import yaml
from aws_support import analyse

HEAD = """
Parameters:
  Text: {Type: String}
  Other: {Type: String}
  Texts: {Type: CommaDelimitedList}
Conditions:
  Open: !Equals [!Ref Text, a]
Resources:
  Bucket: {Type: AWS::S3::Bucket}
  Subject:
"""
IDENTITY = """
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: 2012-10-17
        Statement: %s
"""
TRUST = """
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: %s}]
"""
ALLOW = '{Effect: Allow, Action: "s3:GetObject", Resource: %s}'
ANYWHERE = ALLOW % '"*"'


@pytest.fixture
def found(write):
    def found(subject, head=HEAD, **request):
        return analyse(write("main.yaml", head + subject), **request)[1].diagnostics

    return found


def said(diagnostics):
    return [(one.severity, one.names[0]) for one in diagnostics]


@pytest.mark.parametrize(
    "resource",
    [
        "!Ref Text",
        "!Ref Texts",
        '!Sub "${Text}/*"',
        '!Sub "arn:${Text}"',
        '!Sub "arn:aws:iam::${Text}:role/${Other}"',
        '!Sub "arn:${AWS::Partition}:s3:::${Bucket}/${!aws:username}/*"',
        '!Join [":", [arn, aws, logs, !Ref "AWS::Region", !Ref "AWS::AccountId", "*"]]',
        '!Join [":", !Ref Texts]',
        '"{{resolve:ssm:/arns/reports}}"',
        '"arn:*:ec2:*:*:volume/*"',
        '"arn:aws:logs:*"',
        '"arn:aws:iam::aws:policy/*"',
        '"arn:aws:iam::${aws:PrincipalAccount}:role/app"',
        '"arn:aws:apigateway:us-east-1::/restapis/*"',
        '[!GetAtt Bucket.Arn, !If [Open, "*", !Ref "AWS::NoValue"]]',
        "!ImportValue reports",
    ],
)
def test_a_resource_that_may_be_an_arn_is_clean(resource, found):
    assert said(found(IDENTITY % (ALLOW % resource))) == []


@pytest.mark.parametrize(
    "principal",
    [
        "{AWS: 111122223333}",
        '{AWS: "*"}',
        '{AWS: !Ref "AWS::AccountId"}',
        "{AWS: !Ref Texts}",
        "{AWS: AROAEXAMPLEEXAMPLE123}",
        '{AWS: !Sub "arn:${AWS::Partition}:iam::${Text}:root"}',
        '{AWS: !Sub "arn:aws:sts::${AWS::AccountId}:assumed-role/app/${Text}"}',
        '{AWS: "{{resolve:ssm:/account}}"}',
        '{Service: !Sub "ec2.${AWS::URLSuffix}"}',
        "{Service: [ec2.amazonaws.com.cn, !Ref Text]}",
        "{Federated: accounts.google.com}",
        '{AWS: !If [Open, "*", !Ref "AWS::NoValue"], Service: ec2.amazonaws.com}',
    ],
)
def test_a_principal_that_may_exist_is_clean(principal, found):
    assert said(found(TRUST % principal)) == []


def test_an_account_that_yaml_may_read_as_octal_is_only_a_warning(found):
    assert said(found(TRUST % "{AWS: 011122223333}")) == [("warning", "iam-policy-principal")]


def test_the_case_of_an_effect_is_only_a_warning_in_a_trust_policy(found):
    trust = (TRUST % "{Service: ec2.amazonaws.com}").replace("Allow", "ALLOW")
    assert said(found(trust)) == [("warning", "iam-policy-grammar")]
    identity = (IDENTITY % ANYWHERE).replace("Allow", "ALLOW")
    assert said(found(identity)) == [("error", "iam-policy-grammar")]


def test_statements_in_opposite_arms_may_share_a_sid(found):
    one, none = "{Sid: A, " + ANYWHERE[1:], '!Ref "AWS::NoValue"'
    arms = f"[!If [Open, {one}, {none}], !If [Open, {none}, {one}]]"
    assert said(found(IDENTITY % arms)) == []


def test_a_fault_in_one_arm_is_a_warning_that_names_the_condition(found):
    [fault] = found(IDENTITY % f"[!If [Open, {ALLOW % 'reports'}, {ANYWHERE}]]")
    assert said([fault]) == [("warning", "iam-policy-resource")]
    assert "Open" in str(fault.conditions)


def test_what_a_macro_writes_is_not_judged(found):
    included = "{Fn::Transform: {Name: AWS::Include, Parameters: {Location: s3://a/b}}}"
    for statements in (included, f"[{included}]", f"[{{Effect: Allow, {included[1:]}]"):
        assert {name for _, name in said(found(IDENTITY % statements))} == {"not-checked"}


def test_json_text_with_a_part_that_is_not_known_is_clean(found):
    subject = """
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument: !Sub '%s'
    """
    for text in (
        '{"Statement": [${Text}]}',
        '{"Statement": "${Text}"}',
        '{"Statement": {"Effect": "${Text}", "Action": "${Other}", "Resource": "${Text}"}}',
        '{"Statement": {"Effect": "Allow", "${Text}": "*", "Resource": "*"}}',
    ):
        assert said(found(subject % text)) == []


@pytest.mark.parametrize(
    "subject",
    [
        IDENTITY % (ALLOW % "!Ref Hidden"),
        IDENTITY % (ALLOW % '!Sub "${Hidden}/*"'),
        IDENTITY % (ALLOW % '!Sub "${Hidden}/${Text}"'),
        TRUST % "{AWS: !Ref Hidden}",
        "    {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Hidden}}",
    ],
)
def test_a_hidden_value_is_never_shown(subject, found):
    head = HEAD.replace("Parameters:", "Parameters:\n  Hidden: {Type: String, NoEcho: true}")
    diagnostics = found(subject, head, parameters={"Hidden": "swordfish"})
    assert bool(diagnostics) == ("${Text}" not in subject)
    assert not [one for one in diagnostics if "swordfish" in one.message + one.help]


def leaves(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for step in data if isinstance(data, dict) else range(len(data)):
            yield from leaves(data[step], (*path, step))


def mended_cases():
    cfn_yaml = pytest.importorskip("cfnlint.decode.cfn_yaml", reason="it comes with `dev`")

    topics = "iam ids lambda dynamodb messaging storage route53 cloudfront"
    for topic in topics.split():
        text = (Path(__file__).parent / "rule_cases" / f"{topic}.yaml").read_text("utf-8")
        for case in yaml.load(text, yaml.CSafeLoader):
            [(old, new)] = case["twin"].items()
            yield json.dumps(cfn_yaml.loads(case["template"].replace(old, new)))


def with_one_value_replaced(text, choose, value):
    template = json.loads(text)
    template.setdefault("Parameters", {})["Later"] = {"Type": "String"}
    places = [
        path
        for path in leaves(template)
        if len(path) > 3 and path[2] == "Properties" and not any(map(is_function, path))
    ]
    *path, last = choose(places)
    holder = template
    for step in path:
        holder = holder[step]
    before, holder[last] = holder[last], value
    return json.dumps(template), before


def is_function(step):
    return step == "Ref" or str(step).startswith("Fn::")


@pytest.mark.parametrize("value", [{"Ref": "Later"}, "{{resolve:ssm:later}}"], ids=str)
def test_no_scalar_becomes_a_fault_by_not_being_known(value, write):
    choose = random.Random(14).choice
    for text in dict.fromkeys(mended_cases()):
        for _ in range(2):
            changed, before = with_one_value_replaced(text, choose, value)
            if not isinstance(before, dict | list):
                assert said(analyse(write("main.json", changed))[1].diagnostics) == [], changed


def test_a_value_of_any_shape_gives_findings_and_no_traceback(write):
    choose = random.Random(14).choice
    odd = [None, "", 0, 1.5, True, [], {}, [[]], [{}], {"a": {"b": []}}, "{", "[1]", "arn:", "::"]
    faulty = 0
    for text in dict.fromkeys(mended_cases()):
        for _ in range(3):
            changed, _ = with_one_value_replaced(text, choose, choose(odd))
            faulty += bool(analyse(write("main.json", changed))[1].diagnostics)
    assert faulty > 100
