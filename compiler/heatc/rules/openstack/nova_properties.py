"""What Heat itself refuses in the properties of Nova's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    any_of,
    filled,
    is_set,
    longer,
    one_of,
    several,
    some,
)
from heatc.diagnostics.wording import listing
from heatc.rules.table_forms import (
    Check,
    Tables,
    at_most_one,
    exactly_one,
    quota_limits,
    within,
)

_DEFAULT_SERVER_METADATA_ITEMS = 128

_DISKS = "block_device_mapping_v2"

_BOOT_SOURCES = ("volume_id", "snapshot_id", "image")

_BOOTS = any_of(*map(is_set, _BOOT_SOURCES)) & (~is_set("boot_index") | one_of("boot_index", 0))

_DISK_KEYS = (*_BOOT_SOURCES, "swap_size", "ephemeral_size", "ephemeral_format")

_DISK_SOURCES = (
    *map(is_set, (*_BOOT_SOURCES, "swap_size")),
    filled("ephemeral_size") | is_set("ephemeral_format"),
)

_INTERFACE_KEYS = ("network", "port", "subnet", "fixed_ip", "floating_ip", "tag")

TABLES: Tables = {
    "OS::Nova::KeyPair": {
        "key-pair-without-public-key": Check(
            ~filled("public_key"),
            ("public_key",),
            "`public_key` is required where Nova has microversion 2.92 or later",
            "newer clouds do not generate key pairs",
            certain=False,
        ),
    },
    "OS::Nova::Quota": {
        "quota-empty": quota_limits(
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
    },
    "OS::Nova::Server": {
        "server-no-boot-source": Check(
            ~is_set("image")
            & ~some("block_device_mapping", one_of("device_name", "vda"))
            & ~some(_DISKS, _BOOTS),
            (_DISKS, "block_device_mapping"),
            "the server has neither an `image` nor a volume to boot from",
            f"set `image`, or add a `{_DISKS}` entry with `boot_index: 0`",
        ),
        "server-two-kinds-of-mapping": at_most_one("block_device_mapping", _DISKS, present=filled),
        "server-mapping-needs-one-source": within(
            "block_device_mapping", *exactly_one("volume_id", "snapshot_id")
        ),
        "server-several-boot-sources": Check(
            filled(_DISKS) & several(is_set("image"), among=(_DISKS, _BOOTS)),
            (_DISKS, "image"),
            "the server has more than one source to boot from",
            "an entry with no `boot_index` boots too; give each data disk `boot_index: -1`",
        ),
        "server-disk-several-sources": within(
            _DISKS,
            Check(
                several(*_DISK_SOURCES),
                _DISK_KEYS,
                "a disk can have only one source: "
                "a volume, a snapshot, an image, swap or ephemeral",
            ),
        ),
        "server-disk-no-source": within(
            _DISKS,
            Check(
                ~any_of(*_DISK_SOURCES),
                (),
                f"one of {listing(_DISK_KEYS, 'or')} is required",
            ),
        ),
        "server-network-entry-empty": within(
            "networks",
            Check(
                ~is_set("network")
                & ~is_set("port")
                & ~is_set("subnet")
                & ~filled("allocate_network"),
                (),
                "one of `network`, `port`, `subnet` or `allocate_network` is required",
            ),
        ),
        "server-allocate-network-with-keys": within(
            "networks",
            Check(
                filled("allocate_network")
                & any_of(*map(is_set, (*_INTERFACE_KEYS, "port_extra_properties"))),
                ("allocate_network", *_INTERFACE_KEYS, "port_extra_properties"),
                "`allocate_network` must be the only key of its entry",
            ),
        ),
        "server-fixed-ip-and-port": within(
            "networks",
            Check(
                filled("fixed_ip") & is_set("port"),
                ("fixed_ip", "port"),
                "`fixed_ip` and `port` cannot be used together",
                "put the address in the port's `fixed_ips`",
            ),
        ),
        "server-floating-ip-needs-port": within(
            "networks",
            Check(
                is_set("floating_ip")
                & is_set("network")
                & ~(is_set("port") | is_set("subnet") | filled("port_extra_properties")),
                ("floating_ip",),
                "`floating_ip` needs `port`, `subnet` or `port_extra_properties` beside `network`",
            ),
        ),
        "server-allocate-network-with-others": Check(
            filled("allocate_network"),
            ("allocate_network",),
            "an entry with `allocate_network` must be the only one in `networks`",
            each="networks",
            where=longer("networks", 1),
        ),
        "server-groups-and-port": Check(
            filled("security_groups") & some("networks", is_set("port")),
            ("security_groups", "networks"),
            "`security_groups` cannot be used when `networks` has a `port`",
            "set `security_groups` on the port",
        ),
        "server-personality": Check(
            filled("personality"),
            ("personality",),
            "`personality` is refused where Nova has microversion 2.57 or later",
            "write the files through `user_data`",
            certain=False,
        ),
        "server-metadata-over-quota": Check(
            longer("metadata", _DEFAULT_SERVER_METADATA_ITEMS),
            ("metadata",),
            f"`metadata` has more than the {_DEFAULT_SERVER_METADATA_ITEMS} entries "
            "that Nova's default quota allows",
            certain=False,
        ),
    },
}
