"""Security rules as Neutron gets them, from a group's `rules` or from a resource of their own."""

from __future__ import annotations

import ipaddress
from collections.abc import Hashable
from typing import NamedTuple

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.openstack.routing import key_of, own_key

GROUP = "OS::Neutron::SecurityGroup"
RULE = "OS::Neutron::SecurityGroupRule"

_PROTOCOLS = {
    "icmp": 1,
    "igmp": 2,
    "tcp": 6,
    "egp": 8,
    "udp": 17,
    "dccp": 33,
    "ipv6-encap": 41,
    "ipv6-route": 43,
    "ipv6-frag": 44,
    "rsvp": 46,
    "gre": 47,
    "esp": 50,
    "ah": 51,
    "icmpv6": 58,
    "ipv6-icmp": 58,
    "ipv6-nonxt": 59,
    "ipv6-opts": 60,
    "ospf": 89,
    "vrrp": 112,
    "pgm": 113,
    "sctp": 132,
    "udplite": 136,
}
_NUMBERS = {**_PROTOCOLS, **{str(number): number for number in range(256)}}
WITH_PORTS = frozenset({6, 17, 33, 132, 136})
ICMP = frozenset({1, 58})
ONLY_IPV6 = frozenset({41, 43, 44, 58, 59, 60})

# Neutron turns exactly this range into no range, before it checks anything.
_ALL_PORTS = (1, 65535)
# In a key, for a part that is left out; None there is a part that is not known.
_ANY = "any"


class SecurityRule(NamedTuple):
    owner: ResourceView
    fields: ValueView

    @property
    def low(self) -> ValueView:
        return self.fields["port_range_min"]

    @property
    def high(self) -> ValueView:
        return self.fields["port_range_max"]

    @property
    def protocol(self) -> int | None:
        """Its number. None if it is left out or not known."""
        number = _NUMBERS.get(self.fields["protocol"].text or "")
        return 58 if number == 1 and self.fields["ethertype"].text == "IPv6" else number

    @property
    def may_cover_all_ports(self) -> bool:
        if self.low.is_unset or self.high.is_unset:
            return False
        if self.low.identity is not None and self.low.identity == self.high.identity:
            return False
        ends = (self.low.integer, self.high.integer)
        return all(end in (None, limit) for end, limit in zip(ends, _ALL_PORTS, strict=True))

    @property
    def mode(self) -> str | None:
        """Which of its two remotes Heat sends for a rule in a group's list. It drops the other."""
        return self.fields["remote_mode"].text

    @property
    def sends_prefix(self) -> bool:
        return self.owner.is_a(RULE) or self.mode == "remote_ip_prefix"

    @property
    def key(self) -> Hashable | None:
        """What Neutron compares to find a rule that it has already. None if a part is not known."""
        owner, fields = self.owner, self.fields
        ends = (self.low.integer, self.high.integer)
        ports = (_ANY, _ANY) if ends == _ALL_PORTS else map(self._part, (self.low, self.high))
        parts = (
            key_of(owner, fields["security_group"]) if owner.is_a(RULE) else own_key(owner),
            self._part(fields["direction"]),
            self._part(fields["ethertype"]),
            self._part(fields["protocol"]) if self.protocol is None else str(self.protocol),
            *ports,
            self._remote_group(),
            self._remote_prefix(),
        )
        return None if None in parts else parts

    def _part(self, value: ValueView) -> Hashable | None:
        return _ANY if value.is_unset else key_of(self.owner, value)

    def _remote_group(self) -> Hashable | None:
        if self.owner.is_a(RULE):
            return self._part(self.fields["remote_group"])
        if self.mode != "remote_group_id":
            return _ANY if self.sends_prefix else None
        given = self.fields["remote_group_id"]
        return own_key(self.owner) if given.is_unset else key_of(self.owner, given)

    def _remote_prefix(self) -> Hashable | None:
        given = self.fields["remote_ip_prefix"]
        if not self.sends_prefix:
            return _ANY
        try:
            # Host bits are kept, so `10.1.0.1/24` and `10.1.0.0/24` make two rules.
            prefix = str(ipaddress.ip_interface(given.text or ""))
        except ValueError:
            return self._part(given)
        return _ANY if prefix in ("0.0.0.0/0", "::/0") else prefix


def rules_of(owner: ResourceView) -> list[SecurityRule]:
    entries = [owner.properties] if owner.is_a(RULE) else owner["rules"]
    return [SecurityRule(owner, entry) for entry in entries]
