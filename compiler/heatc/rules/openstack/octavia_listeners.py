"""What Octavia refuses in a listener: its port, protocol, certificates and allowed ranges."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import range_in
from heatc.rules.openstack.octavia_parts import (
    HANGS,
    LISTENER,
    Claim,
    claim_of,
    earlier_claim,
    ip_version_of,
    load_balancer_of,
)
from heatc.rules.rule import Finding, note, resource_rule


def _port_of(listener: ResourceView) -> Claim:
    """A UDP listener can share its number with one of any other protocol, as those run on TCP."""
    protocol = listener["protocol"]
    transport: Hashable = protocol.identity
    if protocol.text is not None:
        transport = "UDP" if protocol.text == "UDP" else "TCP"
    port = listener["protocol_port"]
    return claim_of(listener["loadbalancer"].identity, transport, port.identity)


@index(LISTENER)
def listeners_by_port(listener: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    yield _port_of(listener), listener["protocol_port"].spot


@resource_rule("listener-port-twice", LISTENER, severity="error")
def port_twice(listener: ResourceView) -> Iterator[Finding]:
    """Two listeners of one load balancer have the same port."""
    if first := earlier_claim(listener, listeners_by_port, _port_of(listener)):
        yield Finding(
            listener["protocol_port"],
            f"`{first.resource.address}` listens on the same port of this load balancer, "
            f"so {HANGS}",
            "give each listener a port of its own; L7 policies can share one among several pools",
            [note("the other listener's port", first.item)],
        )


@resource_rule("listener-protocol-unsupported", LISTENER, severity="error")
def protocol_unsupported(listener: ResourceView) -> Iterator[Finding]:
    """A listener has a protocol that Octavia takes only for pools."""
    if listener["protocol"].text == "PROXY":
        yield Finding(
            listener["protocol"],
            "Octavia takes `PROXY` for a pool, but not for a listener",
            "listen with `TCP` or `HTTP`, and give the pool `PROXY`",
        )


@resource_rule("listener-certificate-without-tls", LISTENER, severity="error")
def certificate_without_tls(listener: ResourceView) -> Iterator[Finding]:
    """A listener that does not end TLS has a certificate."""
    protocol = listener["protocol"]
    for name in ("default_tls_container_ref", "sni_container_refs"):
        if listener[name].is_set and protocol.text in ("HTTP", "HTTPS", "TCP", "UDP"):
            yield Finding(
                protocol,
                f"a listener for `{protocol}` does not end TLS, so it cannot have `{name}`",
                f"use `TERMINATED_HTTPS`, or remove `{name}`",
                [note("the certificate", listener[name])],
            )
            return


@resource_rule("listener-certificate-empty", LISTENER, severity="error")
def certificate_empty(listener: ResourceView) -> Iterator[Finding]:
    """A listener that ends TLS has an empty reference in the place of its certificate."""
    certificate = listener["default_tls_container_ref"]
    if listener["protocol"].text == "TERMINATED_HTTPS" and listener["sni_container_refs"].is_unset:
        if certificate.is_unset and certificate.text == "":
            yield Finding(
                certificate,
                "`default_tls_container_ref` is empty, but `TERMINATED_HTTPS` needs a certificate",
                "give the certificate's reference, or use `HTTPS` to pass TLS on to the members",
            )


@resource_rule("listener-cidr-version", LISTENER, severity="error")
def cidr_version(listener: ResourceView) -> Iterator[Finding]:
    """A listener allows a range of another IP version than its load balancer's address."""
    for cidr in listener["allowed_cidrs"]:
        allowed, load_balancer = range_in(cidr), load_balancer_of(listener)
        if allowed is None or load_balancer is None:
            continue
        if (version := ip_version_of(load_balancer)) not in (None, allowed.version):
            yield Finding(
                cidr,
                f"`{cidr}` is IPv{allowed.version}, but `{load_balancer.name}` has only an "
                f"IPv{version} address",
                f"list only IPv{version} ranges",
                [note("the load balancer's subnet", load_balancer["vip_subnet"])],
            )
