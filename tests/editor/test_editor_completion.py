"""Completion, over the server's pipes. The line with the cursor is mostly not yet YAML or JSON."""

import pytest
from editor_support import HOT, client, desk, edited

from heatc.catalog import snapshot
from heatc.frontend.aws import parameters as aws_parameters
from heatc.frontend.aws import sections as aws_sections
from heatc.frontend.aws import template as aws_template
from heatc.frontend.heat import environment
from heatc.frontend.heat import parameters as heat_parameters
from heatc.frontend.heat import template as heat_template
from heatc.frontend.versions import AWS_KEY, HOT_KEY, WALLABY, Version
from heatc.lsp.language import Language, layout

CHILD = f"""{HOT}
    parameters:
      size: {{type: string, constraints: [{{allowed_values: [small, "no"]}}]}}
      note: {{type: string, default: ""}}
    resources:
      net: {{type: OS::Neutron::Net}}
    outputs:
      OS::stack_id: {{value: {{get_resource: net}}}}
      about: {{value: {{owner: me, tags: [a]}}}}
"""
STACK = f"""{HOT}
    description: 🌍
    parameters:
      settings: {{type: json, default: {{dns: {{first: a, second: b}}}}}}
      vault: {{type: json, hidden: true, default: {{topsecret: 1}}}}
    conditions:
      big: {{equals: [1, 1]}}
    resources:
      group: {{type: OS::Neutron::SecurityGroup}}
      net: {{type: OS::Neutron::Net}}
      child: {{type: child.yaml, properties: {{size: small}}}}
      many: {{type: OS::Heat::ResourceGroup, properties: {{resource_def: {{type: child.yaml}}}}}}
      other: {{type: OS::Neutron::Port, properties: {{network: a}}}}
      port:
        type: OS::Neutron::Port
        properties:
          name: a
          LINE
          device_id: b
"""
AWS = """
    Description: 🌍
    Parameters:
      Stage: {Type: String}
    Mappings:
      Sizes: {test: {disk: 1}, live: {disk: 2}}
    Conditions:
      Live: !Equals [!Ref Stage, live]
    Resources:
      Queue: {Type: AWS::SQS::Queue}
      Vpc: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Subnet:
        Type: AWS::EC2::Subnet
        Properties:
          LINE
          CidrBlock: 10.0.0.0/24
"""
JSON = """
    {
      "Resources": {
        "Queue": {"Type": "AWS::SQS::Queue"},
        "Vpc": {"Type": "AWS::EC2::VPC", "Metadata": {"a": "🌍"}},
        "Subnet": {
          "Properties": {
            "CidrBlock": "10.0.0.0/24",
            LINE
          },
          "Type": "AWS::EC2::Subnet"
        }
      }
    }
"""


def items(desk):
    found = desk.ask("completion")
    return sorted(found["items"], key=lambda one: one["sortText"]) if found else []


def labels(desk):
    return [one["label"] for one in items(desk)]


def accepting(desk, label):
    (item,) = (one for one in items(desk) if one["label"] == label)
    return edited(desk.text(desk.path), [item["textEdit"]]).replace("\r\n", "\n")


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("netw‸", ["network"]),
        ("‸", ["network"]),
        ("network: ‸", ["{get_resource: net}", "{get_resource: child}", "get_param"]),
        ("network: {get_resource: ‸", ["net", "child", "many"]),
        ("network: {if: [big, {get_resource: n‸}]}", ["net", "child"]),
        ("security_groups: [🌍, {get_resource: ‸", ["group"]),
        ("network:\n            get_resource: ‸", ["net"]),
        ("network: {get_‸", ["get_param", "get_resource"]),
        ("network: {if: [‸", ["big"]),
        ("network: {get_param: ‸", ["settings", "vault", "OS::stack_id"]),
        ("network: {get_param: [settings, dns, ‸", ["first", "second"]),
        ("network: {get_attr: [other, ‸", ["network_id"]),
        ("network: {get_attr: [other, fixed_ips, 0, ‸]}", ["ip_address", "subnet_id"]),
        (
            "network:\n            get_attr:\n            - child\n            - a‸",
            ["OS::stack_id"],
        ),
        ("network: {get_attr: [child, about, ‸", ["owner", "tags"]),
        ("network: {get_attr: [many, attributes, ‸", ["OS::stack_id", "about"]),
        ("network: {str_replace: {‸", ["template", "params"]),
        ("fixed_ips:\n            - ‸", ["subnet", "ip_address"]),
        ("admin_state_up: ‸", ["true", "false"]),
        ("replacement_policy: 'A‸", ["REPLACE_ALWAYS", "AUTO"]),
    ],
)
def test_among_properties_in_hot(desk, line, first):
    desk.write("child.yaml", CHILD)
    assert labels(desk.type(STACK.replace("LINE", line)))[: len(first)] == first


