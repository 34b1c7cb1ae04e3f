"""When an EventBridge rule fires."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.schedule_expressions import fault_in
from heatc.rules.rule import Finding, resource_rule

_RULE = "AWS::Events::Rule"


@resource_rule("bad-schedule", _RULE, severity="error")
def bad_schedule(rule: ResourceView) -> Iterator[Finding]:
    """A schedule's expression is malformed."""
    schedule = rule["ScheduleExpression"]
    if not schedule.is_unset and (fault := fault_in(schedule.outline, is_scheduler=False)):
        yield Finding(schedule, fault.message, fault.help, certain=fault.is_certain)


@resource_rule("schedule-on-custom-bus", _RULE, severity="error")
def schedule_on_custom_bus(rule: ResourceView) -> Iterator[Finding]:
    """A rule with a schedule is on another event bus than the default one."""
    bus = rule["EventBusName"]
    is_named = bus.literal and bus.literal.rpartition("/")[2] != "default"
    if rule["ScheduleExpression"].is_set and (
        is_named or rule.source_of(bus, "AWS::Events::EventBus")
    ):
        message = "only the default event bus takes a rule with a `ScheduleExpression`"
        yield Finding(bus, message, "use an `AWS::Scheduler::Schedule` with this bus as its target")
