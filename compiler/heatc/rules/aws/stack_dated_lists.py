"""Dated lists that any type may be on: services that have closed, and the names in its schema."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.catalog import aws_lists
from heatc.diagnostics.wording import did_you_mean
from heatc.model.stack_views import WholeStack
from heatc.model.views import ResourceView
from heatc.rules.aws.settings import values_at
from heatc.rules.rule import Finding, resource_rule, service_of, stack_rule


@resource_rule("name-not-listed")
def name_not_listed(resource: ResourceView) -> Iterator[Finding]:
    """A runtime, a size, a version or a region is not among those that its property lists."""
    for listed in resource.type.facts.get("listed", ()) if resource.type else ():
        for path in listed["paths"]:
            for value in values_at(resource, path):
                if value.literal and value.literal not in listed["names"]:
                    name, date = path.removesuffix(".*").rpartition(".")[2], listed["date"]
                    message = f"`{value}` is not among the values of `{name}` as listed on {date}"
                    yield Finding(value, message, did_you_mean(value.literal, listed["names"]))


@stack_rule("service-closed")
def service_closed(stack: WholeStack) -> Iterator[Finding]:
    """A resource is of a service that AWS has shut down, or for which it has set an end."""
    listed, seen = aws_lists.closed_types(), set()
    for resource in stack.resources():
        if resource.type_name not in listed.types:
            continue
        # One warning speaks for all of a service's resources in a file.
        key = resource.spot.span.file.path, service_of(resource.type_name)
        if key not in seen:
            seen.add(key)
            status, day = listed.types[resource.type_name]
            fate = "shut down on" if status == "shutdown" else "is to support only until"
            message = f"`{resource.type_name}` is of a service that AWS {fate} {day}"
            yield Finding(resource, f"{message}, as listed on {listed.date}")