@pytest.mark.parametrize("line", ["network: {get_param: [vault, ‸", "# netw‸", "network: some te‸"])
def test_nothing_is_offered_from_a_secret_in_a_comment_or_in_a_sentence(desk, line):
    assert labels(desk.type(STACK.replace("LINE", line))) == []


def test_what_is_there_or_hidden_by_heat_is_not_offered(desk):
    offered = labels(desk.type(STACK.replace("LINE", "‸")))
    assert {"name", "device_id", "network_id", "get_param"}.isdisjoint(offered)
    assert "\n      network: \n" in accepting(desk, "network")


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("Vp‸", ["VpcId"]),
        ("VpcId: ‸", ["!Ref Vpc", "!Ref"]),
        ("VpcId: !Ref ‸", ["Vpc"]),
        ("VpcId: !GetAtt Vpc.‸", ["VpcId"]),
        ("VpcId: !GetAtt [Vpc, ‸", ["VpcId"]),
        ("VpcId: !If [‸", ["Live"]),
        ("VpcId: !FindInMap [Sizes, ‸", ["test", "live"]),
        ("VpcId: !FindInMap [Sizes, !Ref Stage, ‸", ["disk"]),
        ("VpcId: !Sub '🌍-${‸", ["Stage", "Queue", "Vpc", "AWS::AccountId"]),
        ('VpcId: !Sub "a-${Queue.‸}"', ["Arn"]),
        ("VpcId: !Sub |\n            echo ${St‸", ["Stage"]),
    ],
)
def test_among_properties_in_cloudformation(desk, line, first):
    assert labels(desk.type(AWS.replace("LINE", line)))[: len(first)] == first


@pytest.mark.parametrize(
    ("line", "label", "result"),
    [
        ('"Vp‸"', "VpcId", '"VpcId"\n'),
        ("‸", "VpcId", '"VpcId": \n'),
        ('"VpcId": ‸', '{"Ref": "Vpc"}', '"VpcId": {"Ref": "Vpc"}\n'),
        ('"VpcId": {"Ref": "V‸', "Vpc", '{"Ref": "Vpc\n'),
        ('"VpcId": {"Fn::GetAtt": ["Vpc", ‸]}', "VpcId", '["Vpc", "VpcId"]}'),
        ('"VpcId": {"Fn::Sub": "${Queue.A‸}"}', "Arn", '"${Queue.Arn}"'),
    ],
)
def test_in_json(desk, line, label, result):
    assert result in accepting(desk.type(JSON.replace("LINE", line), "main.json"), label)


def test_sections_and_functions_are_those_of_the_version(desk):
    old = "heat_template_version: 2015-04-30\n"
    assert "conditions" in labels(desk.type(f"{HOT}outputs: {{}}\nc‸"))
    assert labels(desk.type(f"{old}outputs: {{}}\nc‸")) == [
        *("description", "parameter_groups", "parameters", "resources")
    ]
    output = "outputs:\n  o:\n    value:\n      ‸"
    assert {"repeat", "if", "str_split"} & {*labels(desk.type(old + output))} == {"repeat"}
    assert {"repeat", "if", "str_split"} <= {*labels(desk.type(HOT + output))}
    assert labels(desk.type(f"{HOT}conditions:\n  c: {{‸"))[:2] == ["get_param", "equals"]


def test_an_empty_file_is_offered_a_start_and_other_yaml_nothing(desk):
    assert labels(desk.type("he‸"))[0] == "heat_template_version"
    assert WALLABY in labels(desk.type("heat_template_version: ‸"))
    assert labels(desk.type("kind: Pod\n‸", "pod.yaml")) == []


def test_a_type_brings_its_required_properties(desk):
    desk.write("child.yaml", CHILD)
    desk.type(f"{HOT}resources:\n  a:\n    type: OS::Neutron::Sub‸\n")
    assert "type: OS::Neutron::Subnet\nproperties:\n  network: $1\n" in accepting(
        desk, "OS::Neutron::Subnet"
    )
    assert "child.yaml\nproperties:\n  size: $1\n" in accepting(desk, "child.yaml")
    desk.type('{"Resources": {"A": {\n"Type": "EC2::Subnet‸"\n}}}', "main.json")
    assert '"AWS::EC2::Subnet",\n"Properties": {\n\t"VpcId": $1\n\\}\n' in accepting(
        desk, "AWS::EC2::Subnet"
    )


