"""A state machine's definition, as a map or as JSON text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from heatc.diagnostics.span import Span
from heatc.ir.values import Path
from heatc.model.outlines import ANY, has_gap
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.aws.states_language import UNKNOWN, faults_in
from heatc.rules.rule import At, Finding, resource_rule

_MACHINE = "AWS::StepFunctions::StateMachine"
_SUBSTITUTION = re.compile(r"\$\{[^{}]*\}")
# Step Functions allows about as many, and Python's stack many more.
_DEEPEST = 100


@resource_rule("bad-state", _MACHINE, severity="error")
def bad_state(machine: ResourceView) -> Iterator[Finding]:
    """A state machine's definition does not follow the States Language."""
    return _findings(machine, of_flow=False)


@resource_rule("bad-transition", _MACHINE, severity="error")
def bad_transition(machine: ResourceView) -> Iterator[Finding]:
    """A state leads to one that is not there, or is never reached, or nothing ends the machine."""
    return _findings(machine, of_flow=True)


def _findings(machine: ResourceView, *, of_flow: bool) -> Iterator[Finding]:
    is_text = machine["Definition"].is_unset
    written = machine["DefinitionString" if is_text else "Definition"]
    if written.is_unset:
        return
    substitutes = not machine["DefinitionSubstitutions"].is_unset
    if not is_text:
        definition = _plain(written, substitutes)
    else:
        text = _SUBSTITUTION.sub(ANY, written.outline) if substitutes else written.outline
        try:
            # Only the first value is read, as the service may pass over what follows it.
            definition = _without_gaps(json.JSONDecoder(strict=False).raw_decode(text.strip())[0])
        except (ValueError, RecursionError) as problem:
            if not of_flow and not has_gap(text):
                message = f"this is not JSON: {getattr(problem, 'msg', 'it is too large').lower()}"
                yield Finding(written, message, certain=text.lstrip().startswith("{"))
            return
    for fault in faults_in(definition, is_express=machine["StateMachineType"].literal == "EXPRESS"):
        if fault.is_of_flow == of_flow:
            place = _in_text(written, fault.path) if is_text else _in_map(written, fault.path)
            yield Finding(place, fault.message, fault.help)


def _plain(value: ValueView, substitutes: bool, depth: int = _DEEPEST) -> Any:
    shape = value.shape if depth else None
    if shape in ("map", "list"):
        members = dict(value.entries() if shape == "map" else enumerate(value))
        is_named = not substitutes or not any("${" in str(name) for name in members)
        if len(members) != value.length or not is_named:
            return UNKNOWN
        plain = {name: _plain(one, substitutes, depth - 1) for name, one in members.items()}
        return plain if shape == "map" else list(plain.values())
    if shape == "text":
        text = value.literal
        return UNKNOWN if text is None or (substitutes and "${" in text) else text
    return UNKNOWN if shape in (None, "absent") else value.data


def _without_gaps(data: Any, depth: int = _DEEPEST) -> Any:
    if not depth or data is None or (isinstance(data, (str, dict)) and has_gap("".join(data))):
        return UNKNOWN
    if isinstance(data, dict):
        return {name: _without_gaps(one, depth - 1) for name, one in data.items()}
    return [_without_gaps(one, depth - 1) for one in data] if isinstance(data, list) else data


def _in_map(definition: ValueView, path: Path) -> At:
    for step in path:
        definition = definition[step]
    return definition.key


def _in_text(definition: ValueView, path: Path) -> At:
    """The key at a path, found by looking for each step in turn where the text is written."""
    whole = definition.span
    text = "\n".join(whole.file.lines[whole.line - 1 : whole.end_line])
    start, end = 0, whole.column - 1
    for position, step in enumerate(path):
        # An item of a list has no key, so the same key in the items before it is passed over.
        before = path[position - 1] if position else ""
        for _ in range(1 + (before if isinstance(before, int) else 0)):
            key = re.compile(rf'(?<="){re.escape(str(step))}(?=\\?"\s*:)')
            if isinstance(step, str) and (found := key.search(text, end)):
                start, end = found.span()
    if not start:
        return definition
    line, column = whole.line + text.count("\n", 0, start), start - text.rfind("\n", 0, start)
    return Span(whole.file, line, column, line, column + end - start)
