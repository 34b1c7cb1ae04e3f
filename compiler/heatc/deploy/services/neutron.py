"""Neutron's types that have an id of their own."""

from __future__ import annotations

import contextlib
import ipaddress
from collections.abc import Callable, Mapping, Set
from typing import Any, ClassVar

from heatc.deploy.batching import Batches
from heatc.deploy.calls import NEUTRON, Client
from heatc.deploy.collection import Thing
from heatc.deploy.errors import DeployError
from heatc.deploy.job import Job
from heatc.deploy.mapping import TypeMapping, given
from heatc.deploy.services.neutron_base import (
    AGENTS,
    FLOATING_IPS,
    IN_A_SUBNET,
    NETWORKS,
    PORTS,
    QOS_POLICIES,
    ROUTERS,
    SECURITY_GROUP_RULES,
    SECURITY_GROUPS,
    SEGMENTS,
    SUBNET_POOLS,
    SUBNETS,
    TRUNKS,
    References,
    Resource,
    has_extension,
    make_port,
    subnets_of,
    unmarked,
    with_ids,
)
from heatc.deploy.state import Part

_ON_A_NETWORK: References = {"network": ("network_id", NETWORKS)}
_WITH_QOS: References = {"qos_policy": ("qos_policy_id", QOS_POLICIES)}


def _schedule(job: Job, owner: Resource, agent: str, hosted: str, wanted: list[str]) -> None:
    """Puts a network or a router on exactly these agents."""
    cloud, collection = job.cloud, owner.collection

    def hosts() -> set[str]:
        listed = cloud.call(NEUTRON, "GET", collection.at(job.id, f"{agent}-agents"))
        return {one["id"] for one in listed["agents"]}

    def add(path: str, agent_id: str) -> None:
        body = {f"{collection.singular}_id": job.id}
        cloud.bring_about(
            lambda: agent_id in hosts(), lambda: cloud.call(NEUTRON, "POST", path, body)
        )

    for one in hosts() - {*wanted}:
        cloud.unless_gone(NEUTRON, "DELETE", AGENTS.at(one, hosted, job.id))
    for one in wanted:
        add(AGENTS.at(one, hosted), one)


class Net(Resource):
    collection = NETWORKS
    properties = """name value_specs admin_state_up tenant_id shared dhcp_agent_ids
        port_security_enabled qos_policy dns_domain availability_zone_hints tags"""
    attributes = """status name subnets admin_state_up tenant_id port_security_enabled mtu
        qos_policy_id l2_adjacency segments"""
    references = _WITH_QOS
    apart = ("tags", "dhcp_agent_ids")

    def finish(self, job: Job, changed: Set[str]) -> None:
        super().finish(job, changed)
        if "dhcp_agent_ids" in changed:
            _schedule(
                job, self, "dhcp", "dhcp-networks", job.properties.get("dhcp_agent_ids") or []
            )

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        if name != "segments":
            return super().attribute(job, thing, name)
        if not has_extension(job.cloud, "segment"):
            return None
        segments = SEGMENTS.listing(job.cloud, {"network_id": job.id})
        return sorted(segments, key=lambda one: one["name"] is not None)


class Subnet(Resource):
    collection = SUBNETS
    properties = """network subnetpool prefixlen cidr value_specs name ip_version dns_nameservers
        gateway_ip enable_dhcp allocation_pools tenant_id host_routes ipv6_ra_mode
        ipv6_address_mode segment tags"""
    attributes = """name network_id tenant_id allocation_pools gateway_ip host_routes ip_version
        cidr dns_nameservers enable_dhcp"""
    references: ClassVar[References] = {
        **_ON_A_NETWORK,
        "subnetpool": ("subnetpool_id", SUBNET_POOLS),
        "segment": ("segment_id", SEGMENTS),
    }

    def fields(self, job: Job, values: Thing) -> Thing:
        fields = super().fields(job, values)
        if fields.get("gateway_ip") == "auto":
            if job.record.status == "updating":
                raise DeployError("`gateway_ip` can be `auto` only when the subnet is made")
            del fields["gateway_ip"]
        elif fields.get("gateway_ip") == "":
            fields["gateway_ip"] = None
        if fields.get("allocation_pools", []) is None:
            fields["allocation_pools"] = []
        return fields


