"""What templates for AWS compute, and the limits that they meet."""

import json

import pytest
from aws_support import analyse, execute, found_in, plan_of, simulate

from heatc.frontend.aws.parameters import whole_value_pattern

QUEUE = {"Queue": {"Type": "AWS::SQS::Queue"}}
HEAD = """
Parameters:
  Tier: {Type: String}
  Count: {Type: Number}
  Teams: {Type: CommaDelimitedList}
Mappings:
  ByTier:
    live: {Zones: [a, b], "1": one}
Conditions:
  Live: !Equals [!Ref Tier, live]
  Named: !Not [!Equals [!Select [2, !Ref Teams], !Ref AWS::NoValue]]
  Two: !Equals [!Ref Count, 2]
Resources:
  Thing:
    Type: Custom::Thing
    Properties:
      ServiceToken: arn:aws:sns:us-east-1:123456789012:things
      Value: """
GIVEN = {"Tier": "live", "Count": "2", "Teams": "maps, mail,"}
LEFT_OUT = object()


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("!Ref Count", "2"),
        ("!Ref Teams", ["maps", "mail", ""]),
        ("!Sub '${Tier}-${!Tier}-${'", "live-${Tier}-${"),
        ("!Sub ['${Tier}${N}${N}', {Tier: own, N: 1, Spare: !Ref Count}]", "own11"),
        ("!Sub 'a${AWS::NoValue}b'", "ab"),
        ("!Sub ${Count}", "2"),
        ("!Join ['-', [true, 1.5, !If [Live, !Ref AWS::NoValue, x], !Ref Tier]]", "true-1.5-live"),
        ("!Select [!Ref Count, !Split [i, !Sub 'i${Tier}']]", "ve"),
        ("!Select [!Ref Count, [!Ref AWS::NoValue, b, c]]", "c"),
        ("!Select [!Ref Count, [a, b, !Ref AWS::NoValue]]", LEFT_OUT),
        ("!Select [1, [!Ref AWS::NoValue, b]]", "b"),
        ("!FindInMap [ByTier, !Ref Tier, Zones]", ["a", "b"]),
        ("!FindInMap [ByTier, !Ref Tier, 1]", "one"),
        ("!FindInMap [ByTier, !Ref Count, Zones, {DefaultValue: !Ref Tier}]", "live"),
        ("!FindInMap [ByTier, !Ref Count, Zones, {DefaultValue: !Ref AWS::NoValue}]", LEFT_OUT),
        ("!If [Two, !Base64 {Ref: Tier}, x]", "bGl2ZQ=="),
        ("!If [Named, a, b]", "b"),
        ("!Cidr [10.0.0.0/24, !Ref Count, 7]", ["10.0.0.0/25", "10.0.0.128/25"]),
        ("{Condition: {Bool: {Secure: true}}}", {"Condition": {"Bool": {"Secure": True}}}),
    ],
)
@pytest.mark.parametrize("early", [True, False], ids=["compiled-in", "given-to-the-run"])
def test_a_function_gives(write, written, expected, early):
    path = write("main.yaml", HEAD + written)
    result = simulate(path, parameters=GIVEN) if early else simulate(path, GIVEN)
    assert result.resources["Thing"]["properties"].get("Value", LEFT_OUT) == expected


def test_region_and_account_are_unknown_unless_given(write):
    path = write("main.yaml", HEAD + "!Sub ${AWS::Partition}:${AWS::Region}:${AWS::AccountId}")
    assert not isinstance(analyse(path)[1].program.root.resources[0].properties["Value"], str)
    known = analyse(path, region="cn-north-1", account="111122223333")[1].program
    assert known.root.resources[0].properties["Value"] == "aws-cn:cn-north-1:111122223333"


def test_a_variable_is_underlined_alone(write):
    (found,) = analyse(write("main.yaml", HEAD + "!Sub 'a ${Tier} ${Teir} b'"))[1].diagnostics
    line = found.span.file.lines[found.line - 1]
    assert line[found.column - 1 : found.end_column - 1] == "${Teir}"


def test_variables_that_multiply_are_refused(write):
    nested = "!Ref Tier"
    for _ in range(40):
        nested = f"!Sub ['${{A}}${{A}}', {{A: {nested}}}]"
    assert {code for _, _, code in found_in(write("main.yaml", HEAD + nested))} == {
        "limit-exceeded"
    }


RULED = """
    Parameters:
      Left: {Type: String, Default: "off"}
      Teams: {Type: CommaDelimitedList, Default: maps}
    Rules:
      SwitchedOn:
        Assertions:
          - Assert: !Equals [!Ref Left, "on"]
          - Assert: !EachMemberIn [!Ref Teams, [maps, mail]]
    Resources:
      Queue: {Type: AWS::SQS::Queue}
"""


