"""Stacks of any size, each in a shape that invites work in the square of its size.

The tests count the work for each, and the benchmark times some.

A shape gives its files by name. `main.yaml` is the root, and is written as one line of JSON.
"""

import json

SHAPES = {}


def shape(make):
    SHAPES[make.__name__] = make
    return make


def hot(**sections):
    return json.dumps({"heat_template_version": "2021-04-16", **sections})


def stack(resources, **sections):
    return {"main.yaml": hot(resources=resources, **sections)}


def made(type_name, after=(), **properties):
    return {"type": f"OS::{type_name}", "properties": properties, "depends_on": [*after]}


def ref(name):
    return {"get_resource": name}


def group(count, type_name, **properties):
    member = {"type": type_name, "properties": properties}
    return made("Heat::ResourceGroup", count=count, resource_def=member)


def network(cidr="10.0.0.0/8"):
    return {
        "net": made("Neutron::Net"),
        "subnet": made("Neutron::Subnet", network=ref("net"), cidr=cidr),
        "router": made("Neutron::Router", external_gateway_info={"network": "public"}),
    }


@shape
def ports_on_one_subnet(size):
    resources = network()
    for n in range(size):
        wanted = [{"subnet": ref("subnet"), "ip_address": f"10.1.{n // 200}.{n % 200 + 1}"}]
        resources[f"p{n}"] = made("Neutron::Port", network=ref("net"), fixed_ips=wanted)
    return stack(resources)


@shape
def security_rules(size):
    """All of one group. Half are in its own list, and half are resources."""
    rules = [
        {"protocol": "tcp", "port_range_min": n, "port_range_max": n} for n in range(1, size + 1)
    ]
    resources = {"group": made("Neutron::SecurityGroup", rules=rules[::2])}
    for n, rule in enumerate(rules[1::2]):
        resources[f"r{n}"] = made("Neutron::SecurityGroupRule", security_group=ref("group"), **rule)
    return stack(resources)


@shape
def floating_ips_on_many_networks(size):
    resources = network()
    for n in range(size):
        names_subnet = {"fixed_ips": [{"subnet": ref(f"s{n}")}]} if n % 2 else {}
        resources |= {
            f"n{n}": made("Neutron::Net"),
            f"s{n}": made("Neutron::Subnet", network=ref(f"n{n}"), cidr=f"10.0.{n}.0/24"),
            f"i{n}": made("Neutron::RouterInterface", router=ref("router"), subnet=ref(f"s{n}")),
            f"p{n}": made("Neutron::Port", network=ref(f"n{n}"), **names_subnet),
            f"f{n}": made("Neutron::FloatingIP", floating_network="public", port_id=ref(f"p{n}")),
        }
    return stack(resources)


@shape
def ports_beside_subnets_of_old_networks(size):
    resources = network()
    for n in range(size):
        resources[f"s{n}"] = made("Neutron::Subnet", network=f"old{n}", cidr="10.0.0.0/24")
        resources[f"p{n}"] = made("Neutron::Port", network=ref("net"))
    return stack(resources)


@shape
def routes_in_a_chain(size):
    resources = network()
    resources["r0"] = made("Neutron::RouterInterface", router=ref("router"), subnet=ref("subnet"))
    resources["twin"] = made("Heat::None")
    for n in range(1, size):
        route = {"router_id": ref("router"), "destination": f"172.16.{n}.0/24"}
        resources[f"r{n}"] = made("Neutron::ExtraRoute", [f"r{n - 1}"], nexthop="10.0.0.9", **route)
    return stack(resources)


@shape
def one_rule_again_and_again(size):
    rule = {"security_group": "default", "protocol": "icmp"}
    resources = {"r0": made("Neutron::SecurityGroupRule", **rule)}
    for n in range(1, size):
        resources[f"r{n}"] = made("Neutron::SecurityGroupRule", [f"r{n - 1}"], **rule)
    return stack(resources)


def _member(**declaration):
    port = made("Neutron::Port", network="x", name={"get_param": ["all", {"get_param": "own"}]})
    declared = {"all": {"type": "comma_delimited_list", **declaration}, "own": {"type": "number"}}
    return {"member.yaml": hot(parameters=declared, resources={"port": port})}


