"""`--parameters FILE`."""

import io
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


SIZED = """
    Parameters:
      Size: {Type: Number, MaxValue: 10}
      Name: {Type: String, Default: jobs}
      Owner: {Type: String, Default: ada}
    Resources:
      Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !Ref Size, QueueName: !Ref Name}}
"""


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (
            "parameters: {Id: 010, Flag: no, Ratio: 1.10}",
            {"Id": "010", "Flag": "no", "Ratio": "1.10"},
        ),
        ("template-file-path: a.yaml\ntags: {Team: maps}", {}),
        ("template-file-path: a.yaml\nparameters:\n", {}),
        ('{"template-file-path": "a.yaml", "parameters": {"Name": "a"}}', {"Name": "a"}),
        ("- {ParameterKey: Name, ParameterValue: a}", {"Name": "a"}),
        ("parameters: a", {"parameters": "a"}),
    ],
)
def test_yaml_is_read_as_it_is_written(write, text, values):
    assert read_parameter_file(str(write("values.yaml", text))) == values


@pytest.mark.parametrize(
    "text",
    [
        "Key: *hunter2",
        "Key: !hunter2 a",
        "parameters: {Key: [hunter2]}",
        "Key: 'hunter2",
        "hunter2",
        "",
    ],
)
def test_a_fault_in_yaml_never_quotes_a_value(write, text):
    with pytest.raises(SourceError) as raised:
        read_parameter_file(str(write("values.yaml", text)))
    assert "hunter2" not in raised.value.diagnostic.message


def test_a_deployment_file_is_a_stack(write, heatc):
    write("templates/app.yaml", SIZED)
    for name, size in (("app-dev", 1), ("app-prod", 11)):
        text = f"template-file-path: ./templates/app.yaml\nparameters: {{Size: {size}}}\ntags: {{}}"
        write(f"environments/{name}.yaml", text)
    assert heatc("check", "environments/app-dev.yaml").status == 0
    assert heatc("check", "environments/app-prod.yaml").status == 1
    assert json.loads(heatc("compile", "environments/app-dev.yaml").out)["inputs"] == {}
    assert (
        "checked 2 stacks, 1 template and 1 resource: 1 error, 0 warnings\n" in heatc("check").err
    )
    assert heatc("check", "--changed", "environments/app-dev.yaml").status == 0


@pytest.mark.parametrize("path", ["../outside.yaml", "missing.yaml", "[]"])
@pytest.mark.parametrize("named", [["prod.yaml"], []])
def test_a_deployment_file_needs_a_template_in_the_project(write, heatc, monkeypatch, path, named):
    write("outside.yaml", SIZED)
    monkeypatch.chdir(write("project/prod.yaml", f"template-file-path: {path}").parent)
    done = heatc("check", *named)
    assert (done.status, "error: prod.yaml:1: " in done.err) == (2, True)


def with_two_files(write, heatc, first, second, *flags):
    (
        write("main.yaml", SIZED),
        write("dev.json", json.dumps(first)),
        write("prod.json", json.dumps(second)),
    )
    files = ("--parameters", "dev.json", "--parameters", "prod.json")
    done = heatc("check", "main.yaml", *files, *flags, "--format", "json")
    found = json.loads(done.out)["diagnostics"]
    return [(one["severity"], one["message"].partition("those of ")[2]) for one in found]


def test_the_faults_of_both_files_are_reported(write, heatc):
    both = [("error", "`dev.json`"), ("error", "`prod.json`")]
    assert with_two_files(write, heatc, {"Size": 11}, {"Size": 12}) == both
    assert with_two_files(write, heatc, {"Size": 11}, {"Size": 1}) == both[:1]
    assert with_two_files(write, heatc, {"Size": 11}, {"Size": 12}, "-P", "Size=1") == []
    alike = ({"Size": 11, "Name": name} for name in "ab")
    assert with_two_files(write, heatc, *alike) == [("error", "")]


def test_a_base_need_not_be_complete_or_right_alone(write, heatc):
    base = {"Name": "a", "Owner": "b"}
    assert (
        with_two_files(write, heatc, base, {"Name": "c", "Size": 1}, "--require-parameters") == []
    )
    assert with_two_files(write, heatc, base | {"Size": 11}, {"Size": 1}) == [
        ("warning", "`dev.json`")
    ]


def test_two_malformed_files_are_both_named(write, heatc):
    write("main.yaml", SIZED), write("dev.json", "{"), write("prod.json", '["Size"]')
    done = heatc("check", "main.yaml", "--parameters", "dev.json", "--parameters", "prod.json")
    assert (done.status, "dev.json:1" in done.err, "prod.json:1" in done.err) == (2, True, True)


@pytest.mark.parametrize("command", [["check", "main.yaml"], ["check"], ["compile", "main.yaml"]])
def test_a_semicolon_stays_in_a_value(write, heatc, command):
    write("main.yaml", SIZED)
    assert heatc(*command, "-P", "Owner=Host=db;Port=5432").status == 0


@pytest.mark.parametrize("command", ["check", "compile", "graph"])
def test_a_template_on_standard_input(write, heatc, monkeypatch, command):
    write("child.yaml", SIZED)
    parent = """
Parameters: {Size: {Type: String}, Link: {Type: String}}
Resources:
  Child:
    Type: AWS::CloudFormation::Stack
    Properties: {TemplateURL: child.yaml, Parameters: {Size: !Ref Size}}
"""
    for value, status in (("Size=1", 0), ("Link=a;b=c", 0), ("Size=11", 1)):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(parent.encode())))
        done = heatc(command, "-", "-P", value)
        assert (done.status, "<stdin>:6" in done.out + done.err) == (status, bool(status))
