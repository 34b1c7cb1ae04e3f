"""A record without what differs from one run to the next.

An id becomes a label that says what it is the id of and at which stage that appeared. So two
records agree only if the same things refer to each other, and the same ones were replaced.
"""

import base64
import json
import re

from .cases import STACK

ID = re.compile(r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b[0-9a-f]{32}\b")
ADDRESS = re.compile(
    r"\b\d+(\.\d+){3}\b|\b[0-9a-f]+(:[0-9a-f]*){2,}|(?<=host-)[0-9a-f]+(-[0-9a-f]*){3,}"
)
GENERATED_NAME = re.compile(rf"\b{STACK}-[\w-]+")
SHORT_ID = re.compile(r"-[a-z0-9]{12}(?=-|$)")
VARYING = [
    (r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[\d.Z+:]*", "<time>"),
    (r"//127\.0\.0\.1:\d+", "//<service>"),
    (r"={15}\d+==", "<boundary>"),
    (r"^instance-[0-9a-f]{8}$", "<instance>"),
    (r"^r-[a-z0-9]{8}$", "<reservation>"),
    (r"^[0-9a-f]{56}$", "<host>"),
    (r"(?<=token%3D)[0-9a-f-]+", "<token>"),
]
MARK = re.compile(r"heatc:[0-9a-f]{12}(:[\w-]+)?")
COUNTERS = {"updated", "updated_at", "revision_number", "standard_attr_id"}
# The ends of a pool may also have been handed out.
BOUNDS = {"start", "end"}
UNORDERED = {
    *("tags", "security_groups", "fixed_ips", "subnets", "allowed_address_pairs", "sub_ports"),
    *("pools", "members", "listeners", "routes", "host_routes", "dns_assignment"),
    *("os-extended-volumes:volumes_attached", "volume_attachments", "security_group_rules"),
}
# What tells apart resources that have no name. Each kind comes after those that it refers to.
TRAITS = {
    "servers": (),
    "routers": (),
    "networks": (),
    "subnets": ("cidr",),
    "security_groups": (),
    "loadbalancers": (),
    "pools": (),
    "ports": ("device_owner", "network_id"),
    "floatingips": ("description", "port_id"),
    "volumes": ("size",),
    "members": ("address", "protocol_port"),
    "healthmonitors": ("type",),
    "rules": (
        *("security_group_id", "direction", "ethertype", "protocol"),
        *("port_range_min", "port_range_max"),
    ),
}


def ordered(items):
    return sorted(items, key=lambda item: json.dumps(item, sort_keys=True))


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for member in value.values() if isinstance(value, dict) else value:
            yield from strings_in(member)


def is_mark(value):
    return isinstance(value, str) and bool(MARK.fullmatch(value))


def unmarked(kind, resource):
    """Without the mark by which heatc finds it again. In an output, a mark is a difference."""
    plain = dict(resource)
    if is_mark(resource.get("description")):
        plain["description"] = None if kind == "servers" else ""
    if resource.get("tags"):
        plain["tags"] = [tag for tag in resource["tags"] if not is_mark(tag)]
    if kind == "volumes":
        plain["metadata"] = {k: v for k, v in resource["metadata"].items() if not is_mark(v)}
    return plain


class Normaliser:
    def __init__(self, case, record):
        self.case = case
        self.labels = {id_: f"<{name}>" for id_, name in record["names"].items()}
        self.addresses = {}
        self.random = {}
        self.asked_for = set(
            re.findall(r"(?:_address|fixed_ip)\W+([0-9a-f][0-9a-f.:]+)", case.text())
        )

    def text(self, text):
        for value, label in self.random.items():
            text = text.replace(value, label)
        text = GENERATED_NAME.sub(lambda name: SHORT_ID.sub("-*", name[0]), text)
        for pattern, label in VARYING:
            text = re.sub(pattern, label, text)
        text = ADDRESS.sub(lambda found: self.addresses.get(found[0], found[0]), text)
        return ID.sub(lambda found: self.labels.get(found[0], "<id>"), text)

    def value(self, value, key=None):
        if isinstance(value, dict):
            return {
                self.text(name): self.value(member, name)
                for name, member in self.settings(value).items()
            }
        if isinstance(value, list):
            members = [self.value(member) for member in value]
            return ordered(members) if key in UNORDERED else members
        if not isinstance(value, str) or key in BOUNDS:
            return value
        if key == "OS-EXT-SRV-ATTR:user_data":
            value = base64.b64decode(value).decode()
        return self.text(value)

    def settings(self, entries):
        dropped = set(COUNTERS)
        if "provider:network_type" in entries or "network_type" in entries:
            dropped |= {"provider:segmentation_id", "segmentation_id"}
        if "fingerprint" in entries:
            # The number of a key pair's row in Nova's database.
            dropped.add("id")
        if "monitor_port" in entries:
            # It tells only whether the member or the monitor came first, as no guest answers.
            dropped.add("operating_status")
        return {name: value for name, value in entries.items() if name not in dropped}

    def learn_ids(self, number, resources):
        for kind in dict.fromkeys([*TRAITS, *resources]):
            if kind == "members":
                # A member is known by its address, which the cloud may have chosen.
                self.learn_addresses(resources)
            for resource in resources.get(kind, ()):
                if resource["id"] not in self.labels:
                    traits = [resource.get("name")]
                    if not traits[0]:
                        traits = [resource.get(trait) for trait in TRAITS.get(kind, ())]
                    words = [self.text(str(trait)) for trait in traits if trait]
                    # Heat makes all of a group's rules anew when one changes, which nothing shows.
                    age = "" if kind == "rules" else f"@{number}"
                    label = " ".join(filter(None, [kind + age, *words]))
                    self.labels[resource["id"]] = f"<{label}>"

    def learn_addresses(self, resources):
        found = {}
        for port in resources["ports"]:
            found[port["mac_address"]] = f"<MAC of {self.labels[port['id']]}>"
            found |= {each["ip_address"]: self.address_of(port) for each in port["fixed_ips"]}
        for router in resources["routers"]:
            for each in (router["external_gateway_info"] or {}).get("external_fixed_ips", ()):
                found[each["ip_address"]] = self.address_of(router)
        found |= {
            each["floating_ip_address"]: self.address_of(each) for each in resources["floatingips"]
        }
        chosen = self.asked_for | {subnet["gateway_ip"] for subnet in resources["subnets"]}
        for address in found.keys() - chosen:
            self.addresses[address] = self.addresses[re.sub("[.:]", "-", address)] = found[address]

    def address_of(self, resource):
        return f"<address of {self.labels[resource['id']]}>"

    def learn_random(self, number, outputs):
        for name, pattern in self.case.random.items():
            for value in strings_in(outputs.get(name)):
                if re.fullmatch(pattern, value, re.DOTALL):
                    self.random.setdefault(value, f"<random@{number} {name} of {len(value)}>")

    def stage(self, number, stage):
        found = {
            # Nova may list a server for a moment after it has deleted it.
            kind: [unmarked(kind, each) for each in group if each.get("status") != "DELETED"]
            for kind, group in stage["resources"].items()
        }
        self.learn_random(number, stage.get("outputs", {}))
        self.learn_ids(number, found)
        self.learn_addresses(found)
        resources = {}
        for group in found.values():
            for resource in group:
                resources.setdefault(self.labels[resource["id"]], []).append(self.value(resource))
        return {
            "ok": stage["ok"],
            "resources": {
                label: ordered(alike) if alike[1:] else alike[0]
                for label, alike in resources.items()
            },
            "outputs": {
                name: self.value(value)
                for name, value in stage.get("outputs", {}).items()
                if name not in stage.get("output_errors", ())
            },
            "failed outputs": sorted(stage.get("output_errors", ())),
        }


def normal_form(case, record):
    """Each stage of the record."""
    normaliser = Normaliser(case, record)
    return [normaliser.stage(*numbered) for numbered in enumerate(record["stages"])]
