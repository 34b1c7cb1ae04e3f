"""Telling which engine a template is meant for."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from typing import Any

from heatc.catalog import store
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, warning
from heatc.frontend.versions import AWS_KEY, HEAT_CFN_KEY, HOT_KEY
from heatc.ir.nodes import TEMPLATE_ENDINGS, Target
from heatc.source.tree import Document

_AWS_SECTIONS = frozenset({"Metadata", "Rules", "Transform", "Hooks", "Globals"})
_AWS_FUNCTIONS = frozenset(
    f"Fn::{name}"
    for name in (
        "Sub",
        "Cidr",
        "ImportValue",
        "GetStackOutput",
        "Transform",
        "Length",
        "ToJsonString",
    )
)
_AWS_PSEUDO = frozenset(
    f"AWS::{name}"
    for name in ("AccountId", "Partition", "URLSuffix", "NotificationARNs", "NoValue")
)
_HEAT_FUNCTIONS = frozenset({"Fn::Replace", "Fn::MemberListToMap", "Fn::ResourceFacade"})
_AWS_RESOURCE_KEYS = frozenset({"CreationPolicy", "UpdateReplacePolicy"})
# Heat's samples were made from AWS's of 2012, so only younger images and instance types tell.
_AWS_TEXT = re.compile(
    r"\{\{resolve:|\barn:aws|\bami-[0-9a-f]{17}"
    r"|\b[a-z][2-9][a-z]*\.\d*x?(?:nano|micro|small|medium|large)\b"
)
_FLAVOR = re.compile(r"\bm1\.(?:tiny|small|medium|x?large)\b")


def infer_target(document: Document, *, with_environment: bool) -> tuple[Target, Diagnostic | None]:
    """The target, and a warning if it had to be assumed."""
    data = document.root.data
    if not isinstance(data, dict) or HOT_KEY in data or HEAT_CFN_KEY in data:
        return "heat", None
    if data.keys().isdisjoint((AWS_KEY, "Resources", "Transform")):
        return "heat", None
    resources = _entries(data, "Resources")
    types = {one["Type"] for one in resources if isinstance(one.get("Type"), str)}
    if any(name.startswith("OS::") for name in types):
        return "heat", None
    if AWS_KEY not in data or document.short_tag or not _AWS_SECTIONS.isdisjoint(data):
        return "aws", None
    if (certain := _by_language(data)) is not None:
        return certain, None
    # An environment can map any name to one of Heat's types.
    foreign = not with_environment and not types <= store.index("heat").keys()
    if any(name.endswith(TEMPLATE_ENDINGS) for name in types):
        return "heat", None
    for_aws = foreign or _suits_aws(document, resources)
    for_heat = with_environment or any(_suits_heat(data, one) for one in resources)
    if for_aws != for_heat:
        return ("aws" if for_aws else "heat"), None
    target: Target = (
        "heat" if with_environment or (not for_aws and _has_flavors(document)) else "aws"
    )
    engine = "Heat" if target == "heat" else "AWS"
    message = f"this template could be for Heat or for AWS, and is checked for {engine}"
    help = "say which with `--target`, or with `target` in heatc.toml"
    return target, warning(Code.ASSUMED_TARGET, document.root.keys[AWS_KEY], message, help)


def _entries(data: dict[str, Any], section: str) -> list[dict[str, Any]]:
    return [entry for entry in _as_map(data.get(section)).values() if isinstance(entry, dict)]


def _by_language(data: dict[str, Any]) -> Target | None:
    """By what only one of the two can read. A slip in an AWS template may look like Heat's."""
    parameter_types = [str(one.get("Type")) for one in _entries(data, "Parameters")]
    if any(name.startswith(("AWS::", "List<")) for name in parameter_types):
        return "aws"
    if any(name == "Condition" for name, _ in _functions(data.get("Conditions"))):
        return "aws"
    for_heat = "Json" in parameter_types or "Boolean" in parameter_types
    for name, arg in _functions(data):
        if name in _AWS_FUNCTIONS or name.startswith("Fn::ForEach::"):
            return "aws"
        if isinstance(arg, str) and (
            name == "Fn::GetAtt" or (name == "Ref" and arg in _AWS_PSEUDO)
        ):
            return "aws"
        for_heat |= name in _HEAT_FUNCTIONS
    return "heat" if for_heat else None


def _functions(data: Any) -> Iterator[tuple[str, Any]]:
    """The key and the value of each map that has just one."""
    waiting = [data]
    while waiting:
        found = waiting.pop()
        if isinstance(found, list):
            waiting += found
        elif isinstance(found, dict):
            if len(found) == 1:
                yield from found.items()
            waiting += found.values()


def _suits_aws(document: Document, resources: list[dict[str, Any]]) -> bool:
    return (
        any(not _AWS_RESOURCE_KEYS.isdisjoint(one) for one in resources)
        or any("Export" in one for one in _entries(document.root.data, "Outputs"))
        or _AWS_TEXT.search(document.file.text) is not None
        or any(_has_property_only_in("aws", "heat", one) for one in resources)
    )


def _has_flavors(document: Document) -> bool:
    """OpenStack's usual flavors have the names of instance types that AWS has retired."""
    return _FLAVOR.search(document.file.text) is not None


def _suits_heat(data: dict[str, Any], resource: dict[str, Any]) -> bool:
    images = [name for name in _choices(data, _properties(resource).get("ImageId")) if name]
    if images and not any(name.startswith(("ami-", "resolve:", "{{")) for name in images):
        return True
    return _has_property_only_in("heat", "aws", resource)


def _choices(data: dict[str, Any], written: Any) -> list[str]:
    """The texts that a value is written as, or that its mapping or its default holds."""
    match written:
        case {"Ref": str(name)}:
            found = [_as_map(_as_map(data.get("Parameters")).get(name)).get("Default")]
        case {"Fn::FindInMap": [str(name), *_]}:
            rows = _entries(_as_map(data.get("Mappings")), name)
            found = [value for row in rows for value in row.values()]
        case _:
            found = [written]
    return [one for one in found if isinstance(one, str)]


def _as_map(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _properties(resource: dict[str, Any]) -> dict[str, Any]:
    return _as_map(resource.get("Properties"))


def _has_property_only_in(one: str, other: str, resource: dict[str, Any]) -> bool:
    name = str(resource.get("Type"))
    if name not in store.index("heat") or name not in store.index("aws"):
        return False
    ours, theirs = (_property_names(catalog, name) for catalog in (one, other))
    return not (ours - theirs).isdisjoint(_properties(resource))


@functools.cache
def _property_names(catalog: str, type_name: str) -> frozenset[str]:
    return frozenset(store.read(catalog, type_name)["properties"].get("fields", ()))
