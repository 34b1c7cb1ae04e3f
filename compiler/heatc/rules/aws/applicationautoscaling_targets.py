"""What Application Auto Scaling scales."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.settings import not_above
from heatc.rules.rule import Finding, resource_rule


@resource_rule("scaling-sizes", "AWS::ApplicationAutoScaling::ScalableTarget", severity="error")
def target_sizes(target: ResourceView) -> Iterator[Finding]:
    """The least, the desired and the greatest size of what is scaled are out of order."""
    yield from not_above(target, "MinCapacity", "MaxCapacity")
    for action in target["ScheduledActions"]:
        yield from not_above(action["ScalableTargetAction"], "MinCapacity", "MaxCapacity")
