"""YAML to a located tree, as Heat's client reads it and then sends it as JSON.

The tree is built from parser events, with no recursion: libyaml's composer overflows the C stack
on deeply nested text.
"""

from __future__ import annotations

import functools
import json
from typing import Any

import yaml

from heatc.diagnostics.codes import Code
from heatc.diagnostics.span import Span
from heatc.limits import Limits
from heatc.source.pasted_text import cause_of_syntax_error
from heatc.source.tree import Document, Node, SourceError, past_limit

_STANDARD = "tag:yaml.org,2002:"
_RESOLVER = yaml.resolver.Resolver()
_CONSTRUCTOR = yaml.constructor.SafeConstructor()
# Only a bare scalar that starts with one of these can be anything but text.
_TYPED_STARTS = frozenset(_RESOLVER.yaml_implicit_resolvers)
_IF_TEXT = "if this is meant as text, put it in quotes"
_LONGEST_NUMBER = 1000
_MERGE = object()


def read_yaml(document: Document, text: str, limits: Limits) -> Node:
    file = document.file
    try:
        return _build(document, yaml.CSafeLoader(text).get_event, limits)
    except yaml.MarkedYAMLError as problem:
        mark = problem.problem_mark or problem.context_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        span = Span(file, line, column, line, column + 1)
        # libyaml looks ahead, and may meet its own, larger limit before we meet ours.
        if "nesting depth" in (problem.problem or ""):
            raise past_limit(limits, "data_depth", span, "the nesting") from None
        cause = " ".join(filter(None, (problem.problem, problem.context)))
        raise SourceError(Code.SYNTAX, span, f"this is not YAML: {cause}", _hint(span)) from None
    except yaml.reader.ReaderError as problem:
        offset = len(text.encode()[: problem.position].decode(errors="ignore"))
        message = f"this is not YAML: {problem.reason}"
        raise SourceError(Code.SYNTAX, file.span_at(offset), message) from None
    except UnicodeError:
        raise SourceError(Code.SYNTAX, Span(file), "this is not valid Unicode text") from None


def _hint(span: Span) -> str:
    line = span.file.lines[span.line - 1] if span.line <= len(span.file.lines) else ""
    if "\t" in line[: span.column]:
        return "indent with spaces: YAML does not allow tabs there"
    if line.lstrip().startswith(("{%", "{#")):
        return "this looks like Jinja; render it first"
    if line[span.column - 1 :].startswith("!"):
        return "a value cannot have two tags; write the outer function in its long form"
    return cause_of_syntax_error(span)


@functools.lru_cache(maxsize=4096)
def _scalar(text: str, tag: str | None) -> Any:
    """The value of a bare or tagged scalar under YAML 1.1, except that dates stay text."""
    tag = tag or _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    kind = tag.removeprefix(_STANDARD)
    if kind in ("str", "timestamp"):
        return text
    if kind == "merge":
        return _MERGE
    if kind not in ("null", "bool", "int", "float") or len(text) > _LONGEST_NUMBER:
        raise ValueError(kind)
    return _CONSTRUCTOR.yaml_constructors[tag](_CONSTRUCTOR, yaml.ScalarNode(tag, text))


