"""Write the Heat catalog from the installed `openstack-heat` package and `heat_overlay.yaml`.

Run it with a Python that has both Heat and heatc's dependencies; `make catalog` sets one up.
"""

from __future__ import annotations

import importlib.metadata
import json
import logging
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from unittest import mock

from heat.common import environment_format, template_format
from heat.engine import attributes, constraints, properties, resources, support, template
from heat.engine.resources.openstack.heat.none_resource import NoneResource
from heat.engine.translation import TranslationRule

import heat_overlay
from heat_overlay import Entry, Overlay, Schema
from heatc.catalog import store

HEAT_VERSION = "27.0.1"
_ETC = Path(sys.prefix, "etc", "heat")
_CONSTRAINT_KINDS = Path(store.__file__).with_name("data") / "heat.constraints.json"
_TYPE_NAME = re.compile(r"\b(?:OS|AWS)(?:::\w+)+")
_ATTRIBUTE_TYPES = {
    attributes.Schema.STRING: "string",
    attributes.Schema.INTEGER: "integer",
    attributes.Schema.BOOLEAN: "boolean",
    attributes.Schema.LIST: {"list": "any"},
    attributes.Schema.MAP: {"map": "any"},
    None: "any",
}


def present(**keys: Any) -> dict[str, Any]:
    """The catalog leaves out a key that does not apply."""
    return {key: value for key, value in keys.items() if value}


def status(declared: support.SupportStatus) -> str | None:
    return None if declared.status == support.SUPPORTED else declared.status.lower()


def constraint(declared: constraints.Constraint) -> dict[str, Any]:
    match declared:
        case constraints.Length():  # A subclass of Range.
            return {"length": [declared.min, declared.max]}
        case constraints.Range():
            return {"range": [declared.min, declared.max]}
        case constraints.Modulo():
            return {"modulo": [declared.step, declared.offset]}
        case constraints.AllowedValues():
            return {"allowed": list(declared.allowed)}
        case constraints.AllowedPattern():
            return {"pattern": declared.pattern}
        case constraints.CustomConstraint():
            return {"format": declared.name}
    raise TypeError(f"unknown constraint {type(declared).__name__}")


def schema(declared: Any, overlay: Overlay) -> Schema:
    declared = properties.Schema.from_legacy(declared)
    result: Schema = {"type": declared.type.lower()}
    if declared.default is not None:
        # Heat converts a default like any value, and some are declared with another type.
        converted = properties.Property(properties.Schema(declared.type, default=declared.default))
        result["default"] = (
            converted.get_value(None) if declared.type != "Any" else declared.default
        )
    elif declared.required:
        result["required"] = True
    if isinstance(declared.schema, constraints.AnyIndexDict):
        result["items"] = schema(declared.schema.value, overlay)
    elif declared.schema is not None:
        result["fields"] = {key: schema(part, overlay) for key, part in declared.schema.items()}
    limits = [constraint(each) for each in declared.constraints]
    kinds = [overlay.constraints[each["format"]] for each in limits if "format" in each]
    return result | present(
        constraints=limits,
        kinds=[kind for kind in kinds if kind and result["type"] == "string"],
        status=status(declared.support_status),
        unimplemented=not declared.implemented,
        lenient=declared.allow_conversion,
    )


def section(declared: Mapping[str, Any], overlay: Overlay) -> Schema:
    return {"type": "map", "fields": {key: schema(part, overlay) for key, part in declared.items()}}


def property_section(declared: Mapping[str, Any], overlay: Overlay) -> Schema:
    """Heat reads `update_allowed` and `immutable` on top-level properties only."""
    result = section(declared, overlay)
    for key, part in properties.schemata(declared).items():
        if part.immutable or part.update_allowed:
            result["fields"][key]["update"] = "immutable" if part.immutable else "in_place"
    return result


class _PropertyName(str):
    """Stands for a property's value, to show which property a translation rule has copied."""


class _EveryPropertyGiven(dict[str, str]):
    def __missing__(self, key: str) -> str:
        return _PropertyName(key)

    def get(self, key: str, default: Any = None) -> str:
        return self[key]


def translation_rules(cls: type) -> list[TranslationRule]:
    resource = object.__new__(cls)
    resource.client_plugin = mock.MagicMock()
    # RBACPolicy picks what to look up from a property's value.
    resource._get_client_res_type = mock.MagicMock()
    return resource.translation_rules(_EveryPropertyGiven()) or []


def appended(rule: TranslationRule) -> dict[str, Any]:
    (item,) = rule.value
    if isinstance(item, _PropertyName):
        return {"from": [str(item)], "append": True}
    (key,) = (key for key, value in item.items() if isinstance(value, _PropertyName))
    rest = {other: value for other, value in item.items() if other != key}
    return {"from": [str(item[key])], "append": True, "wrap": {"key": key, "with": rest}}


