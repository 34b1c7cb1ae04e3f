"""CloudWatch's alarms."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.settings import not_above, number_in, values_at
from heatc.rules.rule import Finding, note, resource_rule

_MINUTE, _HOUR, _DAY = 60, 3600, 86_400


@resource_rule("alarm-periods", "AWS::CloudWatch::Alarm", severity="error")
def alarm_periods(alarm: ResourceView) -> Iterator[Finding]:
    """An alarm's period is not one that CloudWatch has, or its periods do not add up."""
    count = alarm["EvaluationPeriods"]
    for path, short in (
        ("Period", (10, 20, 30)),
        ("Metrics.*.MetricStat.Period", (1, 5, 10, 20, 30)),
    ):
        for period in values_at(alarm, path):
            if (seconds := number_in(period)) is None:
                continue
            if seconds not in short and seconds % _MINUTE:
                message = f"a period is 10, 20 or 30 seconds, or a multiple of 60, not {seconds}"
                yield Finding(period, message)
            total = seconds * (number_in(count) or 0)
            if total > (_DAY if seconds < _HOUR else 7 * _DAY):
                most = "a day, with periods under an hour" if seconds < _HOUR else "seven days"
                message = f"the periods add up to {total:,} seconds; an alarm looks back {most}"
                yield Finding(count, message, related=[note("the period", period)])
    yield from not_above(alarm, "DatapointsToAlarm", "EvaluationPeriods")
