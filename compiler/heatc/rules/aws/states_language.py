"""The Amazon States Language: which fields a state has, and how states lead to each other.

A definition is plain data here, with `UNKNOWN` for each part that is not known yet, and for null.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from heatc.diagnostics.wording import did_you_mean, listing
from heatc.ir.values import Path

UNKNOWN: Any = object()

_FLOW = "Next End Assign"
_ERRORS = "Retry Catch"
_RESULT = "Parameters ResultSelector ResultPath Arguments"
_FIELDS = {
    name: frozenset(f"Type Comment QueryLanguage InputPath OutputPath Output {fields}".split())
    for name, fields in {
        "Choice": "Choices Default Assign",
        "Fail": "Cause CausePath Error ErrorPath",
        "Map": f"{_FLOW} {_ERRORS} {_RESULT} ItemProcessor Iterator Items ItemsPath ItemSelector "
        "ItemReader ItemBatcher ResultWriter Label MaxConcurrency MaxConcurrencyPath "
        "ToleratedFailureCount ToleratedFailureCountPath "
        "ToleratedFailurePercentage ToleratedFailurePercentagePath",
        "Parallel": f"{_FLOW} {_ERRORS} {_RESULT} Branches",
        "Pass": f"{_FLOW} Result ResultPath Parameters",
        "Succeed": "",
        "Task": f"{_FLOW} {_ERRORS} {_RESULT} Resource Credentials "
        "TimeoutSeconds TimeoutSecondsPath HeartbeatSeconds HeartbeatSecondsPath",
        "Wait": f"{_FLOW} Seconds SecondsPath Timestamp TimestampPath",
    }.items()
}
# Of each group, a state has exactly one.
_NEEDED = {
    "Choice": ("Choices",),
    "Map": ("ItemProcessor", "Iterator"),
    "Parallel": ("Branches",),
    "Task": ("Resource",),
    "Wait": ("Seconds", "SecondsPath", "Timestamp", "TimestampPath"),
}
_OF_A_MACHINE = ("StartAt", "States", "Comment", "Version", "TimeoutSeconds", "QueryLanguage")
_OF_A_RETRIER = (
    *("ErrorEquals", "Comment", "IntervalSeconds", "MaxAttempts", "BackoffRate"),
    *("MaxDelaySeconds", "JitterStrategy"),
)
_OF_A_CATCHER = ("ErrorEquals", "Comment", "Next", "ResultPath", "Assign", "Output")
_COMPARISONS = (
    *(
        f"{kind}{relation}{path}"
        for kind in ("String", "Numeric", "Timestamp")
        for relation in ("Equals", "LessThan", "GreaterThan", "LessThanEquals", "GreaterThanEquals")
        for path in ("", "Path")
    ),
    *("BooleanEquals", "BooleanEqualsPath", "StringMatches"),
    *(f"Is{what}" for what in ("Null", "Present", "Numeric", "String", "Boolean", "Timestamp")),
)
_TESTS = ("And", "Or", "Not", *_COMPARISONS)
_OF_A_CHOICE = ("Next", "Comment", "Assign", "Output")
_LANGUAGES = ("JSONPath", "JSONata")
_ONLY_JSONATA = ("Arguments", "Output", "Items")
_PAYLOADS = ("Parameters", "ResultSelector", "ItemSelector")
_PATHS = ("InputPath", "OutputPath", "ResultPath", "ItemsPath", "SecondsPath", "TimestampPath")
_LEAST = {
    **dict.fromkeys(("Seconds", "MaxConcurrency", "MaxAttempts", "IntervalSeconds"), 0),
    **dict.fromkeys(("BackoffRate", "ToleratedFailureCount", "ToleratedFailurePercentage"), 0),
    **dict.fromkeys(("TimeoutSeconds", "HeartbeatSeconds"), 1),
}
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_WAITS_FOR_A_JOB = re.compile(r"\.(sync(:2)?|waitForTaskToken)$")
_LONGEST_NAME = 80
_SHAPES: Mapping[type, str] = {dict: "a map", list: "a list"}


class Fault(NamedTuple):
    path: Path
    message: str
    help: str = ""
    # Set for a fault in how the states lead to each other, and not in one state's own form.
    is_of_flow: bool = False


def faults_in(definition: Any, *, is_express: bool) -> Iterator[Fault]:
    language = definition.get("QueryLanguage", "JSONPath") if isinstance(definition, dict) else None
    return _Machine(language, is_express).check(definition, ())


def _wrong_shape(value: Any, shape: type, path: Path) -> Iterator[Fault]:
    if value is not UNKNOWN and not isinstance(value, shape):
        name = f"`{path[-1]}`" if path and isinstance(path[-1], str) else "this"
        yield Fault(path, f"{name} must be {_SHAPES[shape]}")


def _fields(
    holder: Mapping[str, Any], path: Path, what: str, known: Collection[str], *needed: str
) -> Iterator[Fault]:
    """Fields that it cannot have, and those that it lacks, unless one of the former may be it."""
    others = [name for name in holder if name not in known]
    for name in others:
        help = did_you_mean(name, sorted(set(known) - holder.keys()))
        yield Fault((*path, name), f"{what} cannot have the field `{name}`", help)
    if not others and (lacking := [name for name in needed if name not in holder]):
        yield Fault(path, f"{what} needs {listing(lacking)}")


def _one_of(
    holder: Mapping[str, Any], path: Path, what: str, names: tuple[str, ...]
) -> Iterator[Fault]:
    given = [name for name in names if name in holder]
    if names and not given:
        yield Fault(path, f"{what} needs {listing(names, 'or', most=4)}")
    elif given[1:] and all(holder[name] is not UNKNOWN for name in given):
        yield Fault((*path, given[1]), f"`{given[1]}` cannot go with `{given[0]}`")


def _maps_in(holder: Mapping[str, Any], name: str, path: Path) -> Iterator[tuple[Path, Any]]:
    items = holder.get(name)
    for number, item in enumerate(items if isinstance(items, list) else ()):
        if isinstance(item, dict):
            yield (*path, name, number), item


def _list_of_maps(holder: Mapping[str, Any], name: str, path: Path) -> Iterator[Fault]:
    items = holder.get(name, UNKNOWN)
    yield from _wrong_shape(items, list, (*path, name))
    for number, item in enumerate(items if isinstance(items, list) else ()):
        yield from _wrong_shape(item, dict, (*path, name, number))


def _ends(state: Mapping[str, Any]) -> bool:
    """Whether it may be the last one to run."""
    end = state.get("End")
    return end is UNKNOWN or str(end).lower() == "true" or state.get("Type") in ("Succeed", "Fail")


def _numbers(holder: Mapping[str, Any], path: Path) -> Iterator[Fault]:
    for name, least in _LEAST.items():
        value = holder.get(name, UNKNOWN)
        if value is UNKNOWN or str(value).lstrip().startswith("{%"):
            continue
        if not isinstance(value, float) and not _NUMBER.fullmatch(str(value)):
            yield Fault((*path, name), f"`{name}` must be a number")
        elif float(str(value)) < least:
            yield Fault((*path, name), f"`{name}` must be at least {least}")


def _payload(value: Any, path: Path) -> Iterator[Fault]:
    """In JSONPath, a key that ends in `.$` takes its value from the state's input."""
    for name, member in value.items() if isinstance(value, dict) else ():
        if not name.endswith(".$"):
            yield from _payload(member, (*path, name))
        elif member is not UNKNOWN and not str(member).lstrip().startswith(("$", "States.")):
            message = f"`{name}` takes a path that starts with `$`, or a function of `States`"
            yield Fault((*path, name), message, "for a fixed value, leave out the `.$`")


