"""Files of parameter values, in the JSON forms that the AWS CLI reads, or Git sync's YAML."""

from __future__ import annotations

import json
import os

from heatc.diagnostics.codes import Code
from heatc.diagnostics.span import SourceFile, Span
from heatc.intrinsics.text import aws_text
from heatc.ir.values import Data
from heatc.limits import Limits
from heatc.source.json_reader import read_json
from heatc.source.tree import Document, Node, SourceError
from heatc.source.workspace import Workspace, local_path
from heatc.source.yaml_reader import read_yaml

_FORMS = (
    'the forms are `[{"ParameterKey": ..., "ParameterValue": ...}]`, `["Name=value"]` '
    'and `{"Parameters": {"Name": ...}}`, or Git sync\'s `parameters:`'
)
_ENTRY_KEYS = ("ParameterKey", "ParameterValue", "UsePreviousValue", "ResolvedValue")


def read_parameter_file(path: str) -> dict[str, Data]:
    """Raises SourceError, which never quotes a value, or OSError."""
    root = _read(os.path.abspath(local_path(path)))
    # `--cli-input-json` and CodePipeline hold the values beside other settings.
    inner = root.get("Parameters") or root.get("ParameterOverrides")
    if _is_for_git_sync(root):
        inner = root.get("parameters")
        if inner is None or inner.data is None:
            return {}
        if inner.keys is None:
            raise _fault(inner, "`parameters` must be a map of names to values")
    node = inner if inner is not None and inner.members is not None else root
    if node.keys is not None:
        return {name: _text(value) for name, _, value in node.entries()}
    if not isinstance(node.data, list):
        raise _fault(node, f"this is no file of parameters: {_FORMS}")
    pairs = map(_entry, node.items())
    return {name: value for name, value in pairs if value is not None}


def _is_for_git_sync(root: Node) -> bool:
    """A parameter's name has no hyphen, and its value is no map."""
    sections = (root.get("parameters"), root.get("tags"))
    if root.get("template-file-path") is not None:
        return True
    return any(one and (one.keys is not None or one.data is None) for one in sections)


def _read(path: str) -> Node:
    limits = Limits()
    content = Workspace(os.path.dirname(path), limits).read(path)
    try:
        # PowerShell writes UTF-16.
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise SourceError(Code.SYNTAX, Span(SourceFile(path)), "this is not UTF-8 text") from None
    file = SourceFile(path, text)
    # The file does not say which of its values are secrets.
    file.masked.append(Span(file, 1, 1, len(file.lines) + 1, 1))
    is_json = text.lstrip()[:1] in ("", "[", "{") and not path.endswith((".yaml", ".yml"))
    try:
        return (read_json if is_json else read_yaml)(Document(file), text, limits)
    except SourceError as problem:
        if is_json or problem.diagnostic.code != Code.SYNTAX:
            raise
        # YAML's own words may quote a value.
        raise SourceError(Code.SYNTAX, problem.diagnostic.span, "this is not valid YAML") from None


def _entry(node: Node) -> tuple[str, str | None]:
    """A name and its value, which is None where the stack's previous one is to be kept."""
    if isinstance(node.data, str):
        name, equals, text = node.data.partition("=")
        if not (name and equals):
            raise _fault(node, "each text in the list must have the form `Name=value`")
        return name, text
    key, value = node.get("ParameterKey"), node.get("ParameterValue")
    if key is None or not isinstance(key.data, str):
        raise _fault(node, f"this entry has no `ParameterKey`: {_FORMS}")
    for name, place, _ in node.entries():
        if name not in _ENTRY_KEYS:
            raise _fault(place, f"an entry's keys must be among {', '.join(_ENTRY_KEYS)}")
    if aws_text(node.data.get("UsePreviousValue")) == "true":
        if value is not None and value.data:
            raise _fault(node, f"`{key.data}` has both a value and `UsePreviousValue`")
        return key.data, None
    if value is None:
        raise _fault(node, f"`{key.data}` has no `ParameterValue`")
    return key.data, _text(value)


def _text(node: Node) -> str:
    if not isinstance(text := aws_text(node.data), str):
        raise _fault(node, 'a parameter\'s value must be a string; write a list as "a,b,c"')
    # YAML would read `010` as 8 and `no` as false.
    return text if node.written is None else node.written


def _fault(node: Node, message: str) -> SourceError:
    return SourceError(Code.BAD_PARAMETER, node, message)
