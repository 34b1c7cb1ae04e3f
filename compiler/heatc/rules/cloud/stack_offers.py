"""Types, template versions, microversions and extensions that the cloud does not offer."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.catalog import store
from heatc.catalog.inventory import Inventory
from heatc.model.stack_views import WholeStack
from heatc.model.value_views import Spot, ValueView
from heatc.model.views import ResourceView
from heatc.rules.cloud.name_uses import formats_in
from heatc.rules.openstack.networking import NETWORKS, PORT, SERVER, SUBNET
from heatc.rules.rule import Finding, resource_rule, service_of, stack_rule

# The entry of the catalog that the types of each service need.
_SERVICES = {
    "aodh": "alarm",
    "barbican": "key-manager",
    "blazar": "reservation",
    "cinder": "block-storage",
    "designate": "dns",
    "glance": "image",
    "ironic": "baremetal",
    "magnum": "container-infrastructure-management",
    "manila": "shared-file-system",
    "mistral": "workflow",
    "neutron": "network",
    "nova": "compute",
    "octavia": "load-balancer",
    "s3": "object-store",
    "swift": "object-store",
    "trove": "database",
    "zaqar": "message",
    "zun": "application-container",
}
# The extension of Neutron that a type needs.
_TYPES_OF_EXTENSIONS = {
    "address-scope": "AddressScope",
    "extraroute": "ExtraRoute",
    "extraroute-atomic": "ExtraRouteSet",
    "floating-ip-port-forwarding": "FloatingIPPortForward",
    "fwaas": "Firewall FirewallPolicy FirewallRule",
    "l2-gateway": "L2Gateway",
    "l2-gateway-connection": "L2GatewayConnection",
    "metering": "MeteringLabel MeteringRule",
    "network-gateway": "NetworkGateway",
    "provider": "ProviderNet",
    "qos": "QoSPolicy QoSBandwidthLimitRule QoSDscpMarkingRule",
    "qos-bw-minimum-ingress": "QoSMinimumBandwidthRule",
    "qos-pps-minimum": "QoSMinimumPacketRateRule",
    "rbac-policies": "RBACPolicy",
    "router": "Router RouterInterface RouterGateway FloatingIP",
    "security-group": "SecurityGroup SecurityGroupRule",
    "segment": "Segment",
    "sfc": "PortChain PortPair PortPairGroup",
    "flow_classifier": "FlowClassifier",
    "subnet_allocation": "SubnetPool",
    "taas": "TaaS::TapFlow TaaS::TapService",
    "trunk": "Trunk",
    "vpnaas": "VPNService IKEPolicy IPsecPolicy IPsecSiteConnection",
}
_EXTENSIONS = {
    f"OS::Neutron::{name}": extension
    for extension, names in _TYPES_OF_EXTENSIONS.items()
    for name in names.split()
}


def _lacks_extension(cloud: Inventory, extension: str | None) -> bool:
    offered = cloud.contents.network_extensions
    return extension is not None and offered is not None and extension not in offered


@resource_rule("type-not-offered", severity="error", always=True)
def type_not_offered(resource: ResourceView) -> Iterator[Finding]:
    """The cloud lacks a resource's type or its service, or does not let this user use it."""
    cloud, name = resource.snapshot, resource.type_name
    if cloud is None or resource.type is None or name not in store.index("heat"):
        return
    # A retired type does nothing, and so needs nothing.
    if resource.type.facts.get("retired"):
        return
    offered = cloud.contents.resource_types
    is_listed = None if offered is None else name in offered
    # Heat accepts a hidden type, but never lists it.
    if not is_listed and resource.type.facts.get("status") == "hidden":
        is_listed = None
    service, at = _SERVICES.get(service_of(name)), resource.written_type
    if not is_listed and cloud.lacks_service(service):
        yield Finding(at, f"`{name}` needs the service `{service}`, which the cloud lacks")
    elif _lacks_extension(cloud, extension := _EXTENSIONS.get(name)):
        yield Finding(
            at, f"`{name}` needs Neutron's extension `{extension}`, which the cloud lacks"
        )
    elif is_listed is False:
        help = "it may be for administrators only, or newer than this Heat"
        yield Finding(at, f"the cloud's Heat does not offer `{name}` to this user", help)


@stack_rule("version-not-offered", severity="error")
def version_not_offered(whole: WholeStack) -> Iterator[Finding]:
    """A template has a version that the cloud's Heat lacks."""
    offered = whole.snapshot.contents.template_versions if whole.snapshot else None
    for stack, situation in whole.stacks_made() if offered else ():
        version = stack.template.version
        if version is not None and offered and version.value not in offered:
            newest = max((one for one in offered if one[:1].isdigit()), default="")
            yield Finding(
                Spot(version.span, (), situation),
                f"the cloud's Heat lacks the template version `{version.value}`",
                newest and f"its newest is `{newest}`",
                detail=str(situation.certain),
            )


_TRANSPORTS = {
    "POLL_TEMP_URL": "object-store",
    "TEMP_URL_SIGNAL": "object-store",
    "ZAQAR_MESSAGE": "message",
    "ZAQAR_SIGNAL": "message",
}
_DEPLOYMENTS = ("OS::Heat::SoftwareDeployment", "OS::Heat::StructuredDeployment")
_POLLERS = (SERVER, "OS::Heat::DeployedServer")


