"""Reading the values that Heat sends to Neutron. This file holds no rules."""

from __future__ import annotations

import re

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView

_MAC = re.compile(r"[0-9a-f]{12}")
_TRUTH = {"true": True, "1": True, "false": False, "0": False}


def may_hold(specs: ValueView, key: str) -> bool:
    """Whether a map has a key, even with a null under it, or is not known well enough to say."""
    length = specs.length
    return length is None or (length > 0 and any(name == key for name, _ in specs.entries()))


def sent(resource: ResourceView, key: str) -> ValueView:
    """A property as Neutron gets it: Heat lays `value_specs` over the others."""
    specs = resource["value_specs"]
    return specs[key] if may_hold(specs, key) else resource[key]


def flag_in(value: ValueView) -> bool | None:
    """Heat does not convert what is in `value_specs`, and Neutron reads a boolean from text."""
    return _TRUTH.get(str(value.data).lower())


def number_in(value: ValueView) -> int | None:
    """A whole number, also if it is written as text."""
    text = value.text
    try:
        return value.integer if text is None else int(text)
    except ValueError:
        return None


def mac_in(value: ValueView) -> int | None:
    """A MAC address as a number, as Neutron compares them whatever their case and separators."""
    digits = re.sub(r"[:.-]", "", (value.text or "").lower())
    return int(digits, 16) if _MAC.fullmatch(digits) else None


def is_absent(value: ValueView) -> bool:
    """Whether Heat leaves it out. An empty text is unset too, but Heat sends it."""
    return value.is_unset and value.data is None


def may_be_named(resource: ResourceView, text: str) -> bool:
    """Whether a name or an id that is written out could stand for a resource of the stack."""
    name = sent(resource, "name")
    return not name.is_unset and name.text in (None, text)


def are_in_order(one: ResourceView, other: ResourceView) -> bool:
    """Where Neutron looks for a clash before it writes, two creates at once may both get past."""
    return one.waits_for(other) or other.waits_for(one)
