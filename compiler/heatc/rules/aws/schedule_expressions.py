"""The `rate(...)`, `cron(...)` and `at(...)` of EventBridge's rules and of its Scheduler."""

from __future__ import annotations

import re
from typing import NamedTuple

from heatc.model.outlines import has_gap, without_gaps

_FORM = re.compile(r"(rate|cron|at)\((.*)\)", re.DOTALL)
_UNITS = ("minute", "hour", "day")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?")
_MONTHS = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"
_DAYS = "SUN MON TUE WED THU FRI SAT"


class Fault(NamedTuple):
    message: str
    help: str = ""
    is_certain: bool = True


class _Field(NamedTuple):
    name: str
    least: int
    most: int
    # How a name in it may start.
    words: tuple[str, ...] = ()


_FIELDS = (
    _Field("minutes", 0, 59),
    _Field("hours", 0, 23),
    _Field("day of the month", 1, 31, ("L", "W")),
    _Field("month", 1, 12, tuple(_MONTHS.split())),
    _Field("day of the week", 1, 7, ("L", *_DAYS.split())),
    _Field("year", 1970, 2199),
)


def fault_in(outline: str, *, is_scheduler: bool) -> Fault | None:
    """Scheduler also has `at(...)`, and takes a unit in the singular or the plural."""
    form = _FORM.fullmatch(outline.strip())
    if form is None or (form[1] == "at" and not is_scheduler):
        if has_gap(outline):
            return None
        forms = (
            "`rate(...)`, `cron(...)` or `at(...)`"
            if is_scheduler
            else "`rate(...)` or `cron(...)`"
        )
        is_only_loose = _FORM.fullmatch(outline.replace(" ", "").lower()) and form is None
        return Fault(f"a schedule must be {forms}", is_certain=not is_only_loose)
    if form[1] == "rate":
        return _in_rate(form[2], is_scheduler=is_scheduler)
    if has_gap(form[2]):
        return None
    if form[1] == "cron":
        return _in_cron(form[2].split())
    if not _MOMENT.match(form[2].strip()):
        return Fault("`at` takes a time of the form `yyyy-mm-ddThh:mm:ss`")
    return None


def _in_rate(text: str, *, is_scheduler: bool) -> Fault | None:
    parts = re.fullmatch(r"\s*(\S+?)(\s*)([A-Za-z]+)\s*", text)
    if parts is None or not (parts[2] or without_gaps(parts[1])):
        return None if has_gap(text) else Fault("`rate` takes a number and a unit: `rate(2 hours)`")
    count, space, unit = parts.groups()
    if has_gap(count) and not space:
        return None
    singular = unit.lower().removesuffix("s")
    if singular not in _UNITS:
        return Fault(f"`rate` counts in minutes, hours or days, and not in `{unit}`")
    if has_gap(count):
        return None
    if not re.fullmatch("0*[1-9][0-9]*", count):
        return Fault(f"`rate` takes a whole number above zero, and not `{count}`")
    wanted = singular if count.lstrip("0") == "1" else f"{singular}s"
    if not is_scheduler and unit.lower() != wanted:
        return Fault(f"after `{count}` the unit must be `{wanted}`")
    if not is_scheduler and not space:
        return Fault("`rate` needs a space before its unit", is_certain=False)
    return None


def _in_cron(fields: list[str]) -> Fault | None:
    if len(fields) != len(_FIELDS):
        return Fault(
            f"`cron` takes {len(_FIELDS)} fields, and this has {len(fields)}",
            f"they are {', '.join(field.name for field in _FIELDS)}",
        )
    fields = [text.removesuffix(",") for text in fields]
    if (fields[2] == "?") == (fields[4] == "?"):
        return Fault("exactly one of the day of the month and the day of the week must be `?`")
    faults = (_in_field(text, field) for text, field in zip(fields, _FIELDS, strict=True))
    return next(filter(None, faults), None)


def _in_field(text: str, field: _Field) -> Fault | None:
    for part in text.upper().split(","):
        # What follows is a step, the number of a week, or an offset from the last day.
        start = re.split("[/#]|(?<=L)-", part)[0]
        for word in re.findall("[A-Z]+|[0-9]{1,9}", start):
            if word.isdigit() and not field.least <= int(word) <= field.most:
                message = f"the {field.name} must be from {field.least} to {field.most}, not {word}"
                # AWS does not say that it refuses a step that starts at zero.
                is_step = part.startswith("0/")
                return Fault(message, is_certain=field.name != "year" and not is_step)
            if not word.isdigit() and not word.startswith(field.words):
                return Fault(f"`{word}` means nothing in the {field.name}", is_certain=False)
    return None
