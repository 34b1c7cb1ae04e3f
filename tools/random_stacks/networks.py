"""Stacks that only Neutron has a say in."""

from random_stacks.addresses import IPV6_MODES, MAC, Network, Subnet, port_options
from random_stacks.draft import ref

GATEWAY = {"external_gateway_info": {"network": "public"}}


def neighbour(draft, subnet, weight=1):
    """A block beside the subnet's, or in it, or around it."""
    length = subnet.block.prefixlen
    return draft.value(
        "10.2.0.0/24",
        str(subnet.block),
        str(subnet.block.supernet()),
        str(list(subnet.block.subnets())[1]),
        f"{subnet.from_end(1)}/{length}",
        f"{subnet.at(-1)}/{length}",
        weight=weight,
    )


def subnets(draft):
    network = Network(draft)
    if draft.chance(0.3):
        cidr = draft.value("fd00:1::/64", *(f"fd00:1::/{n}" for n in (56, 63, 65, 80)), weight=0.5)
        mode = draft.pick(None, *IPV6_MODES)
        first = Subnet(draft, network, cidr, weight=2, ipv6_address_mode=mode)
    else:
        odd = ["10.1.0.9/24", "224.1.0.0/24", "127.1.0.0/24", "240.1.0.0/24"]
        first = Subnet(draft, network, draft.value(None, *odd, weight=0.4), weight=3)
    second = draft.chance(0.5)
    if second:
        Subnet(draft, network, neighbour(draft, first, weight=2), weight=0.5)
    if not second or draft.chance(0.3):
        first.add_port(weight=0.7)


def ports(draft):
    secured = draft.value(None, False, weight=0.4)
    subnet = Subnet(draft, Network(draft, port_security_enabled=secured))
    properties = {"mac_address": draft.value(None, MAC, weight=0.5)}
    if draft.chance(0.4):
        properties["security_groups"] = [ref(draft.add("Neutron::SecurityGroup", {}))]
        properties["port_security_enabled"] = draft.value(None, True, False, False)
    if draft.chance(0.3):
        other = Subnet(draft, draft.pick(None, subnet.network), "10.2.0.0/24")
        fixed = [{"subnet": ref(one.name), "ip_address": one.at(9)} for one in (subnet, other)]
        crossed = fixed[0] | {"ip_address": other.at(9)}
        daring = [fixed[1:], fixed, [crossed], fixed[:1] * 2]
        asked = {"fixed_ips": draft.value(fixed[:1], *daring, weight=3)}
        subnet.add_user("Neutron::Port", {"network": ref(subnet.network.name)} | asked)
    for _ in range(draft.pick(1, 2, 2)):
        subnet.add_port(weight=1.5, **properties | port_options(draft, subnet))


def crowded_subnet(draft):
    pick = draft.pick
    if draft.chance(0.5):
        cidr = draft.value("10.1.0.0/29", *(f"10.1.0.0/{n}" for n in (29, 30, 30, 31, 32)))
        subnet = Subnet(draft, cidr=cidr, weight=0, enable_dhcp=pick(None, False))
    else:
        pool = {"start": "10.1.0.10", "end": f"10.1.0.{pick(11, 12, 13)}"}
        subnet = Subnet(draft, cidr="10.1.0.0/28", weight=0, allocation_pools=[pool])
    fixed = {"subnet": ref(subnet.name)}
    if draft.chance(0.4):
        patterns = ["10.1.0.%index%", "10.1.0.1%index%", "10.1.0.2%index%", "10.1.%index%.2"]
        fixed["ip_address"] = draft.value("10.1.0.1%index%", *patterns, "10.1.0.2")
    port = {"network": ref(subnet.network.name), "fixed_ips": [fixed]}
    group = draft.add_group(draft.value(2, 1, 3, 4, 5, 6), "Neutron::Port", port)
    if draft.chance(0.4):
        subnet.add_user("Neutron::Port", {"network": ref(subnet.network.name)}, [group])


def attach(draft, router, subnet, weight=1):
    if draft.value(False, True, weight=weight / 2):
        return draft.add(
            "Neutron::RouterInterface", {"router": ref(router), "port": ref(subnet.add_port())}
        )
    properties = {"router": ref(router), "subnet": ref(subnet.name)}
    return subnet.add_user("Neutron::RouterInterface", properties)