class _Machine:
    """A whole definition. A branch or a map's processor is a machine within it."""

    def __init__(self, language: Any, is_express: bool) -> None:
        self.language = language
        self.is_express = is_express
        self.names: set[str] = set()

    def check(self, machine: Any, path: Path) -> Iterator[Fault]:
        yield from _wrong_shape(machine, dict, path)
        if not isinstance(machine, dict):
            return
        known = (*_OF_A_MACHINE, "ProcessorConfig") if path else _OF_A_MACHINE
        yield from _fields(machine, path, "a state machine", known, "StartAt", "States")
        yield from self.check_language(machine, path)
        states = machine.get("States", UNKNOWN)
        yield from _wrong_shape(states, dict, (*path, "States"))
        if not isinstance(states, dict):
            return
        faults = [
            fault
            for name, state in states.items()
            for fault in self.check_state(name, state, (*path, "States", name))
        ]
        yield from faults
        yield from _flow(machine, states, path, is_sound=not faults)

    def check_language(self, holder: Mapping[str, Any], path: Path) -> Iterator[Fault]:
        language = holder.get("QueryLanguage", UNKNOWN)
        if language is not UNKNOWN and language not in _LANGUAGES:
            yield Fault((*path, "QueryLanguage"), "the language must be `JSONPath` or `JSONata`")
        elif language == "JSONPath" and self.language == "JSONata":
            yield Fault(
                (*path, "QueryLanguage"), "a machine in JSONata cannot have JSONPath states"
            )

    def check_state(self, name: str, state: Any, path: Path) -> Iterator[Fault]:
        if name in self.names:
            help = "names must differ across all branches"
            yield Fault(path, f"another state is named `{name}` too", help, is_of_flow=True)
        elif len(name) > _LONGEST_NAME:
            yield Fault(path, f"a state's name may have at most {_LONGEST_NAME} characters")
        self.names.add(name)
        yield from _wrong_shape(state, dict, path)
        if not isinstance(state, dict) or (kind := state.get("Type")) is UNKNOWN:
            return
        if not isinstance(kind, str) or kind not in _FIELDS:
            help = did_you_mean(kind, _FIELDS, else_list=True)
            yield Fault((*path, "Type"), f"state `{name}` needs one of the types of state", help)
            return
        what = f"the `{kind}` state `{name}`"
        if unknown := list(_fields(state, path, what, _FIELDS[kind])):
            yield from unknown
        else:
            yield from _one_of(state, path, what, _NEEDED.get(kind, ()))
            if "Next" in _FIELDS[kind] and "Next" not in state and not _ends(state):
                yield Fault(path, f"{what} needs `Next`, or `End: true`")
        if str(state.get("End")).lower() == "true" and isinstance(state.get("Next"), str):
            yield Fault((*path, "End"), "a state cannot both end the machine and have a `Next`")
        language = state.get("QueryLanguage", self.language)
        yield from self.check_language(state, path)
        yield from _in_language(state, path, language)
        yield from _numbers(state, path)
        yield from _error_handlers(state, path)
        yield from self.check_resource(state.get("Resource", UNKNOWN), (*path, "Resource"))
        for field in ("Choices", "Branches"):
            yield from _list_of_maps(state, field, path)
            if state.get(field) == []:
                yield Fault((*path, field), f"`{field}` cannot be empty")
        for place, choice in _maps_in(state, "Choices", path):
            yield from _choice(choice, place, language, is_outermost=True)
        for place, branch in _maps_in(state, "Branches", path):
            yield from self.check(branch, place)
        for field in _NEEDED["Map"]:
            yield from self.check(state.get(field, UNKNOWN), (*path, field))

    def check_resource(self, resource: Any, path: Path) -> Iterator[Fault]:
        if resource is UNKNOWN:
            return
        if not isinstance(resource, str) or not resource.strip().startswith("arn:"):
            help = "give it in `DefinitionSubstitutions`" if "${" in str(resource) else ""
            yield Fault(path, "a task's `Resource` must be an ARN", help)
        elif self.is_express and ":states:::" in resource:
            if found := _WAITS_FOR_A_JOB.search(resource):
                yield Fault(path, f"an `EXPRESS` state machine cannot wait with `{found[0]}`")