@shape
def group_that_reads_a_group(size):
    addresses = {"get_attr": ["a", "mac_address"]}
    # Only a long list is filled in at once.
    first = group(100 + size, "OS::Neutron::Port", network="x")
    second = group(size, "member.yaml", own="%index%", all=addresses)
    return stack({"a": first, "b": second}) | _member()


@shape
def group_that_is_given_a_long_list(size):
    names = [f"name{n}" for n in range(10 * size)]
    members = group(size, "member.yaml", own="%index%", all=names)
    return stack({"b": members}) | _member(constraints=[{"custom_constraint": "neutron.port"}])


@shape
def each_resource_of_a_nested_stack_read(size):
    inner = {f"r{n}": made("Neutron::Net") for n in range(size)}
    outputs = {name: {"value": {"get_attr": ["inner", f"resource.{name}"]}} for name in inner}
    root = stack({"inner": {"type": "inner.yaml"}}, outputs=outputs)
    return root | {"inner.yaml": hot(resources=inner)}


@shape
def misspelt_functions(size):
    return stack({f"n{n}": made("Neutron::Net", name={"get_parm": "x"}) for n in range(size)})


@shape
def warnings_beside_secrets(size):
    hidden = {"type": "string", "hidden": True, "default": "secret"}
    outputs = {f"o{n}": {"value": {"get_parm": "x"}} for n in range(size)}
    return stack({}, parameters={f"p{n}": hidden for n in range(size)}, outputs=outputs)


@shape
def ignored_warnings(size):
    line = "  o{}: {{value: {{get_parm: x}}}}  # heatc: ignore[plain-data]\n"
    outputs = "".join(map(line.format, range(size)))
    return {"main.yaml": f"heat_template_version: 2021-04-16\noutputs:\n{outputs}"}


def aws(type_name, **properties):
    return {"Type": f"AWS::{type_name}", "Properties": properties}


@shape
def subnets_and_routes_of_a_vpc(size):
    vpc, table = {"Ref": "Vpc"}, {"Ref": "Table"}
    resources = {
        "Vpc": aws("EC2::VPC", CidrBlock="10.0.0.0/16"),
        "Table": aws("EC2::RouteTable", VpcId=vpc),
        "Group": aws("EC2::SecurityGroup", VpcId=vpc, GroupDescription="all"),
    }
    for n in range(size):
        subnet, ports = {"Ref": f"S{n}"}, {"IpProtocol": "tcp", "FromPort": n, "ToPort": n}
        route = {"DestinationCidrBlock": f"172.16.{n}.0/24", "NetworkInterfaceId": {"Ref": f"N{n}"}}
        resources |= {
            f"S{n}": aws("EC2::Subnet", VpcId=vpc, CidrBlock=f"10.0.{n}.0/24"),
            f"A{n}": aws("EC2::SubnetRouteTableAssociation", SubnetId=subnet, RouteTableId=table),
            f"N{n}": aws("EC2::NetworkInterface", SubnetId=subnet, PrivateIpAddress=f"10.0.{n}.9"),
            f"R{n}": aws("EC2::Route", RouteTableId=table, **route),
            f"I{n}": aws(
                "EC2::SecurityGroupIngress", GroupId={"Ref": "Group"}, CidrIp="10.0.0.0/8", **ports
            ),
        }
    return {"main.yaml": json.dumps({"Resources": resources})}


@shape
def caches_with_outputs(size):
    cache = aws("ElastiCache::ReplicationGroup", ReplicationGroupDescription="x", NumNodeGroups=2)
    names = [f"C{n}" for n in range(size)]
    outputs = {one: {"Value": {"Fn::GetAtt": [one, "PrimaryEndPoint.Port"]}} for one in names}
    return {"main.yaml": json.dumps({"Resources": dict.fromkeys(names, cache), "Outputs": outputs})}


@shape
def unknown_variables_in_one_text(size):
    text = " ".join(f"${{Missing{n}}}" for n in range(size))
    topic = aws("SNS::Topic", DisplayName={"Fn::Sub": text})
    return {"main.yaml": json.dumps({"Resources": {"Topic": topic}})}