def routers(draft):
    subnet = Subnet(draft, weight=0.4, gateway_ip=draft.value(None, "", weight=0.4))
    internal = {"external_gateway_info": {"network": ref(subnet.network.name)}}
    gateway = draft.value(draft.pick({}, GATEWAY), internal, weight=0.2)
    router = draft.add("Neutron::Router", gateway | draft.labels("name", "tags"), [subnet.name])
    interface = attach(draft, router, subnet)
    match draft.pick("subnet", "subnet", "router", "route", "route", "port"):
        case "subnet" if draft.has_room(3):
            other = Subnet(draft, cidr=neighbour(draft, subnet, weight=4))
            attach(draft, router, draft.value(other, subnet, weight=0.5), weight=0)
        case "router":
            second = draft.add("Neutron::Router", {})
            attach(draft, draft.value(second, router), subnet, weight=4)
        case "route":
            for destination in ["10.8.0.0/16", "10.9.0.0/16"][: draft.pick(1, 2)]:
                odd = ["0.0.0.0/0", "10.8.0.0/16", "10.8.0.1/16", "10.8.0.0", "fd00:8::/64"]
                route = {
                    "router_id": ref(router),
                    "destination": draft.value(destination, *odd),
                    "nexthop": draft.value(subnet.at(30), subnet.edge(), weight=2),
                }
                draft.add("Neutron::ExtraRoute", route, [interface])
        case "port":
            subnet.add_port(weight=3)


def floating_ips(draft):
    subnet = Subnet(draft, cidr=draft.value(None, "fd00:1::/64", weight=0.3))
    router = draft.add("Neutron::Router", draft.value(GATEWAY, {}, weight=0.5))
    path = (
        [attach(draft, router, subnet, weight=0.6)] if draft.value(True, False, weight=0.5) else []
    )
    port = subnet.add_port()
    address = subnet.named[-1] if subnet.named and not subnet.has_picked else None
    pool = {"floating_network": draft.value("public", ref(subnet.network.name), weight=0.2)}
    target = {"port_id": ref(port)}
    if address:
        target["fixed_ip_address"] = draft.value(None, address, address, subnet.at(40))
    match draft.pick("direct", "direct", "associated", "forwarded" if address else "associated"):
        case "direct":
            draft.add("Neutron::FloatingIP", pool | target, [router, *path])
            if second := draft.value(None, pool, pool | target):
                draft.add("Neutron::FloatingIP", second)
        case "associated":
            floating = {"floatingip_id": ref(draft.add("Neutron::FloatingIP", pool))}
            draft.add("Neutron::FloatingIPAssociation", floating | target, [router, *path])
        case "forwarded":
            bound = draft.value({}, target, weight=0.5)
            rule = {
                "floating_ip": ref(draft.add("Neutron::FloatingIP", pool | bound, [router, *path])),
                "internal_port": ref(port),
                "internal_ip_address": draft.value(address, subnet.at(40), weight=0.5),
                "internal_port_number": 22,
                "external_port": 2222,
                "protocol": "tcp",
            }
            draft.add("Neutron::FloatingIPPortForward", rule)
            changes = [{"external_port": 2223}, {"internal_port_number": 23}, {"protocol": "udp"}]
            if change := draft.value(None, *changes, changes[0] | changes[1], weight=3):
                draft.add("Neutron::FloatingIPPortForward", rule | change)


def rule(draft, port):
    pick = draft.pick

    def span(protocol, low, high):
        return {"protocol": protocol, "port_range_min": low, "port_range_max": high}

    ordinary = span("tcp", port, port) | {"remote_ip_prefix": pick(None, "0.0.0.0/0", "10.0.0.0/8")}
    return ordinary | draft.extra(
        span(pick("tcp", "udp", "sctp"), pick(0, 1, 81), pick(80, 65535)),
        span(pick("tcp", "udp", "6"), *pick((None, 80), (80, None), (None, None), (81, 80))),
        span("icmp", pick(None, 0, 8, 255, 256), pick(None, 0, 255, 256)),
        span(pick(None, "gre", "vrrp", "esp", "udplite", "dccp"), *pick((None, None), (80, 80))),
        span(pick("icmpv6", "ipv6-icmp", "ipv6-frag", "icmp"), None, None)
        | {"ethertype": pick(None, "IPv6"), "remote_ip_prefix": None},
        {"ethertype": pick(None, "IPv6"), "remote_ip_prefix": pick("::/0", "10.0.0.1/8")},
        span("tcp", 22, 22) | {"direction": pick(None, "egress")},
    )


def security_groups(draft):
    named = draft.extra({"name": draft.pick("default", "Default", "defaults")}, weight=0.2)
    inline = [rule(draft, port) for port in (22, 80)[: draft.pick(0, 1, 2)]]
    properties = {"rules": inline or None} | named | draft.labels("name", "description")
    group = ref(draft.add("Neutron::SecurityGroup", properties))
    for port in (443, 8080, 8443)[: draft.pick(2, 2, 3)]:
        drawn = rule(draft, port)
        same = {"port_range_min": 443, "port_range_max": 443, "remote_ip_prefix": None}
        drawn |= draft.extra({"remote_group": group, "remote_ip_prefix": None}, same, weight=0.5)
        draft.add("Neutron::SecurityGroupRule", {"security_group": group} | drawn)
