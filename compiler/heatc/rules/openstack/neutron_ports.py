"""What Neutron refuses in a port, its addresses aside. The rules for servers call these too."""

from __future__ import annotations

import functools
from collections.abc import Hashable, Iterator

from heatc.diagnostics.wording import in_quotes
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import parse_range, range_in
from heatc.rules.clashes import earlier, repeats
from heatc.rules.openstack.networking import PORT, SERVER, new_network
from heatc.rules.openstack.neutron_port_requests import PortRequest, ports_of
from heatc.rules.openstack.neutron_values import flag_in, mac_in, number_in, sent
from heatc.rules.rule import Finding, note, resource_rule

_PAIRS = "allowed_address_pairs"
_MOST_PAIRS = 10
_BROADCAST_MAC = 2**48 - 1
_MULTICAST_BIT = 2**40
# By IP version.
_MULTICAST = {4: "224.0.0.0/4", 6: "ff00::/8"}
# By key: the most characters.
_DHCP_OPTION_TEXTS = {"opt_name": 64, "opt_value": 255}
_DHCP_OPTIONS_THAT_MAY_BE_BLANK = ("router", "classless-static-route")


def _mac_claim(port: PortRequest) -> Hashable:
    mac = mac_in(port.setting("mac_address"))
    network = None if mac is None else port.network.identity
    return None if network is None else (network, mac)


@index(PORT, SERVER)
def _mac_claims(owner: ResourceView) -> Iterator[tuple[Hashable, int]]:
    for position, port in enumerate(ports_of(owner)):
        if claim := _mac_claim(port):
            yield claim, position


@resource_rule("port-mac-twice", PORT, severity="error", only_if_sound=True)
def port_mac_twice(owner: ResourceView) -> Iterator[Finding]:
    """Two ports of one network have the same MAC address."""
    for position, port in enumerate(ports_of(owner)):
        if (claim := _mac_claim(port)) and (first := earlier(owner, _mac_claims, claim, position)):
            mac = port.setting("mac_address")
            theirs = list(ports_of(first.resource))[first.item].setting("mac_address")
            message = f"`{first.resource.address}` already has `{mac}` on the same network"
            help = "choose another MAC address, or leave it out"
            yield Finding(mac, message, help, [note("first here", theirs)])


@resource_rule("port-mac-invalid", PORT, severity="error")
def port_mac_invalid(owner: ResourceView) -> Iterator[Finding]:
    """A MAC address is all zeros or all ones."""
    for port in ports_of(owner):
        of_pairs = (pair["mac_address"] for pair in port.setting(_PAIRS))
        for mac in (port.setting("mac_address"), *of_pairs):
            if mac_in(mac) in (0, _BROADCAST_MAC):
                message = f"no port can have the MAC address `{mac}`"
                yield Finding(mac, message, "choose another, or leave it out")


def _security_turned_off(port: PortRequest) -> tuple[str, ValueView] | None:
    """What turns port security off, and how, if it is certain to be off."""
    device, own = port.setting("device_owner"), port.setting("port_security_enabled")
    if (device.text or "").startswith("network:"):
        return "a `device_owner` that starts with `network:` turns it off", device
    if not own.is_unset:
        return ("it is turned off here", own) if flag_in(own) is False else None
    network = new_network(port.owner, port.network)
    if network and flag_in(shared := sent(network, "port_security_enabled")) is False:
        return "the port takes this setting from its network", shared
    return None


@resource_rule("port-security-off", PORT, severity="error")
def port_security_off(owner: ResourceView) -> Iterator[Finding]:
    """A port without port security has security groups or allowed address pairs."""
    # A server's groups are not a setting of one port, and Nova has its own say about them.
    keys = (_PAIRS,) if owner.type_name == SERVER else ("security_groups", _PAIRS)
    for port in ports_of(owner):
        given = [key for key in keys if port.setting(key).is_set]
        if given and (cause := _security_turned_off(port)):
            names = " and ".join(f"`{key}`" for key in given)
            message = f"{names} cannot be used on a port whose port security is off"
            help = f"remove {names}, or turn port security on"
            yield Finding(port.setting(given[0]).key, message, help, [note(*cause)])


