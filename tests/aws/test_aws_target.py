"""Telling a template for AWS from one for Heat."""

import json

import pytest

from heatc.diagnostics.span import SourceFile
from heatc.frontend.target import infer_target
from heatc.limits import Limits
from heatc.source.parsing import parse

VERSION = "AWSTemplateFormatVersion: 2010-09-09\n"
BUCKET = "Resources: {Files: {Type: AWS::S3::Bucket}}\n"
EITHER = VERSION + BUCKET


def instance(**properties):
    server = {"Type": "AWS::EC2::Instance", "Properties": properties}
    return f"{VERSION}Resources: {json.dumps({'Server': server})}\n"


def output(value):
    return f"{EITHER}Outputs:\n  Out:\n    Value: {value}\n"


def inferred(text, with_environment=False):
    document = parse(SourceFile("main.yaml", text), "whole", Limits())
    target, assumed = infer_target(document, with_environment=with_environment)
    return f"{target}?" if assumed else target


@pytest.mark.parametrize(
    ("text", "alone", "with_environment"),
    [
        ("heat_template_version: wallaby", "heat", "heat"),
        ("resources: {}", "heat", "heat"),
        ("[]", "heat", "heat"),
        ("HeatTemplateFormatVersion: 2012-12-12\n" + BUCKET, "heat", "heat"),
        (VERSION + "Resources: {Net: {Type: OS::Neutron::Net}}", "heat", "heat"),
        (EITHER + "Parameters: {On: {Type: Boolean}}", "heat", "heat"),
        (output("{Fn::Replace: [{a: b}, a]}"), "heat", "heat"),
        (BUCKET, "aws", "aws"),
        (output("!Ref Files"), "aws", "aws"),
        (output("{Fn::Sub: x}"), "aws", "aws"),
        (output("{Fn::GetAtt: Files.Arn}"), "aws", "aws"),
        (output("{Ref: AWS::AccountId}"), "aws", "aws"),
        (output("{Fn::Sub: x}") + "Parameters: {On: {Type: Boolean}}", "aws", "aws"),
        (EITHER + "Metadata: {}", "aws", "aws"),
        (EITHER + "Parameters: {Ports: {Type: List<Number>}}", "aws", "aws"),
        (EITHER + "Conditions: {A: {Fn::Not: [{Condition: B}]}}", "aws", "aws"),
        (VERSION + "Resources: {Queue: {Type: AWS::SQS::Queue}}", "aws", "heat"),
        (output("x\n    Export: {Name: x}"), "aws", "heat?"),
        (instance(ImageId="ami-0123456789abcdef0"), "aws", "heat?"),
        (instance(InstanceType="t3.micro"), "aws", "heat?"),
        (instance(EbsOptimized=True), "aws", "heat?"),
        (instance(ImageId="fedora", InstanceType="m1.small"), "heat", "heat"),
        (instance(NovaSchedulerHints=[]), "heat", "heat"),
        (instance(InstanceType="m1.small"), "heat?", "heat"),
        (EITHER, "aws?", "heat"),
    ],
)
def test_the_target(text, alone, with_environment):
    assert (inferred(text), inferred(text, True)) == (alone, with_environment)


def test_only_an_assumed_target_is_reported(write, heatc):
    path = write("main.yaml", EITHER)
    assert "assumed-target" in heatc("check", path).out
    assert "assumed-target" not in heatc("check", path, "--target", "aws").out


def test_no_template_of_heats_corpus_is_taken_for_aws(corpus):
    paths = sorted((corpus / "heat-templates" / "cfn").rglob("*.template"))
    assert paths
    assert [path.name for path in paths if inferred(path.read_text()) == "aws"] == []
