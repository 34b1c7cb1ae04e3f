"""Imports against the exports of stacks that are checked together."""

import pickle

import pytest
from aws_support import analyse

from heatc.rules.aws.exports_between_stacks import check_exports, summarise


def exporter(name, value="!Ref Net"):
    return f"""
        Resources:
          Net: {{Type: AWS::EC2::VPC, Properties: {{CidrBlock: 10.0.0.0/16}}}}
          Gateway: {{Type: AWS::EC2::InternetGateway}}
        Outputs:
          Out:
            Value: {value}
            Export:
              Name: {name}
    """


def importer(name):
    return f"""
        Parameters:
          Base: {{Type: String}}
        Resources:
          Routes:
            Type: AWS::EC2::RouteTable
            Properties:
              VpcId:
                Fn::ImportValue: {name}
    """


@pytest.fixture
def together(write):
    def together(*texts):
        paths = [write(f"stack{number}.yaml", text) for number, text in enumerate(texts)]
        analyses = [analyse(path)[1] for path in paths]
        assert [one for analysis in analyses for one in analysis.diagnostics] == []
        summaries = pickle.loads(pickle.dumps([summarise(one.program) for one in analyses]))
        found = check_exports(summaries)
        assert all(one.severity == "warning" for one in found)
        return found

    return together


@pytest.mark.parametrize(
    ("offered", "needed"),
    [
        ("base-vpc", "base-vpc"),
        ("!Sub ${AWS::StackName}-vpc", "base-vpc"),
        ("base-vpc", "!Sub ${Base}-vpc"),
        ("!Sub ${AWS::StackName}-vpc", "!Join ['-', [!Ref Base, vpc]]"),
        ("!Sub a-${AWS::Region}-b-${AWS::StackName}", "a-1-b-2"),
        ("base-vpc", "!Ref Base"),
    ],
)
def test_a_name_that_can_match_is_accepted(together, offered, needed):
    assert together(exporter(offered), importer(needed)) == []


@pytest.mark.parametrize(
    ("offered", "needed", "meant"),
    [
        ("base-VpcId", "base-VpcID", "base-VpcId"),
        ("!Sub ${AWS::StackName}-VpcId", "base-VpcID", "base-VpcId"),
        ("!Sub ${AWS::StackName}-VpcId", "!Sub ${Base}-VpcID", "*-VpcId"),
    ],
)
def test_a_near_miss_names_the_export(together, offered, needed, meant):
    (found,) = together(exporter(offered), importer(needed))
    assert (found.code, found.file, found.line) == ("unknown-export", "stack1.yaml", 8)
    assert found.help == f"did you mean `{meant}`?"


def test_an_import_is_left_alone_if_no_other_stack_exports(together):
    assert together(importer("base-vpc"), importer("other-vpc")) == []


def test_kinds_of_id_cross_the_boundary(together):
    wrong = exporter("base-vpc", "!Ref Gateway")
    (found,) = together(wrong, importer("base-vpc"))
    assert (found.code, found.related[0].file) == ("wrong-kind", "stack0.yaml")
    assert together(wrong, exporter("!Sub ${AWS::StackName}-vpc"), importer("base-vpc")) == []
    assert together(wrong, importer("!Ref Base")) == []


def test_nested_stacks_export_too(together, write):
    write("child.yaml", exporter("base-vpc", "!Ref Gateway"))
    parent = """
        Resources:
          Child: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: child.yaml}}
    """
    assert [one.code for one in together(parent, importer("base-vpc"))] == ["wrong-kind"]


def test_two_stacks_with_one_export(together):
    assert [one.code for one in together(exporter("vpc"), exporter("vpc"))] == ["bad-name"]
    assert together(*[exporter("!Sub ${AWS::StackName}-vpc")] * 2) == []


def test_two_forms_of_one_template_are_one_stack(write):
    paths = [write(name, exporter("vpc")) for name in ("net.yaml", "net.template")]
    assert check_exports([summarise(analyse(path)[1].program) for path in paths]) == []