def add_translations(root: Schema, cls: type, overlay: Overlay) -> None:
    for rule in sorted(translation_rules(cls)):
        *outer, key = rule.translation_path
        parent = heat_overlay.descend(root, outer)
        field = parent["fields"].get(key)
        if field is None:
            continue  # A rule inherited from a class with more properties.
        if rule.rule == rule.REPLACE:
            source = rule.get_value_absolute_path()
            parent.setdefault("moves", []).append({"to": key, "from": source})
        elif rule.rule == rule.ADD:
            parent.setdefault("moves", []).append({"to": key} | appended(rule))
        elif rule.rule == rule.DELETE:
            if not any(move["from"][0] == key for move in parent.get("moves", ())):
                field["dropped"] = True
        elif kind := overlay.kind_found_by(finder_name(rule)):
            heat_overlay.set_kinds(field, [kind])


def finder_name(rule: TranslationRule) -> str:
    if isinstance(rule.entity, mock.Mock):
        return rule.entity._mock_name or ""
    return rule.entity or rule.finder


def reference_is_null_before_create(cls: type) -> bool:
    uncreated = mock.MagicMock(resource_id=None)
    uncreated.data.return_value = {}
    return cls.get_reference_id(uncreated) is None


def successor(cls: type, classes: Mapping[str, type]) -> str | None:
    """The supported type that a deprecation notice names, if it names one."""
    notice: support.SupportStatus | None = cls.support_status
    while notice is not None and notice.status != support.SUPPORTED:
        for name in _TYPE_NAME.findall(str(notice.message)):
            if name in classes and status(classes[name].support_status) is None:
                return name
        notice = notice.previous_status
    return None


def class_entry(name: str, classes: Mapping[str, type], overlay: Overlay) -> Entry:
    cls = classes[name]
    # An update to the substitute keeps the resource, so the two count as one class.
    identity = cls.support_status.substitute_class or cls
    module = identity.__module__.removeprefix("heat.engine.resources.")
    root = property_section(cls.properties_schema, overlay)
    add_translations(root, cls, overlay)
    declared = attributes.schemata(cls.attributes_schema | cls.base_attributes_schema)
    return {"name": name, "class": f"{module}.{identity.__name__}"} | present(
        bases=[other for other, base in classes.items() if base in cls.__mro__[1:]],
        status=status(cls.support_status),
        successor=successor(cls, classes),
        retired=issubclass(cls, NoneResource) and cls is not NoneResource,
        properties=root,
        update_policy=cls.update_policy_schema and section(cls.update_policy_schema, overlay),
        attributes={key: _ATTRIBUTE_TYPES[part.type] for key, part in declared.items()},
        ref="string",
        null_placeholder=reference_is_null_before_create(cls),
        snapshot=hasattr(cls, "handle_snapshot_delete"),
    )


def bundled_entries(overlay: Overlay) -> Iterator[Entry]:
    """The types that the default environment maps to templates that ship with Heat."""
    default = environment_format.parse((_ETC / "environment.d/default.yaml").read_text("utf-8"))
    for name, target in default["resource_registry"].items():
        if target.startswith("file:"):
            text = (_ETC / "templates" / Path(target).name).read_text("utf-8")
            bundled = template.Template(template_format.parse(text))
            declared = properties.Properties.schema_from_params(bundled.param_schemata())
            outputs = dict.fromkeys(bundled[bundled.OUTPUTS], "string")
            yield {
                "name": name,
                "class": f"templates.{Path(target).stem}",
                "properties": property_section(declared, overlay),
                "attributes": outputs | {"show": {"map": "any"}},
                "ref": "string",
            }


def main() -> None:
    installed = importlib.metadata.version("openstack-heat")
    if installed != HEAT_VERSION:
        sys.exit(f"this needs openstack-heat {HEAT_VERSION}, not {installed}")
    logging.disable(logging.WARNING)  # Heat logs each deprecated type as it loads.
    environment = resources.global_env()
    classes = {
        name: info.value
        for name, info in sorted(environment.registry._registry.items())
        if isinstance(getattr(info, "value", None), type)
    }
    try:
        overlay = heat_overlay.load(environment.constraints)
        entries = {name: class_entry(name, classes, overlay) for name in classes}
        entries |= {entry["name"]: entry for entry in bundled_entries(overlay)}
        heat_overlay.apply(overlay, entries)
    except heat_overlay.OverlayError as error:
        sys.exit(f"{heat_overlay.PATH.name}: {error}")
    store.write("heat", entries)
    _CONSTRAINT_KINDS.write_text(json.dumps(overlay.constraints, indent=0) + "\n", "utf-8")
    print(f"wrote {len(entries)} types")


if __name__ == "__main__":
    main()