def _pair_key(port: PortRequest, pair: ValueView) -> Hashable:
    """A pair with no MAC address has the port's own."""
    mac = port.setting("mac_address") if pair["mac_address"].is_unset else pair["mac_address"]
    key = pair["ip_address"].identity, "own" if mac.is_unset else mac_in(mac)
    return None if None in key else key


@resource_rule("port-address-pair-invalid", PORT, severity="error")
def port_address_pair_invalid(owner: ResourceView) -> Iterator[Finding]:
    """A port lists an allowed address pair twice."""
    for port in ports_of(owner):
        for pair, first in repeats(port.setting(_PAIRS), functools.partial(_pair_key, port)):
            message = f"the pair for `{pair['ip_address']}` is listed twice"
            yield Finding(pair["ip_address"], message, "remove one", [note("first here", first)])


@resource_rule("port-address-pair-multicast", PORT)
def port_address_pair_multicast(owner: ResourceView) -> Iterator[Finding]:
    """An allowed address pair takes in a multicast address, which newer clouds refuse."""
    for pair in (pair for port in ports_of(owner) for pair in port.setting(_PAIRS)):
        given, mac = pair["ip_address"], pair["mac_address"]
        cidr = None if given.text == "0.0.0.0/0" else range_in(given)
        multicast = cidr and parse_range(_MULTICAST[cidr.version])
        if cidr and multicast and cidr.overlaps(multicast):
            message = (
                f"`{given}` overlaps the multicast range `{multicast}`, which newer clouds refuse"
            )
            yield Finding(given, message, "list only the addresses that the port sends from")
        if (number := mac_in(mac) or 0) & _MULTICAST_BIT and number != _BROADCAST_MAC:
            message = f"`{mac}` is a multicast MAC address, which newer clouds refuse"
            yield Finding(mac, message, "list only the addresses that the port sends from")


@resource_rule("neutron-list-too-long", PORT)
def port_list_too_long(owner: ResourceView) -> Iterator[Finding]:
    """A list is longer than Neutron allows by default."""
    for pairs in (port.setting(_PAIRS) for port in ports_of(owner)):
        if (pairs.length or 0) > _MOST_PAIRS:
            yield Finding(
                pairs.key,
                f"`{_PAIRS}` has {pairs.length} items, and Neutron allows {_MOST_PAIRS} by default",
                "join addresses into ranges, unless the cloud raises `max_allowed_address_pair`",
            )


def _dhcp_option_faults(option: ValueView) -> Iterator[Finding]:
    if option.length is not None and not set(_DHCP_OPTION_TEXTS) <= dict(option.entries()).keys():
        yield Finding(option, "a DHCP option must be a map with `opt_name` and `opt_value`")
        return
    name = option["opt_name"].text
    may_be_blank = name is None or name in _DHCP_OPTIONS_THAT_MAY_BE_BLANK
    for key, most in _DHCP_OPTION_TEXTS.items():
        value, text = option[key], option[key].text
        if text is None and value.data is not None:
            yield Finding(value, f"`{key}` must be text", in_quotes())
        elif text is not None and len(text) > most:
            yield Finding(value, f"`{key}` has {len(text)} characters, and {most} is the most")
        elif text is not None and not text.strip() and not may_be_blank:
            yield Finding(value, f"`{key}` cannot be blank")
    version = option["ip_version"]
    if isinstance(version.data, int | str) and number_in(version) not in (4, 6):
        yield Finding(version, f"`ip_version` must be 4 or 6, not `{version}`")


@resource_rule("neutron-value-specs-invalid", PORT, severity="error")
def port_value_specs_invalid(owner: ResourceView) -> Iterator[Finding]:
    """A value in `value_specs` is not of the form that Neutron takes."""
    for port in ports_of(owner):
        for option in port.value_specs["extra_dhcp_opts"]:
            yield from _dhcp_option_faults(option)
