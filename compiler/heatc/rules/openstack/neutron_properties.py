"""What Heat itself refuses in the properties of Neutron's types."""

from __future__ import annotations

import functools

from heatc.catalog import store
from heatc.catalog.predicates import (
    any_of,
    filled,
    has_key,
    holds,
    is_set,
    longer,
    one_of,
)
from heatc.diagnostics.wording import listing
from heatc.intrinsics import formats
from heatc.rules.table_forms import (
    Check,
    Tables,
    at_most_one,
    exactly_one,
    needs,
    not_above,
    quota_limits,
    refused_when,
    required_when,
    within,
)


def _value_specs(type_name: str) -> Check:
    """Only types with no `validate` of their own have this: the others discard its result."""

    @functools.cache
    def reserved() -> frozenset[str]:
        fields = store.read("heat", type_name)["properties"]["fields"]
        return frozenset({"shared", "tenant_id", *fields})

    return Check(
        has_key("value_specs", reserved),
        ("value_specs",),
        "`value_specs` cannot hold `shared`, `tenant_id` or the name of a property",
        "set it as a property",
    )


def _is_no_gateway(text: str) -> bool:
    return text not in ("", "~", "auto") and not formats.is_loose_address(text)


_IPV6_MODES = ("ipv6_ra_mode", "ipv6_address_mode")

_TUNNELS = ("vxlan", "gre", "geneve")


def _prefix_order(key: str, limit: str) -> Check:
    # Heat takes a length of 0 as unset.
    return not_above(key, limit)._replace(where=filled(limit))


TABLES: Tables = {
    "OS::Neutron::Firewall": {
        "value-specs-reserved-key": _value_specs("OS::Neutron::Firewall"),
    },
    "OS::Neutron::FloatingIP": {
        "floating-ip-address-needs-port": needs("fixed_ip_address", "port_id"),
    },
    "OS::Neutron::Net": {
        "value-specs-reserved-key": _value_specs("OS::Neutron::Net"),
    },
    "OS::Neutron::NetworkGateway": {
        "gateway-connection-segment": within(
            "connections",
            required_when("segmentation_id", "segmentation_type", "vlan"),
            refused_when("segmentation_id", "segmentation_type", "flat", present=filled),
        ),
    },
    "OS::Neutron::Port": {
        "port-fixed-ips-and-none": at_most_one("fixed_ips", "no_fixed_ips", present=filled),
    },
    "OS::Neutron::ProviderNet": {
        "provider-network-segment-refused": refused_when(
            "segmentation_id", "network_type", "local", "flat", present=filled
        ),
        "provider-network-physical-refused": refused_when(
            "physical_network", "network_type", *_TUNNELS, "local", present=filled
        ),
    },
    "OS::Neutron::Quota": {
        "quota-empty": quota_limits(
            "subnet",
            "network",
            "floatingip",
            "security_group_rule",
            "security_group",
            "router",
            "port",
            "subnetpool",
            "rbac_policy",
        ),
    },
    "OS::Neutron::RBACPolicy": {
        "rbac-external-needs-network": Check(
            one_of("action", "access_as_external") & ~one_of("object_type", "network"),
            ("action", "object_type"),
            "`access_as_external` can only be used when `object_type` is `network`",
        ),
    },
    "OS::Neutron::Router": {
        "router-distributed-with-agents": at_most_one(
            "distributed", "l3_agent_ids", present=filled
        ),
        "router-distributed-with-ha": at_most_one("distributed", "ha", present=filled),
        "router-agents-need-ha": Check(
            longer("l3_agent_ids", 1) & ~filled("ha"),
            ("l3_agent_ids",),
            "a router with several L3 agents needs `ha: true`",
        ),
    },
    "OS::Neutron::RouterInterface": {
        "router-interface-needs-one-target": exactly_one("subnet", "port"),
    },
    "OS::Neutron::SecurityGroup": {
        "security-group-named-default": Check(
            one_of("name", "default"), ("name",), "a security group cannot be named `default`"
        ),
    },
    "OS::Neutron::SecurityGroupRule": {
        "security-rule-two-remotes": at_most_one("remote_group", "remote_ip_prefix"),
        # For ICMP the two hold a type and a code.
        "security-rule-resource-range-reversed": not_above(
            "port_range_min", "port_range_max"
        )._replace(where=~one_of("protocol", "icmp", "icmpv6", "ipv6-icmp")),
    },
    "OS::Neutron::Segment": {
        "segment-needs-physical-network": required_when(
            "physical_network", "network_type", "flat", "vlan"
        ),
        "segment-needs-id": required_when("segmentation_id", "network_type", "vlan"),
        "segment-id-refused": refused_when("segmentation_id", "network_type", "local", "flat"),
        "segment-physical-network-refused": refused_when(
            "physical_network", "network_type", *_TUNNELS
        ),
        "segment-vlan-too-large": Check(
            one_of("network_type", "vlan") & holds(lambda tag: tag > 4094, "segmentation_id"),
            ("segmentation_id",),
            "the `segmentation_id` of a VLAN can be at most 4094",
        ),
    },
    "OS::Neutron::Subnet": {
        "subnet-cidr-and-pool": Check(
            is_set("subnetpool") & filled("cidr"),
            ("cidr", "subnetpool"),
            "`cidr` and `subnetpool` cannot be used together",
        ),
        "subnet-without-range": Check(
            ~is_set("subnetpool") & ~filled("cidr"),
            ("cidr",),
            "either `cidr` or `subnetpool` is required",
        ),
        "subnet-cidr-and-prefix-length": at_most_one("prefixlen", "cidr", present=filled),
        "subnet-ipv6-mode-on-ipv4": Check(
            any_of(*map(filled, _IPV6_MODES)) & one_of("ip_version", 4),
            (*_IPV6_MODES, "ip_version"),
            f"{listing(_IPV6_MODES, 'and')} cannot be used on an IPv4 subnet",
            "set `ip_version: 6`",
        ),
        "subnet-ipv6-modes-differ": Check(
            holds(lambda first, second: first and second and first != second, *_IPV6_MODES),
            _IPV6_MODES,
            f"{listing(_IPV6_MODES, 'and')} must be equal when both are set",
        ),
        "subnet-gateway-not-an-address": Check(
            holds(_is_no_gateway, "gateway_ip"),
            ("gateway_ip",),
            "`gateway_ip` is not an IP address",
        ),
    },
    "OS::Neutron::SubnetPool": {
        "prefix-minimum-above-maximum": _prefix_order("min_prefixlen", "max_prefixlen"),
        "prefix-default-above-maximum": _prefix_order("default_prefixlen", "max_prefixlen"),
        "prefix-default-below-minimum": _prefix_order("min_prefixlen", "default_prefixlen"),
    },
}
