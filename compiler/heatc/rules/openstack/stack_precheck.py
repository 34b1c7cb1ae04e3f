"""Sound resources that Heat's precheck refuses, since it has only placeholders for ids."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.intrinsics.conform import show_path
from heatc.model.views import ResourceView
from heatc.rules import tables
from heatc.rules.rule import Finding, note, resource_rule

_WAY_ROUND = "pass the value to a nested template and use it there; in `yaql`, use `coalesce`"
_WAY_ROUND_RULES = "move the resource into a nested template and pass the value in"
_REFUSES = "this is sound, but Heat's precheck refuses it, as it has only placeholders"


@resource_rule(Code.HEAT_PRECHECK, always=True, only_if_sound=True, names_conditions=True)
def precheck_refuses(resource: ResourceView) -> Iterator[Finding]:
    """Heat's precheck refuses a sound resource."""
    precheck = resource.precheck
    if precheck is None:
        return
    if (refusal := precheck.refusal) is not None:
        related = [one for one in refusal.related[:1] if one.encloses]
        if precheck.placeholder is not None and precheck.placeholder is not refusal.span:
            related.append(note("this is a placeholder then", precheck.placeholder))
        yield Finding(refusal.span, f"{_REFUSES}: {refusal.message}", _WAY_ROUND, related)
    elif precheck.mismatch is not None:
        path, problem = precheck.mismatch
        message = f"{_REFUSES}: property `{show_path(path)}` {problem}"
        yield Finding(resource.given.at(path).span, message, _WAY_ROUND)
    elif precheck.emptied:
        # Heat's own rules allow for the empty id of a new network, so only attributes matter here.
        for broken in tables.violations_with(resource, precheck.emptied):
            if broken.certain and not broken.at_create:
                paths = (broken.path, *broken.others)
                path = next((one for one in paths if one and one[0] in precheck.emptied), paths[0])
                at = resource.given.at(path).span if path else resource.spot
                yield Finding(at, f"{_REFUSES}: {broken.message}", _WAY_ROUND_RULES)
                return
