"""`AWS::Serverless-2016-10-31`: SAM's resources, expanded by AWS's own translator."""

from __future__ import annotations

import functools
import logging
import re
from collections.abc import Iterator, Mapping
from types import SimpleNamespace
from typing import Any

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import error
from heatc.frontend.aws.macros import holds_macro, maps_in, not_checked
from heatc.frontend.aws.sam_places import with_origins
from heatc.ir.nodes import Parameter, Template
from heatc.ir.values import MISSING, Data
from heatc.source.tree import Node, map_node

_SERVERLESS = "AWS::Serverless::"
# `sam package` uploads what these name. The translator takes only what is in S3 already.
_PACKAGED = {
    "Function": "CodeUri",
    "LayerVersion": "ContentUri",
    "Api": "DefinitionUri",
    "HttpApi": "DefinitionUri",
    "StateMachine": "DefinitionUri",
}
# Stand-ins that go through the translator, and are taken out of what it gives.
_LOCAL_BUCKET = "heatc-not-packaged-yet"
_PUBLISHED_APPLICATION = "https://heatc.invalid/serverless-application-repository"
# Of the region, the translator needs only the partition.
_DEFAULT_REGION = "us-east-1"

# With no handler at all, Python would print the translator's notes on its own metrics.
logging.getLogger("samtranslator").addHandler(logging.NullHandler())


class _AnyRegion(str):
    """Stands in for the region: as a variable inside a `Fn::Sub`, and by its class elsewhere."""


class _Dotted(list[str]):
    """The argument of a `Fn::GetAtt` that was written as one text.

    The translator follows `Function.Version` only in a list, which is how SAM's client hands it on.
    """


class _Refused(Exception):
    """The translator's complaints: each message, with the resource that it is about."""

    def __init__(self, complaints: dict[str, str]) -> None:
        super().__init__()
        self.complaints = complaints


def expand_sam(
    root: Node, template: Template, values: Mapping[str, Data], named_at: Node, *, extended: bool
) -> Node:
    """The tree in plain CloudFormation. What cannot be expanded is reported and left out."""
    resources = root.get("Resources")
    serverless = {
        name: node
        for name, _, node in (resources.entries() if resources else ())
        if node.get("Connectors") or str(_as_map(node.data).get("Type")).startswith(_SERVERLESS)
    }
    if resources is None or not serverless:
        return root
    if any(not node.keys or "Type" not in node.keys for node in resources.members.values()):
        # The translator stops at a loop or a macro among the resources, or at a faulty one.
        message = "SAM's resources cannot be expanded without the others, so they are not checked"
        not_checked(template, named_at, message)
        return _without(root, serverless)
    try:
        return with_origins(_translate(root.data, values), root, serverless)
    except ImportError:
        message = "SAM's translator is not installed, so the serverless resources are not checked"
        not_checked(
            template, named_at, message, "`pip install aws-sam-translator`, heatc's extra `sam`"
        )
    except _Refused as refusal:
        # Another transform runs first, and may put right what the translator refuses here.
        rewritten = extended or holds_macro(root)
        sure = {} if rewritten else _whatever_the_values(root, template, values)
        for message, name in refusal.complaints.items():
            place = _place_of(message, name, root) or named_at
            if name and (sure is None or message in sure):
                template.diagnostics.append(error(Code.TRANSFORM, place, f"SAM says: {message}"))
            else:
                said = f"SAM cannot expand this yet, so its resources are not checked: {message}"
                not_checked(template, place, said, "give the parameters that it reads a value")
        template.open_ended = True
    return _without(root, serverless)


def _without(root: Node, serverless: Mapping[str, Node]) -> Node:
    resources = root.members["Resources"]
    kept = [(key, node) for name, key, node in resources.entries() if name not in serverless]
    rest = map_node(resources, kept)
    return map_node(root, [(k, rest if v is resources else v) for _, k, v in root.entries()])


def _whatever_the_values(
    root: Node, template: Template, values: Mapping[str, Data]
) -> dict[str, str] | None:
    """The complaints that remain with stand-ins for missing values; None if none is missing."""
    lacking = [one for name, one in template.parameters.items() if values[name] is MISSING]
    if not lacking:
        return None
    try:
        _translate(root.data, {**values, **{one.name: _stand_in(one) for one in lacking}})
    except _Refused as refusal:
        # A complaint about something that reads such a parameter may be the stand-in's fault.
        names = {one.name for one in lacking}
        return {
            message: name
            for message, name in refusal.complaints.items()
            if not _reads(_value_at(message, name, root), names)
        }
    return {}


def _stand_in(parameter: Parameter) -> Data:
    schema = parameter.schema or {"type": "string"}
    for constraint in schema.get("constraints", ()):
        if "allowed" in constraint:
            return constraint["allowed"][0]
    return ["a1"] if schema.get("type") == "list" else "a1"


def _reads(node: Node | None, names: set[str]) -> bool:
    return node is not None and any(str(one.data.get("Ref")) in names for one in maps_in(node))


