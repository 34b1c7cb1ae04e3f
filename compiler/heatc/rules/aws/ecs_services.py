"""Services, and how they fit their task definitions and target groups."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.wording import did_you_mean, listing
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.aws.containers import (
    FARGATE_LOG_DRIVERS,
    TASK,
    drivers_unfit_for_fargate,
    is_for_fargate,
    names_in,
)
from heatc.rules.aws.settings import is_given, is_left_out, number_in, refused
from heatc.rules.rule import Finding, note, resource_rule

_SERVICE, _GROUP = "AWS::ECS::Service", "AWS::ElasticLoadBalancingV2::TargetGroup"


def _task(service: ResourceView) -> ResourceView | None:
    return service.source_of(service["TaskDefinition"], TASK)


def _mode(task: ResourceView) -> str | None:
    return "bridge" if is_left_out(task["NetworkMode"]) else task["NetworkMode"].literal


def _runs_on_fargate(service: ResourceView) -> bool:
    providers = (one["CapacityProvider"].literal for one in service["CapacityProviderStrategy"])
    return service["LaunchType"].literal == "FARGATE" or any(
        one in ("FARGATE", "FARGATE_SPOT") for one in providers
    )


@resource_rule("service-daemon", _SERVICE, severity="error")
def service_daemon(service: ResourceView) -> Iterator[Finding]:
    """A service is a `DAEMON` on Fargate, or under a controller that only runs replicas."""
    strategy, controller = service["SchedulingStrategy"], service["DeploymentController"]["Type"]
    if strategy.literal != "DAEMON":
        return
    if _runs_on_fargate(service):
        yield Finding(strategy, "a service on Fargate cannot be a `DAEMON`", "use `REPLICA`")
    elif controller.literal in ("CODE_DEPLOY", "EXTERNAL"):
        message = f"a service whose controller is `{controller}` cannot be a `DAEMON`"
        yield Finding(strategy, message, "use `REPLICA`")


@resource_rule("fargate-settings", _SERVICE, severity="error")
def fargate_service(service: ResourceView) -> Iterator[Finding]:
    """A task or a service on Fargate has a setting that Fargate does not support."""
    if not _runs_on_fargate(service):
        return
    yield from refused(
        service, "a service on Fargate", "PlacementConstraints", "PlacementStrategies"
    )
    # A task that says that it is for Fargate has these findings itself.
    if (task := _task(service)) is None or is_for_fargate(task):
        return
    related = [note(f"`{service.name}` runs it on Fargate", service["TaskDefinition"])]
    if _mode(task) not in (None, "awsvpc"):
        message = "a task that runs on Fargate needs `NetworkMode: awsvpc`"
        yield Finding(task["NetworkMode"], message, related=related)
    for driver in drivers_unfit_for_fargate(task):
        help = f"use {listing(FARGATE_LOG_DRIVERS, 'or')}"
        yield Finding(driver, f"Fargate does not have the log driver `{driver}`", help, related)


@resource_rule("service-network", _SERVICE, severity="error")
def service_network(service: ResourceView) -> Iterator[Finding]:
    """A service's network or target group does not suit the network mode of its task."""
    task, controller = _task(service), service["DeploymentController"]["Type"]
    # Under an external controller, each task set has a network of its own.
    if task is None or not (
        is_left_out(controller) or controller.literal in ("ECS", "CODE_DEPLOY")
    ):
        return
    mode, network = _mode(task), service["NetworkConfiguration"]
    if mode is None or (mode != "awsvpc" and (_runs_on_fargate(service) or is_for_fargate(task))):
        return
    lead = f"`{task.name}` has the network mode `{mode}`, so"
    related = [note("the task", task["NetworkMode"])]
    if mode == "awsvpc" and is_left_out(network):
        yield Finding(network, f"{lead} the service needs `NetworkConfiguration`", related=related)
    elif mode != "awsvpc" and is_given(network["AwsvpcConfiguration"]):
        message = f"{lead} the service takes no `NetworkConfiguration`"
        yield Finding(network.key, message, related=related)
    for entry in service["LoadBalancers"] if mode == "awsvpc" else ():
        group = service.source_of(entry["TargetGroupArn"], _GROUP)
        if group and (is_left_out(group["TargetType"]) or group["TargetType"].text == "instance"):
            yield Finding(
                entry["TargetGroupArn"],
                f"{lead} `{group.name}` needs `TargetType: ip`",
                related=[*related, note("the target group", group["TargetType"])],
            )


def _mappings(container: ValueView, port: int | None) -> list[ValueView] | None:
    """Those of a container's port mappings that are for a port. None if that cannot be told."""
    mappings = container["PortMappings"]
    ports = [number_in(one["ContainerPort"]) for one in mappings]
    if port is None or None in ports or mappings.length != len(ports):
        return None
    return [one for one, own in zip(mappings, ports, strict=True) if own == port]


@resource_rule("task-unknown-name", _SERVICE, severity="error")
def service_unknown_container(service: ResourceView) -> Iterator[Finding]:
    """A container or a service names a container, a volume or a port that the task lacks."""
    if is_left_out(service["LoadBalancers"]) or (task := _task(service)) is None:
        return
    containers = names_in(task["ContainerDefinitions"])
    for entry in service["LoadBalancers"]:
        name, port = entry["ContainerName"], entry["ContainerPort"]
        if not containers or not name.literal:
            continue
        if name.literal not in containers:
            help = did_you_mean(name.literal, containers, else_list=True)
            message = f"`{task.name}` has no container `{name}`"
            yield Finding(name, message, help, [note("the task", task)])
        elif _mappings(containers[name.literal], number_in(port)) == []:
            related = [note("its ports", containers[name.literal]["PortMappings"])]
            yield Finding(port, f"the container `{name}` maps no port {port}", related=related)


@resource_rule("service-health-port", _SERVICE)
def service_health_port(service: ResourceView) -> Iterator[Finding]:
    """A container gets a new host port each time, but its target group checks a fixed one."""
    if is_left_out(service["LoadBalancers"]) or (task := _task(service)) is None:
        return
    containers = names_in(task["ContainerDefinitions"]) or {}
    for entry in service["LoadBalancers"] if _mode(task) == "bridge" else ():
        group = service.source_of(entry["TargetGroupArn"], _GROUP)
        container = containers.get(entry["ContainerName"].literal or "")
        if group is None or container is None or number_in(group["HealthCheckPort"]) is None:
            continue
        mappings = _mappings(container, number_in(entry["ContainerPort"])) or ()
        ports = [one["HostPort"] for one in mappings]
        if ports and all(is_left_out(port) or number_in(port) == 0 for port in ports):
            yield Finding(
                group["HealthCheckPort"],
                f"the containers of `{service.name}` get a new host port each, so a check of "
                f"port {group['HealthCheckPort']} does not reach them",
                "use `traffic-port`",
                [note("the port is picked for each container", ports[0])],
            )
