"""What Octavia refuses in the flavors and availability zones that an administrator defines."""

from __future__ import annotations

import json
from collections.abc import Hashable, Iterator

from heatc.diagnostics.wording import listing
from heatc.model.value_views import Spot
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.octavia_parts import (
    AMPHORA_NAMES,
    FLAVOR,
    FLAVOR_PROFILE,
    ZONE,
    ZONE_PROFILE,
    Claim,
    claim_of,
    earlier_claim,
)
from heatc.rules.rule import Finding, note, resource_rule

# For each kind of profile: the property with its JSON, and the keys that the amphora provider has.
_SETTINGS: dict[str, tuple[str, dict[str, type]]] = {
    FLAVOR_PROFILE: (
        "flavor_data",
        {
            "loadbalancer_topology": str,
            "compute_flavor": str,
            "amp_image_tag": str,
            "sriov_vip": bool,
            "allow_member_sriov": bool,
        },
    ),
    ZONE_PROFILE: (
        "availability_zone_data",
        {
            "compute_zone": str,
            "volume_zone": str,
            "management_network": str,
            "valid_vip_networks": list,
        },
    ),
}
_KINDS = {str: "a string", bool: "`true` or `false`", list: "a list"}


@resource_rule("octavia-profile-no-provider", FLAVOR_PROFILE, ZONE_PROFILE, severity="error")
def no_provider(profile: ResourceView) -> Iterator[Finding]:
    """A profile names no provider."""
    if profile["provider_name"].is_unset:
        yield Finding(
            profile,
            f"`{profile.name}` has no `provider_name`, which Octavia requires",
            "name the provider that the profile is for, such as `amphora`",
        )


@resource_rule("octavia-profile-data", FLAVOR_PROFILE, ZONE_PROFILE)
def profile_data(profile: ResourceView) -> Iterator[Finding]:
    """A profile has a setting that the amphora provider does not take."""
    name, kinds = _SETTINGS[profile.type_name]
    given = profile[name]
    if profile["provider_name"].text not in AMPHORA_NAMES or given.text is None:
        return
    try:
        settings = json.loads(given.text)
    except (ValueError, RecursionError):
        return  # The property's own constraint reports what is not JSON.
    if not isinstance(settings, dict):
        yield Finding(given, f"`{name}` is not a JSON object", "write `{}` for no settings")
        return
    for key, value in settings.items():
        if key not in kinds:
            advice = f"it has {listing(list(kinds))}"
            yield Finding(given, f"the amphora provider has no setting `{key}`", advice)
        elif not isinstance(value, kinds[key]):
            yield Finding(given, f"`{key}` has the wrong type", f"give {_KINDS[kinds[key]]}")
        elif key == "loadbalancer_topology" and value not in ("SINGLE", "ACTIVE_STANDBY"):
            yield Finding(
                given, f"there is no topology `{value}`", "use `SINGLE` or `ACTIVE_STANDBY`"
            )


def _name_of(resource: ResourceView) -> Claim:
    return claim_of(resource.type_name, resource["name"].identity)


@index(FLAVOR, ZONE)
def flavors_and_zones_by_name(resource: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    yield _name_of(resource), resource["name"].spot


@resource_rule("octavia-name-twice", FLAVOR, ZONE, severity="error")
def name_twice(resource: ResourceView) -> Iterator[Finding]:
    """Two of Octavia's flavors, or two of its availability zones, have the same name."""
    if first := earlier_claim(resource, flavors_and_zones_by_name, _name_of(resource)):
        yield Finding(
            resource["name"],
            f"`{first.resource.address}` has the same name, and Octavia needs each to be unique",
            "give each its own `name`, or leave it out",
            [note("the other name", first.item)],
        )
