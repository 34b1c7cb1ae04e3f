"""JSON to a located tree. `json.loads` gives the verdict and the values; a scan adds places."""

from __future__ import annotations

import json
import re
from typing import Any

from heatc.diagnostics.codes import Code
from heatc.diagnostics.span import Span
from heatc.limits import Limits
from heatc.source.tree import Document, Node, SourceError, past_limit

_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[{}\[\]]|\r\n?|\n|[^\s,:{}\[\]"]+', re.DOTALL)
_LAST_COMMA = "nothing follows this comma"


def read_json(document: Document, text: str, limits: Limits) -> Node:
    try:
        # The scan goes first: it enforces the limits, which `json.loads` does not know.
        root = _scan(document, text, limits)
    except (ValueError, LookupError, TypeError):
        root = None
    try:
        json.loads(text)
    except (ValueError, RecursionError) as problem:
        offset, cause = _place_and_cause(problem, text)
        span = document.file.span_at(offset)
        help = "a file that starts with `{` is read as JSON: no comments, bare words or last commas"
        raise SourceError(Code.SYNTAX, span, f"this is not JSON: {cause}", help) from None
    assert root is not None, "the scan takes all that json.loads takes"
    return root


def _place_and_cause(problem: Exception, text: str) -> tuple[int, str]:
    """The same on every Python. Only from 3.13 does `json` point at a last comma, and name it."""
    if not isinstance(problem, json.JSONDecodeError):
        return 0, str(problem)
    before = text[: problem.pos].rstrip(" \t\r\n")
    if problem.msg.startswith("Illegal trailing comma"):
        return problem.pos, _LAST_COMMA
    closer = "]" if problem.msg == "Expecting value" else "}"
    if problem.msg.startswith("Expecting") and text.startswith(closer, problem.pos):
        if before.endswith(","):
            return len(before) - 1, _LAST_COMMA
    return problem.pos, problem.msg.removesuffix(" at")


def _scan(document: Document, text: str, limits: Limits) -> Node:
    file = document.file
    around: list[tuple[Node, list[Node]]] = []
    nodes: list[Node] = []
    line, line_start, count = 1, -1, 0
    for found in _TOKEN.finditer(text):
        token = found[0]
        first = token[0]
        if first in "\r\n":
            line, line_start = line + 1, found.end() - 1
            continue
        column = found.start() - line_start
        if first in "}]":
            members = nodes
            node, nodes = around.pop()
            node.end_line, node.end_column = line, column + 1
            if first == "}":
                _fill_map(document, node, members)
            else:
                node.members, node.data = members, [member.data for member in members]
        elif first in "{[":
            around.append((Node(file, line, column, line, column + 1, None), nodes))
            nodes = []
            if len(around) > limits.data_depth:
                raise past_limit(limits, "data_depth", around[-1][0], "the nesting")
            continue
        else:
            data = token[1:-1] if first == '"' and "\\" not in token else json.loads(token)
            node = Node(file, line, column, line, column + len(token), data)
        nodes.append(node)
        count += 1
        if count > limits.file_nodes:
            place = Span(file, line, column, line, column + 1)
            raise past_limit(limits, "file_nodes", place, "the number of keys and values")
    return nodes[0]


def _fill_map(document: Document, node: Node, parts: list[Node]) -> None:
    members: dict[str, Node] = {}
    keys: dict[str, Node] = {}
    data: dict[str, Any] = {}
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        name = key.data
        if name in keys:
            document.note_duplicate(name, keys[name], key, members[name], value)
        members[name], keys[name], data[name] = value, key, value.data
    node.members, node.keys, node.data = members, keys, data
    if "type" in data or "get_file" in data:
        document.namers.append(node)
