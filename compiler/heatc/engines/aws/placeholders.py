"""Defaults that are plainly there to be replaced, such as `<your key>`.

Nobody deploys with one, so what fails only because of it is a warning, whichever check finds it.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.report import Report
from heatc.diagnostics.wording import listing
from heatc.ir.nodes import Parameter

_BRACKETED = re.compile(r"<[\w .,:/@'-]+>|\[[A-Za-z][\w -]+\]|(?<![${])\{[A-Za-z][\w -]+\}|\.\.\.")
# Where an id's digits would be: `vpc-xxxxxxxx`, `ami-????`, `sg-0000`, `subnet-12345`.
_FILLER = re.compile(
    r"xxx|yyy|zzz|###|\?\?\?|\*\*\*|\bx\.x\b|^[a-z]+-(0+|0?123[\da-f]*|abc[\da-f]*)$", re.IGNORECASE
)
# An id of EC2 without its 8 or 17 digits, and an ARN without an account's 12.
_SKETCH = re.compile(
    r"(ami|eni|igw|rtb|sg|subnet|tgw|vpc)-(?!([\da-f]{8}|[\da-f]{17})(,|$))"
    r"|arn:[^:]*:[^:]*:[^:]*:(?!(\d{12}|aws|cloudfront|\*|):)"
)
_SERVICE_WITH_DIGITS = re.compile("s3|ec2|route53", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_ASKING_WORDS = frozenset(
    [
        "your",
        "yours",
        "changeme",
        "changeit",
        "replace",
        "replaceme",
        "replaced",
        "placeholder",
        "todo",
        "tbd",
        "tbc",
        "fixme",
        "dummy",
        "here",
        "please",
    ]
)
_ASKING_STARTS = frozenset(
    [
        "enter",
        "insert",
        "provide",
        "specify",
        "change",
        "fill",
        "put",
        "paste",
        "set",
        "select",
        "choose",
        "must",
        "update",
        "add",
    ]
)
_NOTHING = frozenset(
    [
        "none",
        "null",
        "nil",
        "na",
        "undefined",
        "unset",
        "notset",
        "empty",
        "required",
        "string",
        "value",
        "example",
        "sample",
    ]
)


def is_placeholder(name: str, default: object) -> bool:
    """Whether a parameter's default only stands for a value."""
    if not isinstance(default, str):
        return False
    if not default.strip(" ,-_?") or _BRACKETED.search(default) or _FILLER.search(default):
        return True
    if _SKETCH.match(default):
        return True
    words = [word.lower() for word in _WORD.findall(default)]
    if not _ASKING_WORDS.isdisjoint(words) or (words[1:] and words[0] in _ASKING_STARTS):
        return True
    if re.search(r"[\d:$]", _SERVICE_WITH_DIGITS.sub("", default)):
        return False
    # It only says what belongs there: `RoleArn`, `my-vpc-id`.
    letters = "".join(words)
    is_its_name = letters == "".join(_WORD.findall(name)).lower()
    return letters in _NOTHING or is_its_name or words[-1:] in (["arn"], ["id"], ["name"])


def placeholders_among(
    parameters: Mapping[str, Parameter], given: Collection[str]
) -> dict[str, Parameter]:
    """Those that get no other value. A default that is one of a few choices is a real one."""
    return {
        name: parameter
        for name, parameter in parameters.items()
        if name not in given
        and parameter.default is not None
        and is_placeholder(name, parameter.default.value)
        and not _is_a_choice(parameter)
    }


def _is_a_choice(parameter: Parameter) -> bool:
    assert parameter.default is not None
    constraints = parameter.schema.get("constraints", ()) if parameter.schema else ()
    return any(parameter.default.value in one.get("allowed", ()) for one in constraints)


def excused(
    kept: Sequence[Diagnostic],
    left_open: Sequence[Diagnostic],
    placeholders: Mapping[str, Parameter],
    *,
    saw_everything: bool,
) -> list[Diagnostic] | None:
    """The findings of two checks as one list, or None if no error is due to a placeholder.

    The first check `kept` the defaults, and the second `left_open` those parameters. Unless that
    one `saw_everything`, an error may be missing from it only because its place was not checked.
    """
    remaining = {_place(found) for found in left_open if not _is_about(found, placeholders)}
    report, has_excused = Report(), False
    for found in kept:
        if found.severity == "error" and _place(found) not in remaining:
            causes = _causes(found, placeholders)
            if causes or saw_everything:
                found, has_excused = _as_warning(found, causes or list(placeholders)), True
        report.add(found)
    report.extend(left_open)
    return report.sorted() if has_excused else None


def _place(found: Diagnostic) -> tuple[str, int, int, tuple[str, ...]]:
    return found.span.file.path, found.line, found.column, found.names


def _is_about(found: Diagnostic, placeholders: Mapping[str, Parameter]) -> bool:
    """Whether it says that such a default breaks the constraints of its own parameter.

    An empty one does not count: to leave the default out is what asks for a value.
    """
    subject = found.subject
    if subject is None or subject.kind != "default" or found.chain:
        return False
    default = placeholders[subject.name].default if subject.name in placeholders else None
    return default is not None and default.value != ""


def _causes(found: Diagnostic, placeholders: Mapping[str, Parameter]) -> list[str]:
    """The parameters to whose defaults the finding points."""
    places = {
        (span.file.path, span.line, span.column)
        for span in (found.span, *(note.span for note in found.related))
    }
    return [
        name
        for name, parameter in placeholders.items()
        if (default := parameter.default)
        and (default.span.file.path, default.span.line, default.span.column) in places
    ]


def _as_warning(found: Diagnostic, names: Sequence[str]) -> Diagnostic:
    named = listing(names, "or", most=3)
    help = f"that default only stands for a value; give {named} a real one"
    return lean.replace(found.only_when(f"the default of {named} is kept"), help=help)
