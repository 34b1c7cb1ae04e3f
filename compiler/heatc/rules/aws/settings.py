"""Reading a resource's settings, and the findings that many services share. It holds no rules."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from typing import TypeAlias

from heatc.diagnostics.wording import listing
from heatc.model import outlines
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note

Settings: TypeAlias = ResourceView | ValueView

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")


def is_left_out(value: ValueView) -> bool:
    """Not written, or an empty list. An empty text is neither this nor `is_given`.

    It is most often a parameter's default that waits to be replaced, and services differ on it.
    """
    return value.shape == "absent" or (value.shape == "list" and value.length == 0)


def is_given(value: ValueView) -> bool:
    """Certainly there and not empty, though it may be an id, an attribute or a text with gaps."""
    if value.is_set or value.source() is not None or (value.kind and not value.is_unset):
        return True
    return value.shape == "text" and value.outline.strip(outlines.ANY) != ""


def is_on(value: ValueView) -> bool:
    """Given, and neither false nor zero. A switch that is off asks nothing of a service."""
    return is_given(value) and value.literal not in ("false", "0") and not is_looked_up(value)


def is_off(value: ValueView) -> bool:
    """False, or left out where that is the default."""
    return value.flag is False or is_left_out(value)


def is_looked_up(value: ValueView) -> bool:
    """Whether it is a dynamic reference, and so may turn out to be anything."""
    return value.size_in_bytes is not None and value.outline == outlines.ANY


def number_in(value: ValueView) -> int | None:
    """A whole number, also where the schema keeps it as text."""
    text = value.literal or ""
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else None


def word_in(value: ValueView) -> str:
    """A known text in lower case, or else the empty one."""
    return (value.literal or "").lower()


def values_at(start: Settings, path: str) -> Iterator[ValueView]:
    """Those at a path of keys joined by dots, in which `*` is each member of a list."""
    step, _, rest = path.partition(".")
    members = start if step == "*" and isinstance(start, ValueView) else (start[step],)
    for member in members:
        if rest:
            yield from values_at(member, rest)
        elif member.shape != "absent":
            yield member


def key_of(resource: ResourceView, value: ValueView, type_name: str) -> Hashable:
    """What two values share if they name one resource, by `Ref`, `Fn::GetAtt` or otherwise."""
    named = resource.source_of(value, type_name)
    return named.address if named is not None else value.identity


def required(settings: Settings, who: str, *names: str, help: str = "") -> Iterator[Finding]:
    """`who` starts the message, as in "a Fargate task"."""
    if missing := [name for name in names if is_left_out(settings[name])]:
        message = f"{who} needs {listing(missing)}"
        yield Finding(settings[missing[0]], message, help, detail=missing[0])


def refused(
    settings: Settings, who: str, *names: str, help: str = "", certain: bool = True
) -> Iterator[Finding]:
    for name in names:
        if is_on(settings[name]):
            yield Finding(settings[name].key, f"{who} takes no `{name}`", help, certain=certain)


def not_above(settings: Settings, name: str, limit: str) -> Iterator[Finding]:
    ours, theirs = number_in(settings[name]), number_in(settings[limit])
    if ours is not None and theirs is not None and ours > theirs:
        message = f"`{name}` is {ours}, which is more than the `{limit}` of {theirs}"
        related = [note(f"`{limit}` is set here", settings[limit])]
        yield Finding(settings[name], message, related=related, detail=limit)


def within(
    value: ValueView, what: str, least: int, most: int | None, *, certain: bool = True
) -> Iterator[Finding]:
    found = number_in(value)
    if found is not None and (found < least or (most is not None and found > most)):
        bounds = f"at least {least:,}" if most is None else f"from {least:,} to {most:,}"
        yield Finding(value, f"{what} must be {bounds}, but is {found:,}", certain=certain)
