"""Warnings that hang on a microversion or an extension, which a snapshot settles either way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from heatc.catalog.inventory import Inventory
from heatc.rules.rule import Finding, Rule

# Each rule, with the microversion from which Nova refuses what it finds.
_REFUSED_FROM = {
    "server-without-networks": "2.37",
    "server-personality": "2.57",
    "flavor-extra-spec-unknown": "2.86",
    "key-pair-without-public-key": "2.92",
}


def settled(rules: Iterable[Rule], cloud: Inventory) -> Iterator[Rule]:
    """The rules, without those that cannot apply to this cloud, and with others made errors."""
    for rule in rules:
        if rule.name in _REFUSED_FROM:
            applies = cloud.has_microversion("compute", _REFUSED_FROM[rule.name])
            if applies is not False:
                yield _as_error(rule, cloud) if applies else rule
        elif rule.name == "server-quota-retired" and cloud.microversion("compute"):
            yield _as_error(rule._replace(check=partial(_retired_here, rule, cloud)), cloud)
        elif not _is_beside_the_point(rule.name, cloud):
            yield rule


def _is_beside_the_point(name: str, cloud: Inventory) -> bool:
    contents = cloud.contents
    match name:
        case "server-metadata-over-quota":
            # `quota-exceeded` holds the server against the real limit.
            return "metadata_items" in (contents.compute_quotas or {})
        case "security-group-mixed-state":
            # Without the extension, Heat does not send `stateful`.
            extensions = contents.network_extensions
            return extensions is not None and "stateful-security-group" not in extensions
        case _:
            return False


def _retired_here(rule: Rule, cloud: Inventory, view: Any) -> Iterator[Finding]:
    """Each of these findings has its own microversion, as its `detail`."""
    return (one for one in rule.check(view) if cloud.has_microversion("compute", one.detail))


def _as_error(rule: Rule, cloud: Inventory) -> Rule:
    check = partial(_certain, rule, cloud.microversion("compute") or "")
    return rule._replace(check=check, traits=rule.traits | {"severity": "error"})


def _certain(rule: Rule, microversion: str, view: Any) -> Iterator[Finding]:
    for found in rule.check(view):
        message = f"{found.message}; this cloud's Nova has {microversion}"
        yield found._replace(message=message, certain=True)
