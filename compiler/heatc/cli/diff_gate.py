"""`heatc diff --fail-on`."""

from __future__ import annotations

from fnmatch import fnmatchcase

import attrs

from heatc.cli.output import CannotRun
from heatc.diagnostics.wording import listing
from heatc.plan.preview import Change, Preview

_GATED = ("create", "update", "replace", "delete", "rebuild", "erase", "restart", "detach")


@attrs.frozen
class Gate:
    """One `--fail-on`. What may happen counts as if it will."""

    text: str
    actions: frozenset[str]
    types: str

    def objection(self, preview: Preview, *, has_gaps: bool) -> str | None:
        """`has_gaps` says that the old side may have had resources that the preview lacks."""
        if addresses := [change.address for change in preview.changes if self._stops(change)]:
            return f"`--fail-on {self.text}` is met by {listing(addresses)}"
        if has_gaps and not self.actions.isdisjoint({"delete", "detach"}):
            return f"`--fail-on {self.text}` may be met by what could not be read of the old side"
        return None

    def _stops(self, change: Change) -> bool:
        possible = {*change.outcomes, change.action.removeprefix("may_")}
        possible.update(one.kind for one in change.disruptions)
        if any(one.loses_data for one in change.disruptions):
            possible.add("replace")
        return not self.actions.isdisjoint(possible) and fnmatchcase(change.type, self.types)


def read_gate(text: str) -> Gate:
    listed, colon, types = text.partition(":")
    actions = frozenset(action.strip() for action in listed.split(","))
    if not actions.issubset(_GATED) or (colon and (not types or "," in types)):
        raise CannotRun(
            f"`--fail-on {text}` must list some of {listing(_GATED)}, "
            "and may end in one pattern of types, as in `replace,delete:OS::Cinder::*`"
        )
    return Gate(text, actions, types or "*")