def _translate(data: Data, values: Mapping[str, Data]) -> Data:
    """Raises ImportError without the translator."""
    from samtranslator.model.exceptions import InvalidDocumentException
    from samtranslator.parser.parser import Parser
    from samtranslator.plugins import BasePlugin
    from samtranslator.plugins.application.serverless_app_plugin import ServerlessAppPlugin
    from samtranslator.translator.translator import Translator

    _build_policy_templates_once()

    # This plugin is the only part that calls AWS. One with no hooks takes its place.
    offline = ServerlessAppPlugin()
    for hook in dir(BasePlugin):
        if hook.startswith("on_"):
            setattr(offline, hook, lambda *_: None)
    known = {name: value for name, value in values.items() if value is not MISSING}
    # Given a session, the translator reads its region, and never AWS's own configuration.
    session: Any = SimpleNamespace(region_name=known.get("AWS::Region", _DEFAULT_REGION))
    known.setdefault("AWS::Region", _AnyRegion("${AWS::Region}"))
    translator = Translator({}, Parser(), [offline], session)
    try:
        return _unpackaged(translator.translate(_packaged(data), known))
    except InvalidDocumentException as problem:
        raise _Refused({_said(cause): _about(cause) for cause in problem.causes}) from None
    except Exception as problem:
        # The translator fails in many ways on a malformed template, and none proves a fault.
        raise _Refused({f"its translator failed with a {type(problem).__name__}": ""}) from None


@functools.cache
def _build_policy_templates_once() -> None:
    """The translator would validate them anew for each template, which is most of its time."""
    from samtranslator.translator import translator

    name = "make_policy_template_for_function_plugin"
    setattr(translator, name, functools.cache(getattr(translator, name)))


def _said(cause: Any) -> str:
    return " ".join(str(cause.message).split())


def _about(cause: Any) -> str:
    name = getattr(cause, "_logical_id", None)
    return str(name[0] if isinstance(name, list) and name else name or "Globals")


def _packaged(original: Data) -> Data:
    """A copy of the template, as `sam package` would hand it on."""
    data = _unshared(original)
    for parameter in _maps(data.get("Parameters")):
        # A default must not stand in for a value that is secret, or that comes later.
        parameter.pop("Default", None)
    shared = _as_map(data.get("Globals"))
    for kind, properties in shared.items():
        if isinstance(properties, dict):
            _package(kind, properties)
    for resource in _maps(data["Resources"]):
        kind = str(resource.get("Type")).removeprefix(_SERVERLESS)
        if kind == "Function":
            resource.setdefault("Properties", {})
        if not isinstance(properties := resource.get("Properties"), dict):
            continue
        if kind == "Function":
            _add_default_code(properties, _as_map(shared.get(kind)) | properties)
        elif kind == "Application" and "Location" in properties:
            # The plugin that is switched off would have set this.
            published = "ApplicationId" in _as_map(location := properties["Location"])
            properties["TemplateUrl"] = _PUBLISHED_APPLICATION if published else location
        _package(kind, properties)
    return data


def _unshared(data: Data) -> Data:
    """A deep copy in which what YAML's aliases shared is apart: the translator edits in place."""
    if isinstance(data, dict):
        if isinstance(text := data.get("Fn::GetAtt"), str) and "." in text and len(data) == 1:
            return {"Fn::GetAtt": _Dotted(text.split(".", 1))}
        return {key: _unshared(value) for key, value in data.items()}
    return [_unshared(item) for item in data] if isinstance(data, list) else data


def _as_map(data: Data) -> dict[str, Data]:
    return data if isinstance(data, dict) else {}


def _maps(section: Data) -> Iterator[dict[str, Data]]:
    return (entry for entry in _as_map(section).values() if isinstance(entry, dict))


def _add_default_code(properties: dict[str, Data], effective: Mapping[str, Data]) -> None:
    """A function that names no code is built from the template's folder."""
    if effective.get("PackageType") == "Image":
        properties["ImageUri"] = effective.get("ImageUri") or "."
    elif all(effective.get(name) is None for name in ("CodeUri", "InlineCode", "ImageUri")):
        properties["CodeUri"] = "."


def _package(kind: str, properties: dict[str, Data]) -> None:
    name = _PACKAGED.get(kind, "")
    path = properties.get(name)
    if isinstance(path, str) and not path.startswith("s3://"):
        properties[name] = {"Bucket": _LOCAL_BUCKET, "Key": path}


def _unpackaged(data: Data) -> Data:
    """Local paths are put back, as `aws cloudformation package` would take them."""
    if isinstance(data, _Dotted):
        return ".".join(data)
    if isinstance(data, list):
        return [_unpackaged(item) for item in data]
    if not isinstance(data, dict):
        return {"Ref": "AWS::Region"} if isinstance(data, _AnyRegion) else data
    if _LOCAL_BUCKET in (data.get("Bucket"), data.get("S3Bucket")):
        return data.get("Key", data.get("S3Key"))
    if isinstance(data.get("Fn::Sub"), str):
        return data
    return {key: _unpackaged(value) for key, value in data.items()}


def _mentioned(message: str, name: str, root: Node) -> tuple[Node, Node] | None:
    """The key in a resource that a complaint most likely means, and its value."""
    resources = root.members["Resources"]
    holder = resources if name in resources.keys else root
    if name not in holder.keys:
        return None
    words = set(re.findall(r"\w+", message.partition(" is invalid.")[2] or message))
    found = [
        (key, value)
        for one in maps_in(holder.members[name].get("Properties") or holder.members[name])
        for word, key, value in one.entries()
        if word in words and word not in ("Type", "Properties", "Ref")
    ]
    whole = (holder.keys[name], holder.members[name])
    return min(found, key=lambda pair: message.find(pair[0].data), default=whole)


def _place_of(message: str, name: str, root: Node) -> Node | None:
    found = _mentioned(message, name, root)
    return found and found[0]


def _value_at(message: str, name: str, root: Node) -> Node | None:
    found = _mentioned(message, name, root)
    return found and found[1]
