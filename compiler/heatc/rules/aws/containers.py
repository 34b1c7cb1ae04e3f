"""What ECS's tasks and services both need to know of containers. It holds no rules."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.aws.settings import values_at

TASK = "AWS::ECS::TaskDefinition"
FARGATE_LOG_DRIVERS = ("awslogs", "splunk", "awsfirelens")


def is_for_fargate(task: ResourceView) -> bool:
    return any(one.literal == "FARGATE" for one in task["RequiresCompatibilities"])


def drivers_unfit_for_fargate(task: ResourceView) -> Iterator[ValueView]:
    for driver in values_at(task, "ContainerDefinitions.*.LogConfiguration.LogDriver"):
        if driver.literal and driver.literal not in FARGATE_LOG_DRIVERS:
            yield driver


def names_in(members: ValueView) -> dict[str, ValueView] | None:
    """A list's members by their `Name`. None unless the list and every name are known."""
    if members.shape not in ("list", "absent") or members.length is None:
        return None
    named = {member["Name"].literal or "": member for member in members}
    return None if "" in named else named