@resource_rule(
    "feature-not-offered",
    *_POLLERS,
    *_DEPLOYMENTS,
    "OS::Heat::WaitConditionHandle",
    severity="error",
)
def transport_not_offered(resource: ResourceView) -> Iterator[Finding]:
    """Signals or configuration would go through a service that the cloud lacks."""
    cloud, name = resource.snapshot, resource.type_name
    transport = resource["software_config_transport" if name in _POLLERS else "signal_transport"]
    service = _TRANSPORTS.get(transport.text or "")
    if cloud is None or not cloud.lacks_service(service):
        return
    if name != SERVER or resource["user_data_format"].text == "SOFTWARE_CONFIG":
        # A deployment needs the service only in its own actions, and a handle when it is read.
        acts = name in _POLLERS or any(one.text == "CREATE" for one in resource["actions"])
        message = f"`{transport}` needs the service `{service}`, which the cloud lacks"
        yield Finding(transport, message, "choose another transport", certain=acts)


@stack_rule("feature-not-offered", severity="error")
def constraint_not_offered(whole: WholeStack) -> Iterator[Finding]:
    """A parameter's custom constraint asks a service that the cloud lacks."""
    cloud = whole.snapshot
    for stack, situation in whole.stacks_made():
        for name, parameter in stack.template.parameters.items():
            for constraint in formats_in(parameter.schema or {}):
                service, value = _SERVICES.get(constraint.partition(".")[0]), stack.parameter(name)
                # Some constraints pass an empty value without asking.
                if cloud and cloud.lacks_service(service) and value is not None and value.is_set:
                    message = f"`{constraint}` needs the service `{service}`, which the cloud lacks"
                    at = Spot(parameter.span, (), situation)
                    yield Finding(at, message, detail=str(situation.certain))


_ROUTER, _FLOATING_IP = "OS::Neutron::Router", "OS::Neutron::FloatingIP"
_OF_A_PORT = {
    "allowed_address_pairs": "allowed-address-pairs",
    "port_security_enabled": "port-security",
    "qos_policy": "qos",
    "propagate_uplink_status": "uplink-status-propagation",
}
_OF_A_NETWORK = {
    "port_security_enabled": "port-security",
    "qos_policy": "qos",
    "dns_domain": "dns-integration",
    "availability_zone_hints": "network_availability_zone",
}
# Neutron refuses an attribute that none of its extensions declares.
_PROPERTY_EXTENSIONS = {
    **dict.fromkeys(NETWORKS, _OF_A_NETWORK),
    PORT: _OF_A_PORT | {"dns_name": "dns-integration", "security_groups": "security-group"},
    SERVER: _OF_A_PORT,
    SUBNET: {"segment": "segment", "subnetpool": "subnet_allocation"},
    _ROUTER: {
        "distributed": "dvr",
        "ha": "l3-ha",
        "availability_zone_hints": "router_availability_zone",
    },
    _FLOATING_IP: {"dns_name": "dns-integration", "dns_domain": "dns-integration"},
}


@resource_rule("feature-not-offered", *_PROPERTY_EXTENSIONS, severity="error")
def extension_not_offered(resource: ResourceView) -> Iterator[Finding]:
    """A property needs an extension that the cloud's Neutron lacks."""
    cloud, holders = resource.snapshot, [resource.properties]
    if cloud is None:
        return
    if resource.type_name == SERVER:
        holders = [entry["port_extra_properties"] for entry in resource["networks"]]
    for name, extension in _PROPERTY_EXTENSIONS[resource.type_name].items():
        for holder in holders if _lacks_extension(cloud, extension) else ():
            if holder[name].is_set:
                message = f"`{name}` needs Neutron's extension `{extension}`, which the cloud lacks"
                yield Finding(holder[name].key, message, "leave it out")


def _newer_features(resource: ResourceView) -> Iterator[tuple[str, ValueView, str]]:
    """What it may use, with the microversion that brought each."""
    if resource.type_name == SERVER:
        yield "`tags`", resource["tags"], "2.26"
        for entry in resource["networks"]:
            yield "`allocate_network`", entry["allocate_network"], "2.37"
            yield "an interface's `tag`", entry["tag"], "2.42"
        for disk in resource["block_device_mapping_v2"]:
            yield "a disk's `volume_type`", disk["volume_type"], "2.67"
    elif resource.type_name == "OS::Nova::KeyPair":
        yield "`type`", resource["type"], "2.2"
        yield "`user`", resource["user"], "2.10"
        if {"@", "."} & {*(resource["name"].text or "")}:
            yield "a name with `@` or `.`", resource["name"], "2.92"
    else:
        for policy in resource["policies"]:
            if (policy.text or "").startswith("soft-"):
                yield "a soft policy", policy, "2.15"
        yield "`rules`", resource["rules"], "2.64"


@resource_rule(
    "feature-not-offered", SERVER, "OS::Nova::KeyPair", "OS::Nova::ServerGroup", severity="error"
)
def microversion_not_offered(resource: ResourceView) -> Iterator[Finding]:
    """A property needs a newer microversion than the cloud's Nova has."""
    if (cloud := resource.snapshot) is None:
        return
    for what, value, needed in _newer_features(resource):
        if cloud.has_microversion("compute", needed) is False and value.is_set:
            newest = cloud.microversion("compute")
            yield Finding(value, f"{what} needs microversion {needed}, and Nova has {newest}")
