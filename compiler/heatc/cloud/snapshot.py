"""Taking a snapshot: every part at the same time, with a member's rights, and only by GET."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Collection
from typing import Any

import attrs

from heatc.catalog import records
from heatc.catalog.snapshot import Named, Service, Snapshot
from heatc.cloud import compute, heat, names, network, volume
from heatc.cloud.connection import Cloud
from heatc.cloud.errors import CloudError, Unavailable
from heatc.cloud.reading import Reading, microversions, side_by_side


def services(reading: Reading) -> dict[str, Service]:
    import os_service_types

    cloud = reading.cloud
    if (access := cloud.access) is None or not access.has_service_catalog():
        raise cloud.unavailable("identity", "gave no catalog")
    official = os_service_types.ServiceTypes()
    # Any interface counts: Heat may reach a service that the user cannot.
    listed = access.service_catalog.get_endpoints(region_name=_region(cloud))
    found = {official.get_service_type(name) or name: Service() for name in listed if listed[name]}
    for name in found.keys() & {"compute", "block-storage"}:
        try:
            versions = microversions(cloud, name)
        except Unavailable:
            continue
        found[name] = Service(*(one and f"{one[0]}.{one[1]}" for one in versions))
    return found


# Each reader has the name of the snapshot's field that it fills.
_READERS: dict[str, Callable[[Reading], Any]] = {
    read.__name__: read
    for read in (
        services,
        compute.images,
        compute.flavors,
        compute.key_pairs,
        compute.servers,
        compute.server_groups,
        compute.compute_zones,
        compute.compute_quotas,
        network.networks,
        network.subnets,
        network.routers,
        network.ports,
        network.floating_ips,
        network.security_groups,
        network.network_extensions,
        network.network_quotas,
        network.load_balancer_quotas,
        names.qos_policies,
        names.subnet_pools,
        names.address_scopes,
        names.load_balancers,
        names.listeners,
        names.load_balancer_pools,
        names.l7_policies,
        names.load_balancer_flavors,
        names.load_balancer_zones,
        volume.volumes,
        volume.volume_snapshots,
        volume.volume_backups,
        volume.volume_types,
        volume.default_volume_type,
        volume.volume_zones,
        volume.volume_quotas,
        heat.template_versions,
        heat.resource_types,
        heat.type_schemas,
        heat.stacks,
    )
}
ALL_PARTS = frozenset(_READERS)
# Heat's schemas take a request for each type, which is most of a snapshot's time.
QUICK_PARTS = ALL_PARTS - {"type_schemas"}


def take_snapshot(cloud: Cloud, parts: Collection[str] = ALL_PARTS) -> Snapshot:
    """`parts` are names of a Snapshot's fields; the others stay None. Raises CloudError."""
    return cloud.in_time(lambda: _take(cloud, sorted(parts)))


def _take(cloud: Cloud, parts: list[str]) -> Snapshot:
    now = datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    cloud.log_in()
    project = _project(cloud)
    empty = Snapshot(now, project, _region(cloud))
    reading = Reading(cloud, project.id)

    def read(part: str) -> Any:
        reader = _READERS[part]
        try:
            # As its file would give it: checked, and in order.
            data = records.to_data(attrs.evolve(empty, **{part: reading.once(reader)}))
            return getattr(records.from_data(Snapshot, data), part)
        except Unavailable as problem:
            return problem
        except (records.Misfit, AttributeError, KeyError, TypeError, ValueError, ArithmeticError):
            reason = "the answer does not have the documented form"
            return Unavailable(f"{cloud.title}: {reason}", reason)

    results = dict(zip(parts, side_by_side(read, parts, len(_READERS)), strict=True))
    failed = {part: one for part, one in results.items() if isinstance(one, Unavailable)}
    if len(failed) > 1 and failed.keys() >= results.keys() - {"services"}:
        raise CloudError(f"no service could be read, such as {next(iter(failed.values()))}")
    known = {part: one for part, one in results.items() if part not in failed}
    not_known = {part: problem.reason for part, problem in failed.items()}
    return attrs.evolve(empty, not_known=not_known, **known)


def _region(cloud: Cloud) -> str | None:
    return cloud.sdk.config.get_region_name() or None


def _project(cloud: Cloud) -> Named:
    if (access := cloud.access) is None:
        return Named("", "")
    if not access.project_id:
        raise CloudError(f"the login to {cloud.title} names no project")
    return Named(access.project_name or "", access.project_id)
