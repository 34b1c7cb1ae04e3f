"""The pause in a rolling update of Heat's AWS-style groups."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, resource_rule

_POLICIES = {
    "AWS::AutoScaling::AutoScalingGroup": "AutoScalingRollingUpdate",
    "OS::Heat::InstanceGroup": "RollingUpdate",
}
_DURATION = r"PT(?:(\d{1,99})H)?(?:(\d{1,99})M)?(?:(\d{1,99})S)?$"
_HOUR = 3600


@resource_rule(
    "pause-time-invalid",
    *_POLICIES,
    severity="error",
    part_of=Code.RESOURCE_RULE,
    always=True,
    in_every_case=True,
)
def pause_time_invalid(group: ResourceView) -> Iterator[Finding]:
    """`PauseTime` is not a duration of at most one hour."""
    pause = group.policy("update")[_POLICIES[group.type_name]]["PauseTime"]
    if pause.text is None or group.is_external:
        return
    duration = re.match(_DURATION, pause.text)
    if duration is None:
        yield Finding(pause.key, "`PauseTime` is not a duration of the form `PT#H#M#S`")
        return
    hours, minutes, seconds = map(int, duration.groups("0"))
    if _HOUR * hours + 60 * minutes + seconds > _HOUR:
        yield Finding(pause.key, "`PauseTime` is longer than one hour")
