"""Each kind of fix, in each way that its place may be written."""

import json

import pytest
import yaml
from fix_support import HOT, aws, fixed, hot, race, sides

ADDRESS = "address:\n  type: OS::Neutron::FloatingIP\n  properties: BOUND\n"
QUEUE = '{"AWSTemplateFormatVersion": "2010-09-09", "Resources": {"Queue": {%s}}}'
MODE = "parameters:\n  mode:\n    type: string\n"

SAFE = {
    "property": hot("""
        resources:
          port:
            type: OS::Neutron::Port
            properties:
              «network_id→network»:   private  # kept
              fixed_ips: [{'«subnet_id→subnet»': one}, {"«subnet_id→subnet»": two}]
        """),
    "property of a group's member": hot("""
        parameters: {net: {type: string}}
        resources:
          group:
            type: OS::Heat::ResourceGroup
            properties:
              count: 2
              resource_def:
                type: OS::Nova::Server
                properties:
                  flavor: small
                  image: cirros
                  networks:
                  - «uuid→network»: {get_param: net}
        """),
    "type": hot("""
        resources:
          all:
            type: 'OS::Heat::SoftwareDeployment«s→Group»'
            properties: {servers: {a: b}}
        """),
    "order, new": race("""
        address:
          type: OS::Neutron::FloatingIP  # kept«→
          depends_on: interface»
          # also kept
          properties: BOUND
        """),
    "order, in braces": race(
        "address: {type: OS::Neutron::FloatingIP«→, depends_on: interface», properties: BOUND}\n"
    ),
    "order, type on a line of its own": race("""
        address:
          «→depends_on: interface
          »type:
            OS::Neutron::FloatingIP
          properties: BOUND
        """),
    "order, one name": race(ADDRESS + "  depends_on: «'net'→['net', 'interface']»  # kept\n"),
    "order, empty list": race(ADDRESS + "  depends_on: [«→interface»]\n"),
    "order, list": race(ADDRESS + "  depends_on: [net, port«→, interface»]\n"),
    "order, block list": race(ADDRESS + "  depends_on:\n  -   net  # kept«→\n  -   interface»\n"),
    "order, no last line end": race(ADDRESS + "  depends_on:\n    - net«→\n    - interface»"),
    "order, list of lines": race(
        ADDRESS + "  depends_on: [\n    net, # kept«→\n    interface,»\n  ]\n"
    ),
    "suppression after a value": HOT + MODE + "    default: a«  # heatc: ignore[constraint]→»\n",
    "suppression on its own line": HOT + "«  # heatc: ignore[cycle, constraint]\n→»" + MODE,
    "suppression on the first line": "«# heatc: ignore[cycle]\n→»" + HOT + MODE,
    "suppression on the last line": HOT + MODE[:-1] + "«\n# heatc: ignore[cycle]→»",
    "suppression with a reason": HOT + "# «heatc: ignore[cycle] →»it is odd\n" + MODE,
    "suppression after a comment": HOT + "# kept« # heatc: ignore[cycle]→»\n" + MODE,
    "suppression among others": HOT
    + MODE
    + "    default: 0755 # heatc: ignore[«cycle, →»yaml-surprise«, constraint→»]\n",
    "suppression in metadata": aws("""
        Resources:
          Queue:
            Type: AWS::SQS::Queue
        «    Metadata:
              heatc:
                ignore:
                - constraint # kept→    # kept»
            Properties: {}
        """),
    "suppression beside other metadata": QUEUE
    % '"Type": "AWS::SQS::Queue", "Metadata": {"a": 1«, "heatc": {"ignore": ["cycle"]}→»}',
    "suppressions that are all of the metadata": QUEUE
    % '«"Metadata": {"heatc": {"ignore": ["cycle", "constraint"]}}, →»"Type": "AWS::SQS::Queue"',
}