class Port(Resource):
    collection = PORTS
    properties = """name network device_id device_owner fixed_ips security_groups
        replacement_policy dns_name tags value_specs admin_state_up mac_address
        allowed_address_pairs binding:vnic_type port_security_enabled qos_policy
        propagate_uplink_status no_fixed_ips"""
    attributes = """admin_state_up device_id device_owner fixed_ips mac_address name network_id
        security_groups status tenant_id allowed_address_pairs subnets port_security_enabled
        qos_policy_id dns_assignment network propagate_uplink_status"""
    references: ClassVar[References] = {**_ON_A_NETWORK, **_WITH_QOS}
    releases = True

    def fields(self, job: Job, values: Thing) -> Thing:
        return port_fields(job.cloud, values)

    def make(self, job: Job, body: Thing) -> Thing:
        return make_port(job, body)

    def read(self, job: Job) -> Thing | None:
        def read_all(ids: list[str]) -> list[Thing | None]:
            found = {one["id"]: one for one in PORTS.listing(job.cloud, {"id": ids})}
            return [found.get(id_) for id_ in ids]

        batches = job.cloud.remember("ports", lambda: Batches(read_all, lanes=2, size=50))
        return batches.submit(job.id)

    def changes(self, job: Job, changed: Set[str]) -> Thing:
        body = super().changes(job, changed)
        if isinstance(profile := body.get("binding:profile"), dict):
            # Nova and the drivers keep entries of their own there. Null takes one away.
            present = PORTS.require(job.cloud, job.id).get("binding:profile") or {}
            body["binding:profile"] = given(present | profile)
        return body

    def release(self, job: Job) -> None:
        job.cloud.unless_gone(NEUTRON, "PUT", PORTS.at(job.id), {"port": {"fixed_ips": []}})

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        if name == "subnets":
            return subnets_of(job.cloud, thing)
        if name == "network":
            return unmarked(NETWORKS.require(job.cloud, thing["network_id"]))
        return super().attribute(job, thing, name)


def port_fields(cloud: Client, values: Mapping[str, Any]) -> Thing:
    """Also for the ports that a server makes for itself."""
    fields = with_ids(cloud, values, Port.references)
    fields.pop("replacement_policy", None)
    addresses = fields.pop("fixed_ips", None)
    if fields.pop("no_fixed_ips", False):
        fields["fixed_ips"] = []
    elif addresses:
        fields["fixed_ips"] = [with_ids(cloud, given(one), IN_A_SUBNET) for one in addresses]
    if "allowed_address_pairs" in fields:
        fields["allowed_address_pairs"] = [*map(given, fields["allowed_address_pairs"] or [])]
    if "security_groups" in fields:
        groups = ["default"] if fields["security_groups"] is None else fields["security_groups"]
        fields["security_groups"] = [SECURITY_GROUPS.resolve(cloud, one) for one in groups]
    return fields


class Router(Resource):
    collection = ROUTERS
    properties = """name external_gateway_info value_specs admin_state_up l3_agent_ids
        distributed ha availability_zone_hints tags tenant_id"""
    attributes = "status external_gateway_info name admin_state_up tenant_id"
    apart = ("tags", "l3_agent_ids")

    def fields(self, job: Job, values: Thing) -> Thing:
        if not values.get("external_gateway_info"):
            return values
        gateway = with_ids(job.cloud, given(values["external_gateway_info"]), _ON_A_NETWORK)
        if "external_fixed_ips" in gateway:
            gateway["external_fixed_ips"] = [
                with_ids(job.cloud, given(one), IN_A_SUBNET)
                for one in gateway["external_fixed_ips"]
            ]
        return values | {"external_gateway_info": gateway}

    def finish(self, job: Job, changed: Set[str]) -> None:
        super().finish(job, changed)
        if "l3_agent_ids" in changed:
            _schedule(job, self, "l3", "l3-routers", job.properties.get("l3_agent_ids") or [])


class FloatingIP(Resource):
    collection = FLOATING_IPS
    properties = """floating_network floating_subnet value_specs port_id fixed_ip_address
        floating_ip_address dns_name dns_domain"""
    attributes = """router_id tenant_id floating_network_id fixed_ip_address floating_ip_address
        port_id"""
    live_attributes = "fixed_ip_address port_id"
    references: ClassVar[References] = {
        "floating_network": ("floating_network_id", NETWORKS),
        "floating_subnet": ("subnet_id", SUBNETS),
    }

    def update(self, job: Job, changed: Set[str]) -> None:
        """As in Heat, only where it leads changes. Neutron takes its DNS name only once."""
        target = {name: job.properties.get(name) for name in ("port_id", "fixed_ip_address")}
        FLOATING_IPS.update(job.cloud, job.id, target)


