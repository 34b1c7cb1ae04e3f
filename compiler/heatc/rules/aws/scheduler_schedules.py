"""When EventBridge Scheduler invokes a target."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.schedule_expressions import fault_in
from heatc.rules.rule import Finding, resource_rule


@resource_rule("bad-schedule", "AWS::Scheduler::Schedule", severity="error")
def bad_schedule(schedule: ResourceView) -> Iterator[Finding]:
    """A schedule's expression is malformed."""
    when = schedule["ScheduleExpression"]
    if not when.is_unset and (fault := fault_in(when.outline, is_scheduler=True)):
        yield Finding(when, fault.message, fault.help, certain=fault.is_certain)