def _in_language(state: Mapping[str, Any], path: Path, language: Any) -> Iterator[Fault]:
    for name, value in state.items():
        is_for_paths = name.endswith("Path") or name in ("Parameters", "ResultSelector", "Result")
        if language == "JSONata" and is_for_paths:
            yield Fault((*path, name), f"a state in JSONata cannot have `{name}`")
        elif language != "JSONPath":
            continue
        elif name in _ONLY_JSONATA:
            help = "add `QueryLanguage: JSONata`"
            yield Fault((*path, name), f"a state in JSONPath cannot have `{name}`", help)
        elif name in _PAYLOADS:
            yield from _payload(value, (*path, name))
        elif name in _PATHS and value is not UNKNOWN and not str(value).startswith("$"):
            yield Fault((*path, name), f"`{name}` must be a path that starts with `$`, or null")


def _error_handlers(state: Mapping[str, Any], path: Path) -> Iterator[Fault]:
    for field, what, known, needed in (
        ("Retry", "a retrier", _OF_A_RETRIER, ("ErrorEquals",)),
        ("Catch", "a catcher", _OF_A_CATCHER, ("ErrorEquals", "Next")),
    ):
        yield from _list_of_maps(state, field, path)
        for place, handler in _maps_in(state, field, path):
            yield from _fields(handler, place, what, known, *needed)
            yield from _numbers(handler, place)
            errors = handler.get("ErrorEquals", UNKNOWN)
            yield from _wrong_shape(errors, list, (*place, "ErrorEquals"))
            if isinstance(errors, list) and "States.ALL" in errors:
                if len(errors) > 1 or handler is not state[field][-1]:
                    message = f"`States.ALL` must stand alone, in the last item of `{field}`"
                    yield Fault((*place, "ErrorEquals"), message)


