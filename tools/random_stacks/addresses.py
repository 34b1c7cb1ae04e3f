"""Networks, subnets and ports, which every kind of stack is built on."""

from ipaddress import ip_network

from random_stacks.draft import ref

IPV6_MODES = ("slaac", "dhcpv6-stateless", "dhcpv6-stateful")
MAC = "fa:16:3e:00:00:01"


class Network:
    def __init__(self, draft, **properties):
        self.name = draft.add("Neutron::Net", properties | draft.labels("name", "tags"))
        self.subnets = []
        # The resources that take its addresses, in the order in which they do.
        self.users = []


class Subnet:
    """`weight` says how much of the stack's daring goes to the subnet's own properties."""

    def __init__(self, draft, network=None, cidr=None, weight=0.1, **properties):
        self.draft, self.network = draft, network or Network(draft)
        cidr = cidr or draft.pick("10.1.0.0/24", "192.168.7.0/24", "172.16.4.64/26", "10.1.8.0/22")
        self.block = ip_network(cidr, strict=False)
        self.named = []
        # Neutron picks addresses at random, so once it has picked one, naming one is a gamble.
        self.has_picked = False
        properties = {
            "network": ref(self.network.name),
            "cidr": cidr,
            "ip_version": 6 if self.block.version == 6 else None,
            **properties,
            **self.options(weight),
            **draft.labels("name", "tags"),
        }
        self.name = draft.add("Neutron::Subnet", properties)
        self.network.subnets.append(self)

    def at(self, offset):
        return str(self.block.network_address + offset)

    def from_end(self, offset):
        return str(self.block.broadcast_address + offset)

    def foreign(self):
        """An address of the other IP version."""
        return "fd00:9::5" if self.block.version == 4 else "10.9.0.5"

    def edge(self):
        near = [self.at(n) for n in (-2, 0, 1, 2)] + [self.from_end(n) for n in (-1, 0, 2)]
        return self.draft.pick(*near, self.foreign(), *self.named * 4)

    def options(self, weight):
        draft, at, pick = self.draft, self.at, self.draft.pick

        def pools(*ranges):
            return {"allocation_pools": [{"start": start, "end": end} for start, end in ranges]}

        anywhere = "0.0.0.0/0" if self.block.version == 4 else "::/0"
        route = {"destination": anywhere, "nexthop": at(3)}
        other_route = pick(
            route,
            route | {"nexthop": self.edge()},
            route | {"nexthop": self.foreign()},
            route | {"destination": pick("10.8.0.0/16", "10.8.0.1/16", "fd00:8::/64")},
        )
        servers = [at(n) for n in range(2, 8)]
        mode = pick(*IPV6_MODES)
        modes = {"ipv6_ra_mode": pick(None, mode), "ipv6_address_mode": mode}
        return draft.extra(
            {"gateway_ip": self.edge()},
            {"gateway_ip": pick("", at(0), self.from_end(0), f"{at(1)}/24")},
            pools((at(pick(0, 1, 2)), self.from_end(pick(-1, -1, 0, 1)))),
            pools((at(9), at(pick(8, 9, 10)))),
            pools((at(2), at(9)), (at(pick(5, 9, 10)), at(14))),
            pools((at(5), at(9))) | {"gateway_ip": at(pick(4, 5, 9, 10))},
            {"dns_nameservers": pick(servers[:5], servers, [at(2), at(2)], ["dns.example.org"])},
            {"host_routes": [route, other_route]},
            {"ip_version": pick(4, 6)},
            *[modes | {"enable_dhcp": pick(None, None, False)}]
            * (3 if self.block.version == 6 else 0),
            weight=weight,
        )

    def take(self, weight=1):
        """An address to ask for, or None to let Neutron pick."""
        draft, address = self.draft, None
        if not self.has_picked:
            ordinary = self.at(5 + len(self.named)) if draft.chance(0.6) else None
            address = draft.value(ordinary, self.edge(), weight=weight)
        if address is None:
            self.has_picked = True
        else:
            self.named.append(address)
        return address

    def add_user(self, kind, properties, after=()):
        """Adds a resource that takes an address."""
        earlier = [*after, *self.network.users[-1:], self.network.subnets[-1].name]
        self.network.users.append(self.draft.add(kind, properties, earlier))
        return self.network.users[-1]

    def add_port(self, weight=0.2, **properties):
        draft, address = self.draft, self.take(weight)
        fixed = {"subnet": ref(self.name), "ip_address": address}
        if len(self.network.subnets) == 1 and draft.chance(0.4):
            fixed = address and {"ip_address": address}
        placed = {"network": ref(self.network.name), "fixed_ips": fixed and [fixed]}
        return self.add_user("Neutron::Port", placed | properties | draft.labels("name", "tags"))


def port_options(draft, subnet):
    pair = {"ip_address": draft.pick(subnet.at(20), str(subnet.block), "0.0.0.0/0")}
    pairs = [{"ip_address": subnet.at(20 + n)} for n in range(draft.pick(10, 11))]
    return draft.extra(
        {"mac_address": draft.pick(MAC, MAC.upper(), "00:00:00:00:00:00", "ff:ff:ff:ff:ff:ff")},
        {"allowed_address_pairs": [pair], "port_security_enabled": draft.pick(None, True, False)},
        {"allowed_address_pairs": [pair, pair | {"mac_address": draft.pick(None, MAC)}]},
        {"allowed_address_pairs": draft.pick(pairs, [{"ip_address": "224.0.0.18"}])},
    )