def _build(document: Document, next_event: Any, limits: Limits) -> Node:
    file = document.file
    scalar_event, alias_event = yaml.ScalarEvent, yaml.AliasEvent
    map_start, list_start = yaml.MappingStartEvent, yaml.SequenceStartEvent
    map_end, list_end = yaml.MappingEndEvent, yaml.SequenceEndEvent
    # An anchor's node, with the number of nodes and of levels that each use of it adds.
    anchors: dict[str, tuple[Node, int, int]] = {}
    around: list[tuple[Any, list[Node], int, int]] = []
    nodes: list[Node] = []
    count = deepest = 0
    while True:
        event = next_event()
        kind = type(event)
        if kind is scalar_event:
            start, end, text = event.start_mark, event.end_mark, event.value
            node = Node(file, start.line + 1, start.column + 1, end.line + 1, end.column + 1, text)
            if event.tag is not None:
                node = _tagged(document, node, event.tag)
            elif not event.style and text[:1] in _TYPED_STARTS:
                _retype(node, None)
            if event.anchor is not None:
                anchors[event.anchor] = (node, 1, 0)
        elif kind is map_start or kind is list_start:
            around.append((event, nodes, count, deepest))
            nodes, deepest = [], len(around)
            if deepest > limits.data_depth:
                raise past_limit(limits, "data_depth", _place(document, event), "the nesting")
            continue
        elif kind is map_end or kind is list_end:
            members = nodes
            opening, nodes, count_before, deepest_before = around.pop()
            start, end = opening.start_mark, event.end_mark
            node = Node(file, start.line + 1, start.column + 1, end.line + 1, end.column + 1, None)
            if members and not opening.flow_style and members[-1].end_line >= node.line:
                node.end_line, node.end_column = members[-1].end_line, members[-1].end_column
            if kind is map_end:
                _fill_map(document, node, members)
            else:
                node.members, node.data = members, [_value(member) for member in members]
            if opening.tag is not None:
                node = _tagged(document, node, opening.tag)
            if opening.anchor is not None:
                anchors[opening.anchor] = (node, count - count_before + 1, deepest - len(around))
            deepest = max(deepest, deepest_before)
        elif kind is alias_event:
            if event.anchor not in anchors:
                # The name is not quoted: it is most often a password that starts with `*`.
                message, help = "no finished value has this alias's anchor", _IF_TEXT
                raise SourceError(Code.SYNTAX, _place(document, event), message, help)
            node, size, levels = anchors[event.anchor]
            document.alias = document.alias or _place(document, event)
            count += size - 1
            deepest = max(deepest, len(around) + levels)
            if deepest > limits.data_depth:
                raise past_limit(limits, "data_depth", _place(document, event), "the nesting")
        elif kind is yaml.StreamEndEvent:
            root = nodes[0] if nodes else Node(file, 1, 1, 1, 1, None)
            _value(root)
            return root
        elif kind is yaml.DocumentStartEvent and nodes:
            message = "a second YAML document starts here, and a file may hold only one"
            raise SourceError(Code.SYNTAX, _place(document, event), message)
        else:
            continue
        count += 1
        if count > limits.file_nodes:
            subject = "the number of keys and values, with aliases expanded,"
            raise past_limit(limits, "file_nodes", _place(document, event), subject)
        nodes.append(node)


def _place(document: Document, event: Any) -> Span:
    start, end = event.start_mark, event.end_mark
    return Span(document.file, start.line + 1, start.column + 1, end.line + 1, end.column + 1)


def _retype(node: Node, tag: str | None) -> None:
    text = node.data
    try:
        value = _scalar(text, tag)
    except (ValueError, LookupError, OverflowError):
        message = "YAML takes this for a value of a type that it then cannot read"
        raise SourceError(Code.SYNTAX, node, message, "put it in quotes") from None
    if type(value) is not str:
        node.data, node.written = value, text


def _value(node: Node) -> Any:
    if node.data is _MERGE:
        raise SourceError(Code.SYNTAX, node, "`<<` can only be a key", "put it in quotes")
    return node.data


def _tagged(document: Document, node: Node, tag: str) -> Node:
    """Apply a standard tag, or write one of CloudFormation's short tags in its long form."""
    if tag == "!":
        return node
    if tag.startswith("!"):
        document.short_tag = document.short_tag or node
        name = tag[1:] if tag in ("!Ref", "!Condition") or "::" in tag else f"Fn::{tag[1:]}"
        place = (node.file, node.line, node.column, node.end_line, node.end_column)
        key = Node(node.file, node.line, node.column, node.line, node.column + len(tag), name)
        return Node(*place, {name: node.data}, {name: node}, {name: key}, tag)
    if node.members is None:
        _retype(node, tag)
    elif tag != _STANDARD + ("seq" if node.keys is None else "map"):
        raise SourceError(Code.SYNTAX, node, "this tag is not supported here", _IF_TEXT)
    return node


def _fill_map(document: Document, node: Node, parts: list[Node]) -> None:
    members: dict[str, Node] = {}
    keys: dict[str, Node] = {}
    data: dict[str, Any] = {}
    merged: list[Node] = []
    pairs = iter(parts)
    for key in pairs:
        value = next(pairs)
        name = key.data
        if type(name) is not str:
            if name is _MERGE:
                document.alias = document.alias or key
                merged += [value] if value.keys is not None else value.items()[::-1] or [value]
                continue
            name = _key_text(key)
        if name in keys:
            document.note_duplicate(name, keys[name], key, members[name], value)
        members[name], keys[name], data[name] = value, key, _value(value)
    if merged:
        node.members, node.keys = members, keys
        members, keys = {}, {}
        for source in (*merged, node):
            if source.keys is None and source.data != []:
                raise SourceError(Code.SYNTAX, source, "`<<` merges only maps")
            for name, key, value in source.entries():
                members[name], keys[name] = value, key
        data = {name: value.data for name, value in members.items()}
    node.members, node.keys, node.data = members, keys, data
    if "type" in data or "get_file" in data:
        document.namers.append(node)


def _key_text(key: Node) -> str:
    if key.members is not None:
        help = "if this is `{{ ... }}` meant as text, put it in quotes"
        raise SourceError(Code.SYNTAX, key, "a list or a map cannot be a key", help)
    # The client sends JSON, where every key is text.
    return json.dumps(key.data)