GUESSES = {
    "names": hot("""
        «paramters→parameters»:
          flavor: {type: «strng→string», default: small}
          ports: {type: json, default: {admin: 1}}
        conditions: {is_small: {equals: [{get_param: "«flavour→flavor»"}, small]}}
        resources:
          network: {type: OS::Neutron::«Nett→Net», condition: «is_smal→is_small»}
          server:
            type: OS::Nova::«Sever→Server»
            properties:
              «imgae→image»: {«get_parm→get_param»: flavor}  # 😀
              flavor: {str_replace: {«tempate→template»: 😀x, params: {x: {get_param: «flavr→flavor»}}}}
              user_data_format: «RAWW→RAW»
        outputs:
          a: {value: {get_attr: [«servr→server», '«first_adress→first_address»']}}
          b: {value: {get_param: [ports, «admn→admin»]}}
        """),  # noqa: E501
    "version key": "«heat_templat_version→heat_template_version»: 2021-04-16\nresources: {}\n",
    "value that is written elsewhere": hot("""
        parameters: {format: {type: string, default: «RAWW→RAW»}}
        resources:
          server:
            type: OS::Nova::Server
            properties: {flavor: a, image: b, user_data_format: {get_param: format}}
        """),
    "name with spaces around it": hot("""
        resources:
          net: {type: OS::Heat::None}
          other: {type: OS::Heat::None, depends_on: '« net →net»'}
        """),
    "name that needs quotes": hot("""
        parameters: {'null': {type: string}}
        outputs: {a: {value: {get_param: «nulll→"null"»}}}
        """),
    "AWS's names": aws("""
        Parameters: {Prefix: {Type: String}}
        Resources:
          Queue:
            Type: AWS::SQS::«Queu→Queue»
            Properties:
              «QueueNme→QueueName»: !Sub 'Prefx-${«Prefx→Prefix»}-${«Prefx→Prefix»}'
          Topic: {Type: AWS::SNS::Topic, DependsOn: [«Qeue→Queue»]}
        Outputs:
          A: {Value: !GetAtt «Qeue→Queue».«Arnn→Arn»}
          B: {Value: !Ref   «Topc→Topic»}
          C: {Value: !«GetAttr→GetAtt» Queue.Arn}
          D:
            Value: !Sub |
              one
              ${Queue.«QueueUrll→QueueUrl»} in ${AWS::«Regoin→Region»}
        """),
    "state of a state machine": aws("""
        Resources:
          Flow:
            Type: AWS::StepFunctions::StateMachine
            Properties:
              RoleArn: !ImportValue role
              Definition:
                StartAt: Begin
                States: {Begin: {Type: Pass, Next: «Finnish→Finish»}, Finish: {Type: Succeed}}
        """),
    "JSON's names": QUEUE
    % '"Type": "AWS::SQS::«Queu→Queue»", "Properties": {"«DelaySecond→DelaySeconds»": 1}',
    "code of a suppression": HOT
    + MODE
    + "    default: 0755 # heatc: ignore[yaml-«suprise→surprise»]\n",
    "code that is not one": HOT + MODE + "    default: a« # heatc: ignore[zzzz]→»\n",
    "quotes": HOT + MODE + "    default: «0755→'0755'»  # kept\n",
    "quotes in a replacement": hot("""
        outputs:
          a: {value: {str_replace: {template: v$x, params: {$x: «1.10→'1.10'»}}}}
        """),
    "quotes in a comparison": HOT
    + MODE
    + "conditions: {a: {equals: [{get_param: mode}, «yes→'yes'»]}}\n",
    "quotes around a key": aws("""
        Mappings: {Accounts: {«012→'012'»: {Name: a}}}
        Resources: {Queue: {Type: AWS::SQS::Queue}}
        """),
    "brackets around arguments": hot("""
        parameters: {ports: {type: json}}
        resources: {net: {type: OS::Neutron::Net}, other: {type: OS::Heat::None}}
        outputs:
          a: {value: {get_attr: «net, subnets, 0→[net, subnets, 0]»}}
          b:
            value:
              get_attr: «net, name→[net, name]»
          c:
            value:
              get_param: «ports, admin→[ports, admin]»
        """),
    "brackets around a value": hot("""
        resources:
          one: {type: OS::Heat::None}
          group: {type: OS::Neutron::SecurityGroup}
          server:
            type: OS::Nova::Server
            depends_on: «one, group→[one, group]»
            properties:
              flavor: a
              image: b
              security_groups: «{get_resource: group}→[{get_resource: group}]»
              tags: «a, b→[a, b]»
              networks:
                «→- »network: private  # kept

                «→  »fixed_ip: 10.0.0.5
        """),
    "AWS's brackets": aws("""
        Resources:
          Topic: {Type: AWS::SNS::Topic}
          Policy:
            Type: AWS::SNS::TopicPolicy
            Properties:
              Topics: «!Ref Topic→[!Ref Topic]»
              PolicyDocument:
                Statement: [{Effect: Allow, Principal: '*', Action: sns:Publish, Resource: '*'}]
        Outputs:
          A:
            Value: !GetAtt «Topic, TopicName→[Topic, TopicName]»
        """),
    "brackets in a suppression": HOT
    + MODE
    + "    default: 0755 # heatc: ignore« yaml-surprise→[yaml-surprise]» on purpose\n",
}

