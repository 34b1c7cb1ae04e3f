"""`--parameters FILE`."""

import json

import pytest

from heatc.frontend.aws.parameter_files import read_parameter_file
from heatc.source.tree import SourceError

ENTRIES = [
    {"ParameterKey": "Name", "ParameterValue": "a=b"},
    {"ParameterKey": "Count", "ParameterValue": 2},
    {"ParameterKey": "Kept", "UsePreviousValue": True},
]


@pytest.mark.parametrize(
    "content",
    [
        ENTRIES,
        {"StackName": "app", "Parameters": ENTRIES},
        ["Name=a=b", "Count=2"],
        {"Parameters": {"Name": "a=b", "Count": "2"}, "Tags": {"Team": "maps"}},
        {"Name": "a=b", "Count": 2},
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_form_is_read(write, content, encoding):
    write("values.json", json.dumps(content).encode(encoding))
    assert read_parameter_file("file://values.json") == {"Name": "a=b", "Count": "2"}


@pytest.mark.parametrize(
    "text",
    [
        '"hunter2"',
        '["hunter2"]',
        '{"Key": ["hunter2"]}',
        '{"Key": hunter2}',
        '[{"ParameterValue": "hunter2"}]',
        '[{"ParameterKey": "Key", "hunter2": ""}]',
        '[{"ParameterKey": "Key"}]',
        '[{"ParameterKey": "Key", "ParameterValue": "hunter2", "UsePreviousValue": true}]',
        "",
    ],
)
def test_a_fault_never_quotes_a_value(write, text):
    with pytest.raises(SourceError) as raised:
        read_parameter_file(str(write("values.json", text)))
    assert "hunter2" not in raised.value.diagnostic.message + raised.value.diagnostic.help


def test_the_values_reach_the_check(write, heatc):
    template = """
        Parameters:
          Delay: {Type: Number}
        Resources:
          Queue:
            Type: AWS::SQS::Queue
            Properties: {DelaySeconds: !Ref Delay}
    """
    arguments = ("check", write("main.yaml", template), "--parameters", "values.json")
    assert heatc(*arguments).status == 2
    write("values.json", '["Delay=1000"]')
    assert heatc(*arguments).status == 1
    assert heatc(*arguments, "-P", "Delay=10").status == 0