def _choice(
    choice: Mapping[str, Any], path: Path, language: Any, *, is_outermost: bool
) -> Iterator[Fault]:
    needed: tuple[str, ...] = ("Next",) if is_outermost else ()
    if language == "JSONata":
        known = ("Condition", *_OF_A_CHOICE)
        yield from _fields(choice, path, "a choice in JSONata", known, "Condition", *needed)
    if language != "JSONPath":
        return
    if not choice.keys().isdisjoint(_COMPARISONS):
        needed += ("Variable",)
    known_here = ("Variable", *_TESTS, *_OF_A_CHOICE)
    faults = list(_fields(choice, path, "a choice in JSONPath", known_here, *needed))
    yield from faults or _one_of(choice, path, "a choice", _TESTS)
    variable = choice.get("Variable", UNKNOWN)
    if variable is not UNKNOWN and not str(variable).startswith("$"):
        yield Fault((*path, "Variable"), "`Variable` must be a path that starts with `$`")
    parts = [*_maps_in(choice, "And", path), *_maps_in(choice, "Or", path)]
    if isinstance(choice.get("Not"), dict):
        parts.append(((*path, "Not"), choice["Not"]))
    for place, part in parts:
        yield from _choice(part, place, language, is_outermost=False)


def _targets(state: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    """Where a state may lead, with `UNKNOWN` if some of that is not known."""
    if not isinstance(state, dict):
        yield path, UNKNOWN
        return
    holders = [(path, state)]
    for field in ("Choices", "Catch"):
        holders += (found := list(_maps_in(state, field, path)))
        if field in state and state[field] != [holder for _, holder in found]:
            yield path, UNKNOWN
    for place, holder in holders:
        yield from (((*place, key), holder[key]) for key in ("Next", "Default") if key in holder)


def _flow(
    machine: Mapping[str, Any], states: Mapping[str, Any], path: Path, *, is_sound: bool
) -> Iterator[Fault]:
    """A state that is never reached is reported only if no other fault can be the cause."""
    targets = [((*path, "StartAt"), machine.get("StartAt", UNKNOWN))]
    for name, state in states.items():
        targets += _targets(state, (*path, "States", name))
    for place, target in targets:
        if target is not UNKNOWN and str(target) not in states:
            where = " in this branch" if path else ""
            message = f"there is no state `{target}`{where}"
            yield Fault(place, message, did_you_mean(target, states), is_of_flow=True)
    reached = {str(target) for _, target in targets}
    if not is_sound or not reached <= states.keys():
        return
    for name in states:
        if name not in reached:
            yield Fault((*path, "States", name), f"nothing leads to `{name}`", is_of_flow=True)
    if not any(state.get("Type") is UNKNOWN or _ends(state) for state in states.values()):
        help = "give one `End: true`, or add a `Succeed` state"
        yield Fault((*path, "States"), "no state ends this machine", help, is_of_flow=True)