def test_defaults_that_break_a_rule_become_inputs(write):
    path = write("main.yaml", RULED)
    assert found_in(path) == [(7, "warning", "failed-rule")]
    plan = plan_of(*analyse(path))
    assert not execute(plan).ok
    assert execute(plan, {"Left": "on"}).ok


def test_values_that_break_a_rule_are_an_error(write):
    path = write("main.yaml", RULED)
    assert found_in(path, parameters={"Left": "off"}) == [(7, "error", "failed-rule")]
    assert found_in(path, require_parameters=True) == [(7, "error", "failed-rule")]
    assert found_in(path, parameters={"Left": "on", "Teams": "maps,x"})[0][:2] == (8, "error")


def test_a_faulty_default_counts_only_where_it_is_used(write):
    child = {"Parameters": {"Key": {"Type": "String", "Default": "", "MinLength": 1}}}
    path = write("child.json", json.dumps(child | {"Resources": QUEUE}))
    assert found_in(path) == [(1, "error", "constraint")]
    assert found_in(path, parameters={"Key": "k"}) == [(1, "warning", "constraint")]
    properties = {"TemplateURL": "child.json", "Parameters": {"Key": "k"}}
    nested = {"Child": {"Type": "AWS::CloudFormation::Stack", "Properties": properties}}
    parent = write("main.json", json.dumps({"Resources": nested}))
    assert found_in(parent) == [(1, "warning", "constraint")]


def test_a_hidden_default_is_never_shown(write, heatc):
    path = write(
        "main.yaml",
        """
        Parameters:
          Key: {Type: String, NoEcho: true, Default: hunter2, MinLength: 8, Extra: x}
        Resources:
          Queue: {Type: AWS::SQS::Queue}
        """,
    )
    outcome = heatc("check", path)
    assert outcome.status == 1
    assert "hunter2" not in outcome.out + outcome.err


@pytest.mark.parametrize(
    "pattern", [r"[a-z&&[^b]]", r"\Qa.b\E", r"\p{Punct}+", r"\h", r"a\Z", "[a[b]]", "(", "(?U)a"]
)
def test_a_pattern_that_only_java_reads_is_skipped(pattern):
    assert whole_value_pattern(pattern) is None


@pytest.mark.parametrize("pattern", [r"[\x20-\x7E]*", r"\p{L}+", r"[\[\]]\d{1,3}", r"(?i)[\w-.]+"])
def test_a_common_pattern_is_kept(pattern):
    assert whole_value_pattern(pattern) == f"^(?:{pattern})$"


def many(count, entry):
    return {f"N{number}": entry for number in range(count)}


def referring(count):
    return {
        "Queue": QUEUE["Queue"]
        | {"Metadata": {f"K{n}": f"{{{{resolve:ssm:/k{n}}}}}" for n in range(count)}}
    }


@pytest.mark.parametrize(
    ("most", "sections"),
    [
        (500, lambda n: {"Resources": many(n, QUEUE["Queue"])}),
        (200, lambda n: {"Parameters": many(n, {"Type": "String"})}),
        (200, lambda n: {"Outputs": many(n, {"Value": "x"})}),
        (200, lambda n: {"Mappings": many(n, {"a": {"b": "c"}})}),
        (200, lambda n: {"Mappings": {"M": {"a": many(n, "c")}}}),
        (1024, lambda n: {"Description": "x" * n}),
        (4096, lambda n: {"Parameters": {"P": {"Type": "String", "Default": "x" * n}}}),
        (255, lambda n: {"Resources": {"x" * n: QUEUE["Queue"]}}),
        (60, lambda n: {"Resources": referring(n)}),
        (10, lambda n: {"Conditions": {"C": {"Fn::Or": [{"Fn::Equals": [1, 2]}] * n}}}),
    ],
)
def test_a_limit_is_met_exactly(write, most, sections):
    for count, expected in ((most, 0), (most + 1, 1)):
        path = write("main.json", json.dumps({"Resources": QUEUE} | sections(count)))
        assert len(found_in(path)) == expected


def test_nested_stacks_count_towards_one_operation(write):
    write("child.json", json.dumps({"Resources": many(500, QUEUE["Queue"])}))
    stack = {"Type": "AWS::CloudFormation::Stack", "Properties": {"TemplateURL": "child.json"}}
    path = write("main.json", json.dumps({"Resources": many(5, stack)}))
    assert found_in(path) == [(1, "warning", "cloud-limit")]
