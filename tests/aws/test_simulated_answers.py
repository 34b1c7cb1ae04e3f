"""Made-up answers have the keys, items and parts that a plan reads."""

import ipaddress

from aws_support import simulate


def test_aws_answers_suit_their_readers(write):
    path = write(
        "main.yaml",
        """
        Parameters:
          Stored: {Type: "AWS::SSM::Parameter::Value<List<String>>", Default: /names}
        Resources:
          Role:
            Type: AWS::IAM::Role
            Properties:
              RoleName: runner
              AssumeRolePolicyDocument:
                Statement: {Effect: Allow, Action: "sts:AssumeRole", Principal: {AWS: "*"}}
          Lookup:
            Type: Custom::Lookup
            Properties: {ServiceToken: !ImportValue provider}
        Outputs:
          Name: {Value: !Ref Role}
          Account: {Value: !Select [4, !Split [":", !GetAtt Role.Arn]]}
          Joined: {Value: !Join [",", !GetAtt Lookup.Names]}
          Far: {Value: !Select [7, !GetAtt Lookup.Items]}
          Stored: {Value: !Select [4, !Ref Stored]}
          Imported: {Value: !Select [2, !Split [",", !ImportValue subnets]]}
          Block: {Value: !Select [1, !Cidr [!ImportValue range, 2, 8]]}
          Other: {Value: {Fn::GetStackOutput: {StackName: base, OutputName: Vpc}}}
        """,
    )
    outputs = simulate(path).outputs
    assert (outputs["Name"], outputs["Account"]) == ("runner", "123456789012")
    assert len(set(outputs["Joined"].split(","))) == 3
    assert ipaddress.ip_network(outputs["Block"]).prefixlen == 24
    assert all(outputs.values())
    assert simulate(path).outputs == outputs


def test_a_server_has_addresses_on_its_networks_and_on_those_that_are_read(write):
    path = write(
        "main.yaml",
        """
        heat_template_version: wallaby
        resources:
          net: {type: OS::Neutron::Net, properties: {name: back}}
          range:
            type: OS::Neutron::Subnet
            properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
          port: {type: OS::Neutron::Port, properties: {network: {get_resource: net}}}
          server:
            type: OS::Nova::Server
            properties:
              flavor: small
              image: fedora
              networks: [{network: front}, {port: {get_resource: port}}]
        outputs:
          all: {value: {get_attr: [server, networks]}}
          net: {value: {get_resource: net}}
          second: {value: {get_attr: [server, addresses, ctlplane, 1, addr]}}
        """,
    )
    outputs = simulate(path, target="heat").outputs
    assert list(outputs["all"]) == ["front", "back", outputs["net"]]
    assert ipaddress.ip_address(outputs["second"]).is_private


def test_so_has_each_member_of_a_group_of_unknown_size(write):
    write(
        "member.yaml",
        """
        heat_template_version: wallaby
        resources:
          server: {type: OS::Nova::Server, properties: {flavor: small, image: fedora}}
        outputs:
          ip: {value: {get_attr: [server, networks, ctlplane, 0]}}
        """,
    )
    path = write(
        "main.yaml",
        """
        heat_template_version: wallaby
        parameters:
          count: {type: number}
        resources:
          group:
            type: OS::Heat::ResourceGroup
            properties: {count: {get_param: count}, resource_def: {type: member.yaml}}
        outputs:
          ips: {value: {get_attr: [group, ip]}}
        """,
    )
    ips = simulate(path, {"count": 2}, target="heat").outputs["ips"]
    assert len(set(map(ipaddress.ip_address, ips))) == 2
