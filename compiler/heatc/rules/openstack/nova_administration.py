"""What an administrator makes in Nova: flavors, host aggregates and quotas."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.wording import did_you_mean
from heatc.model.views import ResourceView
from heatc.rules.openstack.nova_formats import (
    NOVA_KEY,
    Alphabet,
    key_faults,
    name_faults,
    outside_alphabet,
    value_faults,
)
from heatc.rules.rule import Finding, resource_rule

_FLAVOR = "OS::Nova::Flavor"
_FLAVOR_ID = Alphabet("-_. ")
_LEAST = {"ram": 1, "vcpus": 1, "disk": 0, "swap": 0, "ephemeral": 0}
_MOST = 2**31 - 1

# The extra specs that take one of a few words, and whose words have not changed for many releases.
_CHOICES = {
    "hw:cpu_policy": ("dedicated", "shared", "mixed"),
    "hw:cpu_thread_policy": ("prefer", "isolate", "require"),
    "hw:emulator_threads_policy": ("isolate", "share"),
    "hw:pci_numa_affinity_policy": ("required", "preferred", "legacy", "socket"),
    "hw:tpm_model": ("tpm-tis", "tpm-crb"),
    "hw:tpm_version": ("1.2", "2.0"),
    "hw:watchdog_action": ("none", "pause", "poweroff", "reset", "disabled"),
    "os:secure_boot": ("disabled", "required"),
}
# The other names in the namespaces that are checked. `.N` stands for the number of a NUMA node.
_OTHER_SPECS = {
    "hw": """
        boot_menu cpu_cores cpu_dedicated_mask cpu_max_cores cpu_max_sockets cpu_max_threads
        cpu_realtime cpu_realtime_mask cpu_sockets cpu_threads ephemeral_encryption
        ephemeral_encryption_format hide_hypervisor_id locked_memory mem_encryption
        mem_encryption_model mem_page_size numa_cpus.N numa_mem.N numa_nodes pmem pmu
        redirected_usb_ports serial_port_count sound_model tpm_secret_security usb_model
        vif_multiqueue_enabled viommu_model virtio_packed_ring
    """,
    "hw_rng": "allowed rate_bytes rate_period",
    "hw_video": "ram_max_mb",
    "os": "",
    "pci_passthrough": "alias",
    "quota": """
        cpu_limit cpu_period cpu_quota cpu_reservation cpu_shares cpu_shares_level
        cpu_shares_share disk_io_limit disk_io_reservation disk_io_shares_level
        disk_io_shares_share disk_read_bytes_sec disk_read_iops_sec disk_total_bytes_sec
        disk_total_iops_sec disk_write_bytes_sec disk_write_iops_sec memory_limit
        memory_reservation memory_shares_level memory_shares_share vif_inbound_average
        vif_inbound_burst vif_inbound_peak vif_limit vif_outbound_average vif_outbound_burst
        vif_outbound_peak vif_reservation vif_shares_level vif_shares_share
    """,
}
_SPECS = (
    *_CHOICES,
    *(f"{space}:{name}" for space, names in _OTHER_SPECS.items() for name in names.split()),
)

# Each with the microversion from which Nova refuses it.
_RETIRED_QUOTAS = {
    "fixed_ips": "2.36",
    "floating_ips": "2.36",
    "security_groups": "2.36",
    "security_group_rules": "2.36",
    "injected_files": "2.57",
    "injected_file_content_bytes": "2.57",
    "injected_file_path_bytes": "2.57",
}


@resource_rule("flavor-value-invalid", _FLAVOR, severity="error")
def flavor_value_invalid(flavor: ResourceView) -> Iterator[Finding]:
    """A flavor has a size, a name or an id that Nova refuses."""
    for name, least in _LEAST.items():
        size = flavor[name]
        if size.integer is not None and not least <= size.integer <= _MOST:
            yield Finding(size, f"`{name}` is {size}, and must be from {least} to {_MOST:,}")
    factor = flavor["rxtx_factor"]
    if isinstance(factor.data, (int, float)) and factor.data <= 0:
        yield Finding(factor, f"`rxtx_factor` is {factor}, and must be above 0")
    yield from name_faults(flavor["name"], "the name")
    yield from outside_alphabet(flavor["flavorid"], "the id", _FLAVOR_ID)
    yield from name_faults(flavor["flavorid"], "the id")


@resource_rule("flavor-extra-spec-invalid", _FLAVOR, severity="error")
def extra_spec_invalid(flavor: ResourceView) -> Iterator[Finding]:
    """An extra spec has a key that Nova refuses, or a value that is no short string or number."""
    yield from key_faults(flavor["extra_specs"], "`extra_specs`", NOVA_KEY)
    yield from value_faults(flavor["extra_specs"], "`extra_specs`", also="a number")


@resource_rule("flavor-extra-spec-unknown", _FLAVOR, only_if_sound=True)
def extra_spec_unknown(flavor: ResourceView) -> Iterator[Finding]:
    """An extra spec in one of Nova's own namespaces has a name or a value that Nova lacks."""
    for key, value in flavor["extra_specs"].entries():
        space, colon, _ = key.partition(":")
        stem, _, node = key.rpartition(".")
        name = f"{stem}.N" if node.isdigit() else key
        if colon and space in _OTHER_SPECS and name not in _SPECS:
            yield Finding(value.key, f"Nova has no extra spec `{key}`", did_you_mean(key, _SPECS))
        elif key in _CHOICES and value.text is not None and value.text not in _CHOICES[key]:
            help = did_you_mean(value.text, _CHOICES[key], else_list=True)
            yield Finding(value, f"`{key}` cannot be `{value}`", help)


@resource_rule("aggregate-value-invalid", "OS::Nova::HostAggregate", severity="error")
def aggregate_value_invalid(aggregate: ResourceView) -> Iterator[Finding]:
    """A host aggregate has a name, an availability zone or metadata that Nova refuses."""
    zone = aggregate["availability_zone"]
    yield from name_faults(aggregate["name"], "the name")
    yield from name_faults(zone, "the availability zone")
    if ":" in (zone.text or ""):
        yield Finding(zone, f"the availability zone `{zone}` cannot have `:`")
    elif zone.text == "":
        yield Finding(zone, "the availability zone cannot be empty", "leave it out")
    yield from key_faults(aggregate["metadata"], "`metadata`", NOVA_KEY)
    yield from value_faults(aggregate["metadata"], "`metadata`", also="null")


@resource_rule("server-quota-retired", "OS::Nova::Quota")
def quota_retired(quota: ResourceView) -> Iterator[Finding]:
    """A Nova quota limits something that Nova no longer counts."""
    for name, microversion in _RETIRED_QUOTAS.items():
        if quota[name].is_set:
            yield Finding(
                quota[name].key,
                f"`{name}` is refused where Nova has microversion {microversion} or later",
                "remove it" if name.startswith("injected") else "use an `OS::Neutron::Quota`",
                detail=microversion,
            )
