"""Resources that a running stack has although its template does not, as after a failed update."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from heatc.ir.running import RunningStack
from heatc.ir.values import Unknown
from heatc.plan.preview.instances import Side
from heatc.plan.preview.results import Change


def with_leftovers(changes: Iterable[Change], old: Side, running: RunningStack) -> Iterator[Change]:
    left = {
        address: resource
        for address, resource in running.resources.items()
        if not resource.is_stack and _is_left_over(address, old)
    }
    for change in changes:
        if left.pop(change.address, None) is None:
            yield change
        else:
            yield attrs.evolve(
                change,
                action="may_replace",
                outcomes=("none", "update", "replace"),
                chain=(f"`{change.address}` exists, but Heat does not show how it was defined",),
            )
    for address, resource in left.items():
        why = "it has failed" if resource.has_failed else "an earlier update has left it behind"
        # A template's type is its URL, of which the name is enough.
        shown = resource.type.rpartition("/")[2]
        yield Change(
            address=address, type=shown, action="delete", outcomes=("delete",), chain=(why,)
        )


def _is_left_over(address: str, old: Side) -> bool:
    nearest = address
    while nearest not in old.instances:
        nearest = nearest.rpartition("/")[0]
    found = old.instances[nearest]
    if found.exists is False:
        return True
    # The plan does not open every stack, nor know the names in every group.
    return nearest != address and found.is_stack and type(found.names) is not Unknown
