"""`AWS::LanguageExtensions`."""

import json

import pytest
from aws_support import analyse, found_in, simulate

LOOPED = """
    Transform: AWS::LanguageExtensions
    Parameters:
      Teams: {Type: CommaDelimitedList, Default: "maps, e-mail"}
      Paused: {Type: String, Default: none}
    Conditions:
      Fn::ForEach::Running:
        - Team
        - !Ref Teams
        - Runs&{Team}: !Not [!Equals [!Ref Paused, !Ref Team]]
    Resources:
      Fn::ForEach::Queues:
        - Team
        - !Ref Teams
        - Queue&{Team}:
            Type: AWS::SQS::Queue
            Condition: !Sub Runs&{Team}
            Properties:
              QueueName: !Sub ${AWS::StackName}-${Team}
              DelaySeconds: {Fn::Length: !Ref Teams}
    Outputs:
      Fn::ForEach::Names:
        - Team
        - !Ref Teams
        - Name&{Team}:
            Condition: !Sub Runs&{Team}
            Value: !GetAtt [!Sub "Queue&{Team}", QueueName]
"""


def parent(teams):
    return f"""
        Parameters:
          Late: {{Type: String}}
        Resources:
          Child:
            Type: AWS::CloudFormation::Stack
            Properties:
              TemplateURL: child.yaml
              Parameters: {{Teams: {teams}}}
        Outputs:
          Name: {{Value: !GetAtt Child.Outputs.Nametiles}}
    """


def test_loops_make_conditions_resources_and_outputs(write):
    path = write("main.yaml", LOOPED)
    result = simulate(path)
    assert result.outputs == {"Namemaps": "stack-maps", "Nameemail": "stack-e-mail"}
    assert result.resources["Queuemaps"]["properties"]["DelaySeconds"] == 2
    result = simulate(path, parameters={"Teams": "a,b", "Paused": "a"})
    assert list(result.resources) == ["Queueb"]


def test_a_nested_loop_goes_over_what_the_parent_passes(write):
    write("child.yaml", LOOPED)
    result = simulate(write("main.yaml", parent("tiles")), {"Late": "x"})
    assert list(result.resources) == ["Child/Queuetiles"]
    assert (10, "error", "unknown-attribute") in found_in(write("main.yaml", parent("other")))


def test_a_nested_loop_over_an_unknown_gives_no_error_and_no_plan(write):
    write("child.yaml", LOOPED)
    analysis = analyse(write("main.yaml", parent("!Ref Late")))[1]
    assert {(one.severity, one.code) for one in analysis.diagnostics} == {
        ("warning", "not-checked")
    }
    assert analysis.for_a_plan().has_errors


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (LOOPED, {"inputs": frozenset({"Teams"})}),
        (LOOPED.replace('Default: "maps', 'NoEcho: true, Default: "maps'), {}),
    ],
    ids=["an-input", "a-secret"],
)
def test_a_default_does_not_stand_in_for_what_is_given_later(write, text, options):
    analysis = analyse(write("main.yaml", text), **options)[1]
    assert not analysis.has_errors
    assert analysis.program.root.resources == []
    assert analysis.for_a_plan().has_errors


def test_a_loop_in_properties_over_a_mapping_by_region(write):
    path = write(
        "main.yaml",
        """
        Transform: AWS::LanguageExtensions
        Mappings:
          Keys:
            eu-west-1: {Names: [a, b]}
        Resources:
          Thing:
            Type: Custom::Thing
            Properties:
              ServiceToken: arn:aws:sns:eu-west-1:123456789012:things
              Fn::ForEach::Keys:
                - Key
                - !FindInMap [Keys, !Ref AWS::Region, Names]
                - Key${Key}: {Fn::ToJsonString: {name: !Ref Key, text: "${Key}"}}
        """,
    )
    assert found_in(path) == [(9, "warning", "not-checked")]
    properties = simulate(path, region="eu-west-1").resources["Thing"]["properties"]
    assert json.loads(properties["Keyb"]) == {"name": "b", "text": "${Key}"}


def looping(depth, width):
    body = {"".join(f"N${{X{level}}}" for level in range(depth)): {"Type": "AWS::SQS::Queue"}}
    for level in range(depth):
        body = {f"Fn::ForEach::L{level}": [f"X{level}", list(map(str, range(width))), body]}
    return json.dumps({"Transform": "AWS::LanguageExtensions", "Resources": body})


def test_resources_are_counted_after_expansion(write):
    assert found_in(write("main.json", looping(2, 23))) == [(1, "error", "cloud-limit")]


def test_an_expansion_without_end_is_refused(write):
    assert found_in(write("main.json", looping(12, 30))) == [(1, "error", "limit-exceeded")]
