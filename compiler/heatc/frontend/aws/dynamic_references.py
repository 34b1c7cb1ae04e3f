"""The form and the place of dynamic references, such as `{{resolve:ssm:name}}`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, error, warning
from heatc.diagnostics.wording import did_you_mean
from heatc.frontend.aws.functions import VARIABLE
from heatc.intrinsics.text import aws_text
from heatc.source.tree import Node

# Stands for a part of the text that a function gives, which may be anything.
_COMPUTED = "\0"
_REFERENCE = re.compile(r"\{\{resolve:([^{}]*)\}\}")
_SPACED = re.compile(r"\{\{\s+resolve\s*:\s*(ssm|ssm-secure|secretsmanager)\s*:")
_SERVICES = ("ssm", "ssm-secure", "secretsmanager")
_SSM = re.compile(r"(arn:[^:]*:ssm:[^:]*:[^:]*:)?[\w./-]+(:[\w.-]*)?")
_ARN_PARTS = 7
_MOST = 60


def check_references(root: Node, found: list[Diagnostic]) -> None:
    seen: set[str] = set()
    for node, text, place, certain in _texts_in_template(root):
        if _SPACED.search(text):
            message = "with a space after `{{` this is no dynamic reference, and stays as it is"
            found.append(warning(Code.DYNAMIC_REFERENCE, node, message, "remove the spaces"))
        for reference in _REFERENCE.findall(text):
            service, _, rest = reference.partition(":")
            message, help, sure = _fault(service, rest, place)
            if message:
                report = error if sure and certain else warning
                found.append(report(Code.DYNAMIC_REFERENCE, node, message, help))
            if reference not in seen and len(seen) == _MOST:
                message = f"this is past the {_MOST} dynamic references that a template may have"
                found.append(warning(Code.CLOUD_LIMIT, node, message))
            seen.add(reference)


def _fault(service: str, rest: str, place: str) -> tuple[str, str, bool]:
    """What is wrong, if anything, the help for it, and whether the stack is sure to fail."""
    if _COMPUTED in service:
        return "", "", False
    if service not in _SERVICES:
        help = did_you_mean(service, _SERVICES, else_list=True)
        return "a dynamic reference names no such service", help, False
    if service != "ssm" and place == "custom":
        message = f"`{service}` references do not work in a custom resource"
        help = "pass the secret's name, and let the provider read it"
        return message, help, service == "ssm-secure"
    if service != "ssm" and place == "elsewhere":
        return f"`{service}` references are resolved only in a resource's properties", "", False
    if _COMPUTED in rest:
        return "", "", False
    if service != "secretsmanager":
        form = f"write `{{{{resolve:{service}:name}}}}`, with `:version` after the name if wanted"
        if (parts_of_key := _SSM.fullmatch(rest)) is None:
            return "this dynamic reference is malformed", form, True
        if (version := (parts_of_key[2] or ":")[1:]) and not version.isdigit():
            return "a dynamic reference takes a version's number, and not a label", form, False
        return "", "", False
    parts = rest.split(":")
    options = parts[_ARN_PARTS if parts[0] == "arn" else 1 :]
    if parts[0] and len(options) <= 4 and options[:1] in ([], [""], ["SecretString"]):
        return "", "", False
    form = "the form is `{{resolve:secretsmanager:id:SecretString:json-key:stage:version}}`"
    return "this dynamic reference is malformed", form, True


def _texts_in_template(root: Node) -> Iterator[tuple[Node, str, str, bool]]:
    """Each text that may hold a reference, the kind of place, and whether it is surely used."""
    for section in ("Resources", "Outputs"):
        for _, _, entry in root.members[section].entries() if section in root.keys else ():
            type_name = str(entry.data.get("Type")) if entry.keys else ""
            custom = type_name.startswith(("Custom::", "AWS::CloudFormation::CustomResource"))
            for name, _, part in entry.entries():
                if name in ("Properties", "Metadata", "Value"):
                    place = "elsewhere" if name != "Properties" else "custom" if custom else ""
                    for node, text, certain in _texts(part, "Condition" not in entry.data):
                        yield node, text, place, certain


def _texts(node: Node, certain: bool) -> Iterator[tuple[Node, str, bool]]:
    text = _as_text(node)
    if "resolve" in text:
        yield node, text, certain
    elif node.keys is not None:
        for name, _, member in node.entries():
            yield from _texts(member, certain and name not in ("Fn::If", "Fn::Select"))
    else:
        for item in node.items():
            yield from _texts(item, certain)


def _as_text(node: Node) -> str:
    """The text that a string, a `Fn::Sub` or a `Fn::Join` gives, as far as it is written out."""
    if node.members is None:
        return str(aws_text(node.data))
    if (arg := node.get("Fn::Sub")) is not None:
        text = (arg.items() or [arg])[0].data
        if isinstance(text, str):
            return VARIABLE.sub(lambda found: "${" if found[1] else _COMPUTED, text)
    if (arg := node.get("Fn::Join")) is not None:
        match arg.items():
            case [delimiter, items] if isinstance(delimiter.data, str) and items.items():
                return delimiter.data.join(map(_as_text, items.items()))
    return _COMPUTED
