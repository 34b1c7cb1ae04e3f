"""What classic load balancers and the newer ones have in common. It holds no rules."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.wording import quote
from heatc.model import outlines
from heatc.model.value_views import ValueView
from heatc.rules.aws.settings import Settings, number_in
from heatc.rules.rule import Finding, note

_LONGEST_NAME = 32
_REFUSED_IN_NAME = re.compile(r"[^a-zA-Z0-9-]")


def name_findings(name: ValueView) -> Iterator[Finding]:
    outline = name.outline
    known = outlines.without_gaps(outline)
    if len(known) > _LONGEST_NAME:
        lead = "at least " if outlines.has_gap(outline) else ""
        message = f"the name has {lead}{len(known)} characters; the most is {_LONGEST_NAME}"
        yield Finding(name, message)
    elif found := _REFUSED_IN_NAME.search(known):
        message = f"the name cannot hold the character {quote(found[0])}"
        yield Finding(name, message, "use letters, digits and hyphens")
    elif outline != outline.strip("-"):
        yield Finding(name, f"the name {outlines.shown(outline)} cannot start or end with a hyphen")


def timeout_findings(
    check: Settings, timeout: str, interval: str, *, may_equal: bool = False
) -> Iterator[Finding]:
    waits, every = number_in(check[timeout]), number_in(check[interval])
    if waits is not None and every is not None and waits >= every + may_equal:
        message = f"the health check's timeout of {waits} s must be below its interval of {every} s"
        yield Finding(check[timeout], message, related=[note("the interval", check[interval])])