LEFT_ALONE = {
    "two near names": hot("""
        resources: {server1_port: {type: OS::Heat::None}, server2_port: {type: OS::Heat::None}}
        outputs: {a: {value: {get_resource: server_port}}}
        """),
    "a sibling": hot("""
        resources: {server1: {type: OS::Heat::None}}
        outputs: {a: {value: {get_resource: server2}}}
        """),
    "another word": hot("""
        parameters: {db_host: {type: string}}
        outputs: {a: {value: {get_param: db_port}}}
        """),
    "a key that is there already": hot("""
        parameters: {a: {type: string, default: b, defalt: c}}
        """),
    "both names of a property": hot("""
        resources: {port: {type: OS::Neutron::Port, properties: {network: a, network_id: b}}}
        """),
    "a property whose value would change": hot("""
        resources: {router: {type: OS::Neutron::Router, properties: {l3_agent_id: a}}}
        """),
    "a successor that is another class": hot("""
        resources: {address: {type: OS::Nova::FloatingIP}, zone: {type: OS::Designate::Domain}}
        """),
    "an anchor that is used": hot("""
        resources:
          a: {type: OS::Neutron::Net, properties: &same {nmae: a}}
          b: {type: OS::Heat::None, properties: *same}
        """),
    "a merged key": hot("""
        resources:
          a: {type: OS::Heat::None, properties: &same {network_id: a}}
          b: {type: OS::Neutron::Port, properties: {<<: *same, name: b}}
        """),
    "dependencies by an alias": race(
        "other: {type: OS::Heat::None, depends_on: &those [net]}\n"
        + ADDRESS
        + "  depends_on: *those\n"
    ),
    "merged dependencies": race(
        "other: &other {type: OS::Heat::None, depends_on: net}\n" + ADDRESS + "  <<: *other\n"
    ),
    "a race that order cannot cure": race(ADDRESS).replace(
        "type: OS::Neutron::RouterInterface",
        "type: OS::Neutron::RouterInterface\n    depends_on: address",
    ),
    "a guess that makes a cycle": hot("""
        resources: {first: {type: OS::Heat::None, depends_on: frist}}
        """),
    "a guess of the wrong kind": hot("""
        resources:
          router: {type: OS::Neutron::Router}
          port: {type: OS::Neutron::Port, properties: {network: {get_resource: routr}}}
        """),
    "a suppressed finding": HOT + MODE + "    default: 0755  # heatc: ignore[yaml-surprise]\n",
    "a file that says it is generated": "# Generated by make. DO NOT EDIT.\n"
    + HOT
    + MODE
    + "    default: 0755\n",
    "what the CDK made": QUEUE
    % '"Type": "AWS::SQS::Queu", "Metadata": {"aws:cdk:path": "Stack/Queue/Resource"}',
    "a name that a loop makes": aws("""
        Transform: AWS::LanguageExtensions
        Resources:
          Fn::ForEach::Queues:
          - Name
          - [First]
          - ${Name}Queue: {Type: AWS::SQS::Queue}
            ${Name}Topic: {Type: AWS::SNS::Topic, DependsOn: !Sub '${Name}Queu'}
        """),
}

AS_SAVED = {
    "plain": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
}


@pytest.fixture(autouse=True)
def with_deprecated_properties(write):
    write("heatc.toml", '[severity]\ndeprecated-property = "warning"\n')


@pytest.mark.parametrize("saved", AS_SAVED)
@pytest.mark.parametrize("name", SAFE)
def test_a_safe_fix_is_made(heatc, write, name, saved):
    before, after = map(AS_SAVED[saved], sides(SAFE[name]))
    path = write("main.yaml", before.encode())
    assert fixed(heatc, path, "main.yaml") == after
    assert heatc("check", "main.yaml").out == ""


@pytest.mark.parametrize("saved", AS_SAVED)
@pytest.mark.parametrize("name", GUESSES)
def test_a_guess_is_made_only_when_asked_for(heatc, write, name, saved):
    before, after = map(AS_SAVED[saved], sides(GUESSES[name]))
    path = write("main.yaml", before.encode())
    assert "`--unsafe-fixes` has a guess" in heatc("check", "--fix", "main.yaml").err
    assert path.read_bytes().decode() == before
    assert fixed(heatc, path, "main.yaml", "--unsafe-fixes") == after
    assert heatc("check", "main.yaml").status == 0


@pytest.mark.parametrize("name", LEFT_ALONE)
def test_what_is_left_alone(heatc, write, name):
    path = write("main.yaml", LEFT_ALONE[name].encode())
    assert "0 errors, 0 warnings\n" not in heatc("check", "main.yaml").err
    assert fixed(heatc, path, "main.yaml", "--unsafe-fixes") == LEFT_ALONE[name]


@pytest.mark.parametrize("indent", [None, 2, "\t"])
@pytest.mark.parametrize("given", [None, [], ["net"]])
def test_order_in_json_follows_the_files_style(heatc, write, indent, given):
    def text(depends_on):
        data = yaml.load(race(ADDRESS), yaml.BaseLoader)
        address = data["resources"]["address"]
        order = {} if depends_on is None else {"depends_on": depends_on}
        data["resources"]["address"] = {"type": None, **order, **address}
        return json.dumps(data, indent=indent)

    path = write("main.json", text(given).encode())
    wanted = text("interface" if given is None else [*given, "interface"])
    if given == []:
        wanted = text([]).replace("[]", '["interface"]')
    assert fixed(heatc, path, "main.json") == wanted


def test_order_in_heats_form_of_cloudformation(heatc, write):
    text = race(ADDRESS.replace("FloatingIP\n", "FloatingIP«→\n  DependsOn: interface»\n"))
    for old, new in {
        HOT: "HeatTemplateFormatVersion: '2012-12-12'\n",
        "resources:": "Resources:",
        "type:": "Type:",
        "properties:": "Properties:",
        "get_resource": "Ref",
    }.items():
        text = text.replace(old, new)
    before, after = sides(text)
    assert fixed(heatc, write("main.yaml", before), "main.yaml") == after
