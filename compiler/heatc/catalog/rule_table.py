"""The rules of Heat's resource types: what each `validate` refuses without asking a cloud.

Heat tests some properties for None (`is_set`) and others for emptiness (`filled`). The
difference shows when a template passes `""`, so each rule uses the one that Heat does.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping

from heatc.catalog import store
from heatc.catalog.predicates import (
    MAYBE,
    NO,
    YES,
    Predicate,
    Scope,
    any_of,
    column,
    filled,
    has_key,
    holds,
    is_set,
    longer,
    lookup,
    members,
    one_of,
    repeats,
    several,
    shaped_unlike,
    some,
    unconvertible,
)
from heatc.catalog.rule_forms import (
    Rule,
    at_least_one,
    at_most_one,
    exactly_one,
    needs,
    not_above,
    not_below,
    only_when,
    refused_when,
    required_when,
    within,
)
from heatc.diagnostics.wording import listing
from heatc.intrinsics import formats
from heatc.ir.values import is_known

Rules = tuple[Rule, ...]

_DEFAULT_STACK_TIMEOUT = 3600
_DEFAULT_SERVER_METADATA_ITEMS = 128


# Nova and Cinder

_DISKS = "block_device_mapping_v2"
_BOOT_SOURCES = ("volume_id", "snapshot_id", "image")
_BOOTS = any_of(*map(is_set, _BOOT_SOURCES)) & (~is_set("boot_index") | one_of("boot_index", 0))
_DISK_KEYS = (*_BOOT_SOURCES, "swap_size", "ephemeral_size", "ephemeral_format")
_DISK_SOURCES = (
    *map(is_set, (*_BOOT_SOURCES, "swap_size")),
    filled("ephemeral_size") | is_set("ephemeral_format"),
)
_INTERFACE_KEYS = ("network", "port", "subnet", "fixed_ip", "floating_ip", "tag")

_SERVER = (
    Rule(
        ~is_set("image")
        & ~some("block_device_mapping", one_of("device_name", "vda"))
        & ~some(_DISKS, _BOOTS),
        (_DISKS, "block_device_mapping"),
        "the server has neither an `image` nor a volume to boot from",
        f"set `image`, or add a `{_DISKS}` entry with `boot_index: 0`",
    ),
    at_most_one("block_device_mapping", _DISKS, present=filled),
    *within("block_device_mapping", *exactly_one("volume_id", "snapshot_id")),
    Rule(
        filled(_DISKS) & several(is_set("image"), among=(_DISKS, _BOOTS)),
        (_DISKS, "image"),
        "the server has more than one source to boot from",
        "an entry with no `boot_index` boots too; give each data disk `boot_index: -1`",
    ),
    *within(
        _DISKS,
        Rule(
            several(*_DISK_SOURCES),
            _DISK_KEYS,
            "a disk can have only one source: a volume, a snapshot, an image, swap or ephemeral",
        ),
        Rule(
            ~any_of(*_DISK_SOURCES),
            (),
            f"one of {listing(_DISK_KEYS, 'or')} is required",
        ),
    ),
    *within(
        "networks",
        Rule(
            ~is_set("network") & ~is_set("port") & ~is_set("subnet") & ~filled("allocate_network"),
            (),
            "one of `network`, `port`, `subnet` or `allocate_network` is required",
        ),
        Rule(
            filled("allocate_network")
            & any_of(*map(is_set, (*_INTERFACE_KEYS, "port_extra_properties"))),
            ("allocate_network", *_INTERFACE_KEYS, "port_extra_properties"),
            "`allocate_network` must be the only key of its entry",
        ),
        Rule(
            filled("fixed_ip") & is_set("port"),
            ("fixed_ip", "port"),
            "`fixed_ip` and `port` cannot be used together",
            "put the address in the port's `fixed_ips`",
        ),
        Rule(
            is_set("floating_ip")
            & is_set("network")
            & ~(is_set("port") | is_set("subnet") | filled("port_extra_properties")),
            ("floating_ip",),
            "`floating_ip` needs `port`, `subnet` or `port_extra_properties` beside `network`",
        ),
    ),
    Rule(
        filled("allocate_network"),
        ("allocate_network",),
        "an entry with `allocate_network` must be the only one in `networks`",
        each="networks",
        where=longer("networks", 1),
    ),
    Rule(
        filled("security_groups") & some("networks", is_set("port")),
        ("security_groups", "networks"),
        "`security_groups` cannot be used when `networks` has a `port`",
        "set `security_groups` on the port",
    ),
    Rule(
        filled("personality"),
        ("personality",),
        "`personality` is refused where Nova has microversion 2.57 or later",
        "write the files through `user_data`",
        certain=False,
    ),
    Rule(
        longer("metadata", _DEFAULT_SERVER_METADATA_ITEMS),
        ("metadata",),
        f"`metadata` has more than the {_DEFAULT_SERVER_METADATA_ITEMS} entries "
        "that Nova's default quota allows",
        certain=False,
    ),
)

_VOLUME_SOURCES = ("image", "snapshot_id", "source_volid")
_VOLUME = (
    at_most_one(*_VOLUME_SOURCES, present=filled)._replace(where=~filled("backup_id")),
    Rule(
        ~is_set("size") & ~any_of(*map(filled, ("backup_id", "snapshot_id", "source_volid"))),
        (),
        "`size` is required unless there is a `backup_id`, `snapshot_id` or `source_volid`",
    ),
)


# Neutron


def _value_specs(type_name: str) -> Rule:
    """Only types with no `validate` of their own have this: the others discard its result."""

    @functools.cache
    def reserved() -> frozenset[str]:
        fields = store.read("heat", type_name)["properties"]["fields"]
        return frozenset({"shared", "tenant_id", *fields})

    return Rule(
        has_key("value_specs", reserved),
        ("value_specs",),
        "`value_specs` cannot hold `shared`, `tenant_id` or the name of a property",
        "set it as a property",
    )


def _is_no_gateway(text: str) -> bool:
    return text not in ("", "~", "auto") and not formats.is_loose_address(text)


_IPV6_MODES = ("ipv6_ra_mode", "ipv6_address_mode")
_SUBNET = (
    Rule(
        is_set("subnetpool") & filled("cidr"),
        ("cidr", "subnetpool"),
        "`cidr` and `subnetpool` cannot be used together",
    ),
    Rule(
        ~is_set("subnetpool") & ~filled("cidr"),
        ("cidr",),
        "either `cidr` or `subnetpool` is required",
    ),
    at_most_one("prefixlen", "cidr", present=filled),
    Rule(
        any_of(*map(filled, _IPV6_MODES)) & one_of("ip_version", 4),
        (*_IPV6_MODES, "ip_version"),
        f"{listing(_IPV6_MODES, 'and')} cannot be used on an IPv4 subnet",
        "set `ip_version: 6`",
    ),
    Rule(
        holds(lambda first, second: first and second and first != second, *_IPV6_MODES),
        _IPV6_MODES,
        f"{listing(_IPV6_MODES, 'and')} must be equal when both are set",
    ),
    Rule(holds(_is_no_gateway, "gateway_ip"), ("gateway_ip",), "`gateway_ip` is not an IP address"),
)

_ROUTER = (
    at_most_one("distributed", "l3_agent_ids", present=filled),
    at_most_one("distributed", "ha", present=filled),
    Rule(
        longer("l3_agent_ids", 1) & ~filled("ha"),
        ("l3_agent_ids",),
        "a router with several L3 agents needs `ha: true`",
    ),
)

_TUNNELS = ("vxlan", "gre", "geneve")
_SEGMENT = (
    required_when("physical_network", "network_type", "flat", "vlan"),
    required_when("segmentation_id", "network_type", "vlan"),
    refused_when("segmentation_id", "network_type", "local", "flat"),
    refused_when("physical_network", "network_type", *_TUNNELS),
    Rule(
        one_of("network_type", "vlan") & holds(lambda tag: tag > 4094, "segmentation_id"),
        ("segmentation_id",),
        "the `segmentation_id` of a VLAN can be at most 4094",
    ),
)


def _prefix_order(key: str, limit: str) -> Rule:
    # Heat takes a length of 0 as unset.
    return not_above(key, limit)._replace(where=filled(limit))


# Heat's own types


def _minimums_exceed_length(scope: Scope) -> int:
    length = lookup(scope, "length")
    minimums = column(scope, "character_classes", "min")
    minimums += column(scope, "character_sequences", "min")
    if not isinstance(length, int):
        return MAYBE
    if sum(least for least in minimums if isinstance(least, int)) > length:
        return YES
    return NO if all(map(is_known, minimums)) else MAYBE


_RANDOM_STRING = (
    Rule(
        Predicate(_minimums_exceed_length),
        ("length", "character_classes", "character_sequences"),
        "the minimums of the character classes and sequences add up to more than `length`",
    ),
    Rule(
        is_set("character_classes") & ~filled("character_classes") & ~filled("character_sequences"),
        ("character_classes",),
        "there are no characters to choose from",
        "add a class or a sequence, or leave out `character_classes`",
        at_create=True,
    ),
    Rule(
        one_of("sequence", ""),
        ("sequence",),
        "`sequence` is empty",
        each="character_sequences",
        at_create=True,
    ),
)


def _typed(key: str, refused: Mapping[str, Predicate]) -> Rules:
    """One rule for each setting of `type`, given what that setting refuses."""
    return tuple(
        Rule(one_of("type", name) & test, (key, "type"), f"`{key}` is not of type `{name}`")
        for name, test in refused.items()
    )


_VALUE = _typed(
    "value",
    {
        "string": unconvertible("value", "string"),
        "number": unconvertible("value", "number"),
        "boolean": unconvertible("value", "boolean"),
        "comma_delimited_list": unconvertible("value", "list"),
        "json": unconvertible("value", "map"),
    },
)

_CONFIG_INPUTS = tuple(
    rule._replace(each="inputs", at_create=True)
    for rule in _typed(
        "default",
        {
            "String": unconvertible("default", "string"),
            # An empty default passes for every type.
            "Number": unconvertible("default", "number") & ~one_of("default", ""),
            "Boolean": unconvertible("default", "boolean") & ~one_of("default", ""),
            "CommaDelimitedList": shaped_unlike("default", "string", "list"),
            "Json": shaped_unlike("default", "string", "list", "map"),
        },
    )
)


def _group_sizes(least: str, desired: str, most: str) -> Rules:
    return not_above(least, most), not_below(desired, least), not_above(desired, most)


def _pause_seconds(text: str) -> int | None:
    match = re.match(r"PT(?:(\d{1,99})H)?(?:(\d{1,99})M)?(?:(\d{1,99})S)?$", text)
    if match is None:
        return None
    hours, minutes, seconds = map(int, match.groups("0"))
    return 3600 * hours + 60 * minutes + seconds


def _pause_time(policy: str) -> Rules:
    key = f"update_policy.{policy}.PauseTime"
    return (
        Rule(
            holds(lambda text: _pause_seconds(text) is None, key),
            (key,),
            "`PauseTime` is not a duration of the form `PT#H#M#S`",
        ),
        Rule(
            holds(lambda text: (_pause_seconds(text) or 0) > 3600, key),
            (key,),
            "`PauseTime` is longer than one hour",
        ),
    )


# The AWS types

_EBS_MAPPINGS = within(
    "BlockDeviceMappings",
    Rule(~filled("Ebs.SnapshotId"), ("Ebs",), "`Ebs` with a `SnapshotId` is required"),
)


def _lacks_interface_keys(scope: Scope) -> int:
    required = {"NetworkInterfaceId", "DeviceIndex"}
    return NO if required <= scope.keys() else YES


_INSTANCE = (
    Rule(
        filled("NetworkInterfaces") & (filled("SecurityGroups") | filled("SecurityGroupIds")),
        ("SecurityGroups", "SecurityGroupIds", "NetworkInterfaces"),
        "security groups cannot be given together with `NetworkInterfaces`",
        "set `GroupSet` on the interfaces",
    ),
    Rule(
        Predicate(_lacks_interface_keys),
        (),
        "an interface that is a map needs `NetworkInterfaceId` and `DeviceIndex`",
        each="NetworkInterfaces",
        at_create=True,
    ),
    *_EBS_MAPPINGS,
)


# Other services


def _quota(*limits: str) -> Rules:
    return (at_least_one(*limits)._replace(message="the quota sets no limit"),)


def _distinct_secrets(*keys: str) -> Rules:
    repeated = repeats(lambda scope: [lookup(scope, key) for key in keys])
    return (Rule(repeated, keys, "the container holds the same secret twice"),)


def _is_not_base64(text: str) -> bool:
    import base64

    try:
        base64.b64decode(text)
    except ValueError:
        return True
    return False


_BINARY = "application/octet-stream"
_SECRET = (
    needs("payload_content_type", "payload", filled),
    required_when("payload_content_encoding", "payload_content_type", _BINARY, present=filled),
    only_when("payload_content_encoding", "payload_content_type", _BINARY, present=filled),
    Rule(
        one_of("payload_content_type", _BINARY)
        & filled("payload_content_encoding")
        & holds(_is_not_base64, "payload"),
        ("payload",),
        "`payload` is not base64",
    ),
)

_KEY_ORDERS = ("key", "asymmetric")
_ORDER = (
    *(required_when(key, "type", *_KEY_ORDERS) for key in ("algorithm", "bit_length")),
    needs("profile", "ca_id", filled)._replace(where=one_of("type", "certificate")),
    only_when("pass_phrase", "type", "asymmetric"),
    *(
        only_when(key, "type", *_KEY_ORDERS)
        for key in ("algorithm", "bit_length", "mode", "payload_content_type", "expiration")
    ),
    *(
        only_when(key, "type", "certificate")
        for key in (
            "request_type",
            "subject_dn",
            "source_container_ref",
            "ca_id",
            "profile",
            "request_data",
        )
    ),
)

_ROLE_SCOPES = within("roles", *exactly_one("project", "domain"))

_CLUSTER_TEMPLATE = (
    Rule(
        holds(
            lambda driver, coe: driver != ("cinder" if coe == "kubernetes" else "rexray"),
            "volume_driver",
            "coe",
        ),
        ("volume_driver", "coe"),
        "`volume_driver` must be `cinder` for `kubernetes`, and `rexray` for the other engines",
    ),
)

_WORKFLOW = (
    Rule(
        one_of("type", "reverse") & ~filled("params.task_name"),
        ("params", "type"),
        "a `reverse` workflow needs `task_name` in `params`",
    ),
    *within(
        "tasks",
        *exactly_one("action", "workflow", present=filled),
        needs("concurrency", "with_items"),
        Rule(
            is_set("requires"),
            ("requires",),
            "`requires` cannot be used in a `direct` workflow",
            where=one_of("type", "direct"),
        ),
    ),
)


def _user_has_unknown_database(scope: Scope) -> int:
    names = column(scope, "databases", "name")
    if not all(map(is_known, names)):
        return MAYBE
    users = (user for _, user in members(scope, "users") if isinstance(user, dict))
    wanted = (name for user in users for _, name in members(user, "databases"))
    if any(is_known(name) and name not in names for name in wanted):
        return YES
    return NO if is_known(lookup(scope, "users")) else MAYBE


_SUBSCRIBER_SCHEMES = ("http", "https", "mailto", "trust+http", "trust+https")
_RESTART_POLICY = r"no|always|unless-stopped|on-failure(?::[^:]*)?"


RULES: Mapping[str, Rules] = {
    "AWS::AutoScaling::AutoScalingGroup": (
        *_group_sizes("MinSize", "DesiredCapacity", "MaxSize"),
        Rule(holds(lambda size: size < 0, "MinSize"), ("MinSize",), "`MinSize` is negative"),
        Rule(
            longer("VPCZoneIdentifier", 1),
            ("VPCZoneIdentifier",),
            "Heat supports only one subnet in `VPCZoneIdentifier`",
        ),
        *exactly_one("LaunchConfigurationName", "InstanceId", present=filled),
    ),
    "AWS::AutoScaling::LaunchConfiguration": (
        Rule(
            ~filled("InstanceId") & ~(filled("ImageId") & filled("InstanceType")),
            (),
            "`ImageId` and `InstanceType` are required unless there is an `InstanceId`",
        ),
        *_EBS_MAPPINGS,
    ),
    "AWS::AutoScaling::ScalingPolicy": (
        only_when("MinAdjustmentStep", "AdjustmentType", "PercentChangeInCapacity"),
    ),
    "AWS::EC2::EIPAssociation": (
        *exactly_one("EIP", "AllocationId", present=filled),
        needs("EIP", "InstanceId", filled),
        at_least_one("InstanceId", "NetworkInterfaceId", present=filled)._replace(
            where=~filled("EIP")
        ),
    ),
    "AWS::EC2::Instance": _INSTANCE,
    "AWS::ElasticLoadBalancing::LoadBalancer": (
        not_above("HealthCheck.Timeout", "HealthCheck.Interval"),
        Rule(
            filled("Instances") & ~filled("Listeners"),
            ("Listeners",),
            "a load balancer with `Instances` needs a listener",
            at_create=True,
        ),
    ),
    "OS::Barbican::CertificateContainer": _distinct_secrets(
        "certificate_ref", "private_key_ref", "private_key_passphrase_ref", "intermediates_ref"
    ),
    "OS::Barbican::GenericContainer": (
        Rule(
            repeats(lambda scope: column(scope, "secrets", "ref")),
            ("secrets",),
            "the container holds the same secret twice",
        ),
    ),
    "OS::Barbican::Order": _ORDER,
    "OS::Barbican::RSAContainer": _distinct_secrets(
        "private_key_ref", "private_key_passphrase_ref", "public_key_ref"
    ),
    "OS::Barbican::Secret": _SECRET,
    "OS::Cinder::Quota": _quota("gigabytes", "volumes", "backups", "backup_gigabytes", "snapshots"),
    "OS::Cinder::Volume": _VOLUME,
    "OS::Cinder::VolumeType": (
        Rule(
            filled("projects") & filled("is_public"),
            ("projects", "is_public"),
            "a public volume type cannot have `projects`",
            "set `is_public: false`",
        ),
    ),
    "OS::Designate::Zone": (
        required_when("email", "type", "PRIMARY", present=filled),
        Rule(
            one_of("type", "SECONDARY") & ~filled("masters"),
            ("masters", "type"),
            "`primaries` is required when `type` is `SECONDARY`",
        ),
    ),
    "OS::Glance::WebImage": (
        Rule(
            one_of("container_format", "ami", "ari", "aki")
            & holds(lambda first, second: first != second, "container_format", "disk_format"),
            ("disk_format", "container_format"),
            "`disk_format` must equal a `container_format` of `ami`, `ari` or `aki`",
        ),
        only_when("members", "visibility", "shared", present=filled),
    ),
    "OS::Heat::AutoScalingGroup": _group_sizes("min_size", "desired_capacity", "max_size"),
    "OS::Heat::Delay": (
        Rule(
            holds(
                lambda wait, jitter, factor: wait + jitter * factor > _DEFAULT_STACK_TIMEOUT,
                "min_wait",
                "max_jitter",
                "jitter_multiplier",
            ),
            ("min_wait", "max_jitter", "jitter_multiplier"),
            "the longest delay exceeds the default stack timeout of one hour",
            "create the stack with a longer `--timeout`",
            certain=False,
        ),
    ),
    "OS::Heat::RandomString": _RANDOM_STRING,
    "OS::Heat::ScalingPolicy": (
        only_when("min_adjustment_step", "adjustment_type", "percent_change_in_capacity"),
    ),
    "OS::Heat::SoftwareComponent": (
        Rule(
            repeats(lambda scope: column(scope, "configs", "actions")),
            ("configs",),
            "two of the `configs` are for the same action",
            "`actions` is `[CREATE, UPDATE]` unless it is set",
        ),
        *_CONFIG_INPUTS,
    ),
    "OS::Heat::SoftwareConfig": _CONFIG_INPUTS,
    "OS::Heat::StructuredConfig": _CONFIG_INPUTS,
    "OS::Heat::TestResource": (
        Rule(one_of("fail", True), ("fail",), "`fail` makes the resource fail", at_create=True),
    ),
    "OS::Heat::Value": _VALUE,
    "OS::Keystone::Group": _ROLE_SCOPES,
    "OS::Keystone::GroupRoleAssignment": _ROLE_SCOPES,
    "OS::Keystone::User": _ROLE_SCOPES,
    "OS::Keystone::UserRoleAssignment": _ROLE_SCOPES,
    "OS::Magnum::BayModel": _CLUSTER_TEMPLATE,
    "OS::Magnum::ClusterTemplate": _CLUSTER_TEMPLATE,
    "OS::Manila::ShareNetwork": (
        Rule(
            filled("nova_network"),
            ("nova_network",),
            "`nova_network` is no longer supported",
            "use `neutron_network` and `neutron_subnet`",
        ),
        needs("neutron_network", "neutron_subnet", filled),
    ),
    "OS::Mistral::CronTrigger": (at_least_one("pattern", "first_time", present=filled),),
    "OS::Mistral::Workflow": _WORKFLOW,
    "OS::Neutron::Firewall": (_value_specs("OS::Neutron::Firewall"),),
    "OS::Neutron::FloatingIP": (needs("fixed_ip_address", "port_id"),),
    "OS::Neutron::Net": (_value_specs("OS::Neutron::Net"),),
    "OS::Neutron::NetworkGateway": within(
        "connections",
        required_when("segmentation_id", "segmentation_type", "vlan"),
        refused_when("segmentation_id", "segmentation_type", "flat", present=filled),
    ),
    "OS::Neutron::Port": (at_most_one("fixed_ips", "no_fixed_ips", present=filled),),
    "OS::Neutron::ProviderNet": (
        refused_when("segmentation_id", "network_type", "local", "flat", present=filled),
        refused_when("physical_network", "network_type", *_TUNNELS, "local", present=filled),
    ),
    "OS::Neutron::Quota": _quota(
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
    "OS::Neutron::RBACPolicy": (
        Rule(
            one_of("action", "access_as_external") & ~one_of("object_type", "network"),
            ("action", "object_type"),
            "`access_as_external` can only be used when `object_type` is `network`",
        ),
    ),
    "OS::Neutron::Router": _ROUTER,
    "OS::Neutron::RouterInterface": exactly_one("subnet", "port"),
    "OS::Neutron::SecurityGroup": (
        Rule(one_of("name", "default"), ("name",), "a security group cannot be named `default`"),
    ),
    "OS::Neutron::SecurityGroupRule": (
        at_most_one("remote_group", "remote_ip_prefix"),
        # For ICMP the two hold a type and a code.
        not_above("port_range_min", "port_range_max")._replace(
            where=~one_of("protocol", "icmp", "icmpv6", "ipv6-icmp")
        ),
    ),
    "OS::Neutron::Segment": _SEGMENT,
    "OS::Neutron::Subnet": _SUBNET,
    "OS::Neutron::SubnetPool": (
        _prefix_order("min_prefixlen", "max_prefixlen"),
        _prefix_order("default_prefixlen", "max_prefixlen"),
        _prefix_order("min_prefixlen", "default_prefixlen"),
    ),
    "OS::Nova::KeyPair": (
        Rule(
            ~filled("public_key"),
            ("public_key",),
            "`public_key` is required where Nova has microversion 2.92 or later",
            "newer clouds do not generate key pairs",
            certain=False,
        ),
    ),
    "OS::Nova::Quota": _quota(
        "cores",
        "fixed_ips",
        "floating_ips",
        "instances",
        "injected_files",
        "injected_file_content_bytes",
        "injected_file_path_bytes",
        "key_pairs",
        "metadata_items",
        "ram",
        "security_groups",
        "security_group_rules",
        "server_groups",
        "server_group_members",
    ),
    "OS::Nova::Server": _SERVER,
    "OS::Octavia::L7Policy": (
        required_when("redirect_pool", "action", "REDIRECT_TO_POOL"),
        only_when("redirect_pool", "action", "REDIRECT_TO_POOL"),
        required_when("redirect_url", "action", "REDIRECT_TO_URL"),
        only_when("redirect_url", "action", "REDIRECT_TO_URL"),
    ),
    "OS::Octavia::L7Rule": (required_when("key", "type", "HEADER", "COOKIE"),),
    "OS::Octavia::Listener": (
        required_when("default_tls_container_ref", "protocol", "TERMINATED_HTTPS"),
    ),
    "OS::Octavia::Pool": (
        at_least_one("listener", "loadbalancer"),
        required_when(
            "session_persistence.cookie_name",
            "session_persistence.type",
            "APP_COOKIE",
            present=filled,
        ),
        refused_when(
            "session_persistence.cookie_name",
            "session_persistence.type",
            "SOURCE_IP",
            present=filled,
        ),
    ),
    "OS::Octavia::Quota": _quota("healthmonitor", "listener", "loadbalancer", "pool", "member"),
    "OS::Trove::Cluster": within("instances.networks", *exactly_one("network", "port")),
    "OS::Trove::Instance": (
        needs("users", "databases", filled),
        Rule(
            filled("databases") & Predicate(_user_has_unknown_database),
            ("users", "databases"),
            "one of the `users` names a database that is not in `databases`",
        ),
        *within("networks", *exactly_one("network", "port")),
    ),
    "OS::Zaqar::Subscription": (
        Rule(
            holds(lambda url: url.partition(":")[0] not in _SUBSCRIBER_SCHEMES, "subscriber"),
            ("subscriber",),
            f"the scheme of `subscriber` must be {listing(_SUBSCRIBER_SCHEMES, 'or')}",
        ),
    ),
    "OS::Zun::Container": (
        Rule(
            holds(lambda text: text and not re.fullmatch(_RESTART_POLICY, text), "restart_policy"),
            ("restart_policy",),
            "`restart_policy` must be `no`, `always`, `unless-stopped` or `on-failure[:RETRIES]`",
        ),
        *within(
            "mounts",
            at_least_one("volume_id", "volume_size"),
            at_most_one("volume_id", "volume_size", present=filled),
        ),
        *within(
            "networks",
            at_least_one("network", "port"),
            Rule(
                filled("fixed_ip") & is_set("port"),
                ("fixed_ip", "port"),
                "`fixed_ip` and `port` cannot be used together",
            ),
        ),
    ),
}

# Rules whose keys start at the resource's definition, not at its properties.
DEFINITION_RULES: Mapping[str, Rules] = {
    "AWS::AutoScaling::AutoScalingGroup": _pause_time("AutoScalingRollingUpdate"),
    "OS::Heat::InstanceGroup": _pause_time("RollingUpdate"),
    "OS::Nova::Server": (
        Rule(
            has_key("metadata", lambda: frozenset({"deployments"}))
            & one_of("properties.user_data_format", "SOFTWARE_CONFIG"),
            ("metadata.deployments", "properties.user_data_format"),
            "`metadata` cannot have a `deployments` key when `user_data_format` is "
            "`SOFTWARE_CONFIG`",
        ),
    ),
}
