"""What `Ref` and `Fn::GetAtt` give."""

from collections.abc import Iterator
from typing import Any

from aws_catalog import cfn_lint
from aws_catalog.kinds import KindRules
from aws_catalog.providers import Provider, Schema
from heatc.ir import types
from heatc.ir.type_parser import parse_type

# Bounds the walk through recursive definitions.
_LONGEST_PATH = 4
_SCALARS = {t.name: t for t in (types.STRING, types.INTEGER, types.NUMBER, types.BOOLEAN)}


def describe(provider: Provider, rules: KindRules, overlay: dict[str, Any]) -> Schema:
    found = {name: _type(provider, rules, name, node) for name, node in _attributes(provider)}
    found |= {name: parse_type(text) for name, text in overlay.get("attributes", {}).items()}
    echoes = _echoes(provider, found) | overlay.get("echoes", {})
    stable = _stable(provider, found, echoes) | set(overlay.get("stable", ()))
    stable -= set(overlay.get("unstable", ()))
    secret = overlay.get("secret", [])
    if unknown := {*stable, *echoes, *secret} - found.keys():
        raise ValueError(f"{provider.name} has no attributes {sorted(unknown)}")
    free = overlay.get("any_attribute")
    return {
        "ref": types.to_data(parse_type(overlay.get("ref", "string"))),
        "attributes": {name: types.to_data(found[name]) for name in sorted(found)},
        "any_attribute": free and types.to_data(parse_type(free)),
        "any_attribute_prefix": overlay.get("any_attribute_prefix"),
        "echoes": echoes,
        "stable_attributes": sorted(stable),
        "secret_attributes": secret,
    }


def _attributes(provider: Provider) -> Iterator[tuple[str, Schema]]:
    paths = [path for path in provider.paths("readOnlyProperties") if "*" not in path]
    paths += [[name] for name in cfn_lint.EXTRA_ATTRIBUTES.get(provider.name, ())]
    if provider.name in cfn_lint.EVERY_PROPERTY_IS_AN_ATTRIBUTE:
        paths += [[name] for name in provider.raw["properties"]]
    for path in paths:
        node = provider.raw
        for key in path:
            node = provider.resolve(node.get("properties", {}).get(key, {}))
        yield from _with_fields(provider, path, node)


def _with_fields(provider: Provider, path: list[str], node: Schema) -> Iterator[tuple[str, Schema]]:
    yield ".".join(path), node
    if len(path) < _LONGEST_PATH:
        for key, field in node.get("properties", {}).items():
            yield from _with_fields(provider, [*path, key], provider.resolve(field))


def _type(provider: Provider, rules: KindRules, name: str, node: Schema) -> types.Type:
    declared = node.get("type")
    if declared == "array":
        item = provider.resolve(node.get("items", {}))
        return types.ListOf(types.STRING if item.get("type") == "string" else types.ANY)
    if declared == "string":
        if name.lower() in ("arn", f"{provider.noun.lower()}arn"):
            return types.Id(f"{provider.service}.{provider.noun}.Arn")
        kind = rules.given_by(name)
        return types.Id(kind) if kind else types.STRING
    # Ports, objects and the types of inputs are often declared as one thing and given as text.
    is_sure = name in provider.names("readOnlyProperties") and not name.endswith("Port")
    return _SCALARS.get(declared, types.ANY) if is_sure and isinstance(declared, str) else types.ANY


def _echoes(provider: Provider, found: dict[str, types.Type]) -> dict[str, str]:
    """The resource's own name, unless the service rewrites it, for example to lower case."""
    return {
        name: name
        for name in ("Name", f"{provider.noun}Name")
        if found.get(name) is types.STRING
        and name in provider.settable()
        and f"/properties/{name}" not in provider.raw.get("propertyTransform", {})
    }


def _stable(provider: Provider, found: dict[str, types.Type], echoes: dict[str, str]) -> set[str]:
    fixed = provider.names("createOnlyProperties")
    own = {f"{stem}{end}".lower() for stem in ("", provider.noun) for end in ("Arn", "Id")}
    return {
        name
        for name in found
        if name in provider.names("primaryIdentifier")
        or echoes.get(name, name) in fixed
        or (name.lower() in own and name not in provider.settable())
    }