class SecurityGroup(Resource):
    collection = SECURITY_GROUPS
    properties = "name description rules stateful"
    apart = ("rules",)

    def fields(self, job: Job, values: Thing) -> Thing:
        fields = dict(values)
        if fields.get("stateful") and not has_extension(job.cloud, "stateful-security-group"):
            del fields["stateful"]
        for name, default in (("description", ""), ("stateful", True)):
            if fields.get(name, default) is None:
                fields[name] = default
        return fields

    def finish(self, job: Job, changed: Set[str]) -> None:
        if "rules" not in changed:
            return
        cloud, is_new = job.cloud, job.record.status != "updating"
        wanted = [self._rule(job, one) for one in job.properties.get("rules") or []]
        limits_egress = any(one["direction"] == "egress" for one in wanted)
        if not limits_egress and not is_new:
            open_rules = ({"direction": "egress", "ethertype": one} for one in ("IPv4", "IPv6"))
            wanted += [self._rule(job, one) for one in open_rules]

        def present() -> dict[tuple[str, ...], Thing]:
            rules = SECURITY_GROUPS.require(cloud, job.id)["security_group_rules"]
            return {_rule_key(one): one for one in rules}

        def missing() -> list[Thing]:
            there = present()
            return [one for one in wanted if _rule_key(one) not in there]

        # A new group keeps the rules that the cloud gives it, as far as the template has none.
        keys = set(map(_rule_key, wanted))
        for key, rule in present().items() if limits_egress or not is_new else ():
            if key not in keys and (not is_new or rule["direction"] == "egress"):
                SECURITY_GROUP_RULES.delete(cloud, rule["id"])
        path, plural = SECURITY_GROUP_RULES.path, SECURITY_GROUP_RULES.plural
        cloud.bring_about(
            lambda: not missing(), lambda: cloud.call(NEUTRON, "POST", path, {plural: missing()})
        )

    def _rule(self, job: Job, written: Mapping[str, Any]) -> Thing:
        rule = given(written) | {"security_group_id": job.id}
        group, prefix = rule.pop("remote_group_id", None), rule.pop("remote_ip_prefix", None)
        if rule.pop("remote_mode", None) == "remote_group_id":
            return rule | {"remote_group_id": group or job.id}
        return rule | {"remote_ip_prefix": prefix}


def _rule_key(rule: Mapping[str, Any]) -> tuple[str, ...]:
    """What tells rules apart, however Neutron has respelt them."""
    names = ("direction", "ethertype", "protocol", "port_range_min", "port_range_max")
    prefix = rule.get("remote_ip_prefix")
    with contextlib.suppress(ValueError):
        prefix = ipaddress.ip_network(prefix or "", strict=False)
    values = (*map(rule.get, names), rule.get("remote_group_id"), prefix)
    return tuple(str(value).lower() for value in values)


class SecurityGroupRule(Resource):
    collection = SECURITY_GROUP_RULES
    properties = """security_group description direction ethertype port_range_min port_range_max
        protocol remote_group remote_ip_prefix"""
    references: ClassVar[References] = {
        "security_group": ("security_group_id", SECURITY_GROUPS),
        "remote_group": ("remote_group_id", SECURITY_GROUPS),
    }

    def make(self, job: Job, body: Thing) -> Thing:
        """A rule cannot be changed, so one with a description of its own can carry no mark."""
        if not body.get("description"):
            return super().make(job, body)
        query = given(body, "security_group_id")
        before = [one["id"] for one in self.collection.listing(job.cloud, query)]
        telling = given(body, "description", "direction", "port_range_min", "port_range_max")
        telling |= given(body, "ethertype", "remote_group_id")
        # Neutron may respell the other protocols, and an address without a length.
        if (protocol := str(body.get("protocol")).lower()) in ("tcp", "udp", "sctp"):
            telling["protocol"] = protocol
        if "/" in body.get("remote_ip_prefix", ""):
            telling["remote_ip_prefix"] = body["remote_ip_prefix"].lower()
        digests = {name: job.site.seals.digest(value) for name, value in telling.items()}
        intent = Part(query=query, digests=digests, besides=before)
        return job.make(self.collection, intent, lambda: self.collection.create(job.cloud, body))


class Trunk(Resource):
    collection = TRUNKS
    properties = "name port sub_ports description admin_state_up"
    attributes = "port_id"
    references: ClassVar[References] = {"port": ("port_id", PORTS)}
    apart = ("sub_ports",)

    def finish(self, job: Job, changed: Set[str]) -> None:
        if "sub_ports" not in changed:
            return
        written = job.properties.get("sub_ports") or []
        wanted = [with_ids(job.cloud, one, self.references) for one in written]

        def present() -> list[Thing]:
            return list(TRUNKS.require(job.cloud, job.id)["sub_ports"])

        def change(action: str, which: Callable[[], list[Thing]]) -> None:
            path = TRUNKS.at(job.id, action)
            job.cloud.bring_about(
                lambda: not which(),
                lambda: job.cloud.call(
                    NEUTRON, "PUT", path, {"sub_ports": which()}, repeatable=False
                ),
            )

        change("remove_subports", lambda: [one for one in present() if one not in wanted])
        change("add_subports", lambda: [one for one in wanted if one not in present()])


MAPPINGS: dict[str, TypeMapping] = {
    f"OS::Neutron::{one.__name__}": one()
    for one in (FloatingIP, Net, Port, Router, SecurityGroup, SecurityGroupRule, Subnet, Trunk)
}
