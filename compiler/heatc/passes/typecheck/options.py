"""What the type checker is asked to do, and how it stops at one of heatc's limits."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import error
from heatc.diagnostics.span import Span
from heatc.ir.values import Value
from heatc.limits import CloudLimits, Limits, refusal

if TYPE_CHECKING:
    from heatc.catalog.inventory import Inventory
    from heatc.ir.running import RunningGroup


class Options(NamedTuple):
    # Facts about the stack that are known already, such as its region.
    pseudo_parameters: Mapping[str, Value]
    # Root parameters that are inputs of the plan even if they have a value.
    inputs: frozenset[str] = frozenset()
    require_parameters: bool = False
    limits: Limits = Limits()
    cloud: CloudLimits = CloudLimits()
    # Also give a type to each expression that no deploy would evaluate. A check needs none of it.
    evaluate_everything: bool = False
    snapshot: Inventory | None = None
    # By address, the groups of the running stack that this one is, or updates.
    groups: Mapping[str, RunningGroup] = {}
    # Called for each resource. It may raise, to end work that is no longer wanted.
    checkpoint: Callable[[], None] = lambda: None


class Abort(Exception):
    """One of heatc's limits is passed, so the check ends here."""

    def __init__(self, limits: Limits, name: str, span: Span, subject: str = "this") -> None:
        ending, help = refusal(limits, name)
        super().__init__(ending)
        self.diagnostic = error(Code.LIMIT_EXCEEDED, span, f"{subject} {ending}", help)