def test_a_nested_templates_parameters(desk):
    desk.write("child.yaml", CHILD)
    desk.write("env.yaml", "resource_registry: {Site::Child: child.yaml}")
    start = f"{HOT}resources:\n  a:\n    type: "
    assert labels(desk.type(f"{start}Site::Child\n    properties:\n      ‸"))[:2] == [
        "size",
        "note",
    ]
    member = "resource_def:\n        type: child.yaml\n        properties: {size: ‸"
    desk.type(f"{start}OS::Heat::ResourceGroup\n    properties:\n      {member}")
    assert accepting(desk, "no").endswith('{size: "no"')


def test_a_nested_stack_of_aws(desk):
    desk.write("inner.yaml", AWS.replace("LINE", "VpcId: a") + "    Outputs: {Url: {Value: a}}")
    start = "Resources:\n  A:\n    Type: AWS::CloudFormation::Stack\n    Properties:\n"
    start += "      TemplateURL: inner.yaml\n"
    assert labels(desk.type(f"{start}      Parameters:\n        ‸"))[0] == "Stage"
    assert labels(desk.type(f"{start}Outputs:\n  O:\n    Value: !GetAtt A.‸")) == ["Outputs.Url"]


def test_in_an_environment(desk):
    desk.write("child.yaml", CHILD)
    desk.write(
        "main.yaml", f"{HOT}parameters: {{a: {{type: string}}}}\nresources: {{r: {{type: S::C}}}}"
    )
    desk.write("env.yaml", "")
    desk.write("heatc.toml", '[stacks.a]\ntemplate = "main.yaml"\nenvironments = ["env.yaml"]')
    registry = "resource_registry:\n  S::C: child.yaml\n"
    assert labels(desk.type(f"{registry}parameters:\n  ‸", "env.yaml")) == ["a"]
    defaults = f"{registry}parameter_defaults:\n  size: ‸"
    assert labels(desk.type(defaults, "env.yaml")) == ["small", "no"]
    assert labels(desk.type("resource_registry:\n  ‸", "env.yaml"))[0] == "S::C"
    assert "child.yaml" in labels(desk.type("resource_registry:\n  S::C: ch‸", "env.yaml"))
    assert "parameters" in labels(desk.type(f"{registry}pa‸", "env.yaml"))


def test_a_snapshots_images_and_flavors(desk):
    cloud = snapshot.Snapshot(
        "2026-01-01T00:00:00+00:00",
        snapshot.Named("demo", "1"),
        images=(snapshot.Image("Debian 13", "2"), snapshot.Image("broken", "3", "killed")),
        flavors=(snapshot.Flavor("m1.tiny", "4", 1, 512, 1),),
    )
    desk.write("cloud.json", snapshot.dumps(cloud))
    desk.write("heatc.toml", 'snapshot = "cloud.json"')
    server = f"{HOT}resources:\n  a:\n    type: OS::Nova::Server\n    properties:\n      "
    assert labels(desk.type(f"{server}flavor: ‸"))[:2] == ["m1.tiny", "get_param"]
    assert labels(desk.type(f"{server}image: De‸"))[:2] == ["Debian 13", "get_param"]
    assert accepting(desk, "Debian 13").endswith('image: "Debian 13"')


def test_the_keys_that_are_offered_are_those_that_the_front_ends_read():
    def keys(schema, section):
        return {*schema["fields"][section]["values"]["fields"]}

    hot = layout(Language(Version(HOT_KEY, WALLABY)), for_aws=False)
    assert keys(hot, "resources") == {*heat_template._RESOURCE_KEYS, "condition", "external_id"}
    assert keys(hot, "parameters") == {*heat_parameters._HOT_KEYS, "tags"} - {"schema"}
    aws = layout(Language(Version(AWS_KEY, "2010-09-09")), for_aws=True)
    assert {*aws["fields"]} == {*aws_template._SECTIONS} - {"Hooks"}
    assert keys(aws, "Resources") == {*aws_sections._RESOURCE_KEYS} - {"Description", "Version"}
    assert keys(aws, "Outputs") == {*aws_sections._OUTPUT_KEYS}
    assert keys(aws, "Parameters") == {*aws_parameters._KEYS}
    assert {*layout(Language(None), for_aws=False)["fields"]} == {*environment.SECTIONS}
