"""Task definitions: their containers, and what Fargate asks of them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from fractions import Fraction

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
from heatc.rules.aws.settings import (
    is_left_out,
    not_above,
    number_in,
    refused,
    required,
    values_at,
)
from heatc.rules.clashes import repeats
from heatc.rules.rule import Finding, note, resource_rule

_KIBI = 1024
# For each number of CPU units, the sizes of memory in GiB that Fargate has.
_FARGATE_SIZES: dict[int, Collection[float]] = {
    256: (0.5, 1, 2),
    512: range(1, 5),
    1024: range(2, 9),
    2048: range(4, 17),
    4096: range(8, 31),
    8192: range(16, 61, 4),
    16384: range(32, 121, 8),
    32768: (60, 120, 244),
}
_AMOUNT = re.compile(r"([0-9]{0,9}\.?[0-9]{1,9}) *([a-z]*)")
_LOG_OPTIONS = (
    "awslogs-create-group",
    "awslogs-datetime-format",
    "awslogs-force-flush-interval-seconds",
    "awslogs-group",
    "awslogs-max-buffered-events",
    "awslogs-multiline-pattern",
    "awslogs-region",
    "awslogs-stream-prefix",
    "max-buffer-size",
    "mode",
)
# Docker's driver has these too. AWS does not say whether ECS passes them on.
_DOCKER_LOG_OPTIONS = (
    "awslogs-create-stream",
    "awslogs-credentials-endpoint",
    "awslogs-endpoint",
    "awslogs-format",
    "awslogs-stream",
    "tag",
)


def _amount(value: ValueView, unit: str) -> Fraction | None:
    """In CPU units or MiB, of which the larger `unit` has 1,024."""
    found = _AMOUNT.fullmatch((value.literal or "").strip().lower())
    if found is None or found[2] not in ("", unit):
        return None
    return Fraction(found[1]) * (_KIBI if found[2] else 1)


@resource_rule("fargate-size", TASK, severity="error")
def fargate_size(task: ResourceView) -> Iterator[Finding]:
    """A Fargate task does not ask for one of the pairs of CPU and memory that Fargate has."""
    if not is_for_fargate(task):
        return
    yield from required(task, "a Fargate task", "Cpu", "Memory")
    cpu, memory = _amount(task["Cpu"], "vcpu"), _amount(task["Memory"], "gb")
    for name, amount, unit in (("Cpu", cpu, "1 vCPU"), ("Memory", memory, "2 GB")):
        if amount is None and task[name].literal:
            message = f"`{task[name]}` is neither a number nor an amount such as `{unit}`"
            yield Finding(task[name], message)
    if cpu is None:
        return
    sizes = _FARGATE_SIZES.get(int(cpu)) if cpu.denominator == 1 else None
    if sizes is None:
        help = f"the choices are {listing(list(_FARGATE_SIZES), 'or')}"
        yield Finding(task["Cpu"], f"Fargate has no task with a `Cpu` of `{task['Cpu']}`", help)
    elif memory is not None and float(memory / _KIBI) not in sizes:
        choices = [int(size * _KIBI) for size in sizes]
        help = f"with that CPU it has {listing(choices, 'or')}"
        if isinstance(sizes, range):
            help = f"with that CPU it has {choices[0]} to {choices[-1]} in steps of "
            help += str(sizes.step * _KIBI)
        message = f"Fargate has no task with `Cpu` `{task['Cpu']}` and `Memory` `{task['Memory']}`"
        yield Finding(task["Memory"], message, help, [note("the CPU", task["Cpu"])])


@resource_rule("fargate-settings", TASK, severity="error")
def fargate_settings(task: ResourceView) -> Iterator[Finding]:
    """A task or a service on Fargate has a setting that Fargate does not support."""
    if not is_for_fargate(task):
        return
    mode = task["NetworkMode"]
    if is_left_out(mode) or mode.literal not in (None, "awsvpc"):
        yield Finding(mode, "a Fargate task needs `NetworkMode: awsvpc`")
    yield from refused(task, "a Fargate task", "PlacementConstraints")
    for driver in drivers_unfit_for_fargate(task):
        help = f"use {listing(FARGATE_LOG_DRIVERS, 'or')}"
        yield Finding(driver, f"Fargate does not have the log driver `{driver}`", help)
    for container in task["ContainerDefinitions"]:
        yield from refused(container, "a container on Fargate", "Privileged")


@resource_rule("task-log-options", TASK, severity="error")
def task_log_options(task: ResourceView) -> Iterator[Finding]:
    """The log driver `awslogs` lacks an option that it needs, or has one that it does not know."""
    for logging in values_at(task, "ContainerDefinitions.*.LogConfiguration"):
        if logging["LogDriver"].literal != "awslogs":
            continue
        options, needed = logging["Options"], ["awslogs-group", "awslogs-region"]
        unknown = [name for name, _ in options.entries() if name not in _LOG_OPTIONS]
        for name in unknown:
            message = f"`awslogs` has no option `{name}`"
            help = did_you_mean(name, _LOG_OPTIONS)
            yield Finding(options[name].key, message, help, certain=name not in _DOCKER_LOG_OPTIONS)
        if is_left_out(logging["SecretOptions"]):
            yield from required(options, "the log driver `awslogs`", *needed)
            if is_for_fargate(task):
                yield from required(options, "on Fargate, `awslogs`", "awslogs-stream-prefix")


@resource_rule("task-host-port", TASK, severity="error")
def task_host_port(task: ResourceView) -> Iterator[Finding]:
    """A task that shares its network with its containers maps one port to another."""
    if (mode := task["NetworkMode"].literal) not in ("awsvpc", "host"):
        return
    for mapping in values_at(task, "ContainerDefinitions.*.PortMappings.*"):
        outer, inner = number_in(mapping["HostPort"]), number_in(mapping["ContainerPort"])
        if None not in (outer, inner) and outer != inner:
            yield Finding(
                mapping["HostPort"],
                f"in the network mode `{mode}`, `HostPort` must be the `ContainerPort`, {inner}",
                "leave `HostPort` out",
                # ECS may take zero for a port that is left out.
                certain=outer != 0,
            )


@resource_rule("task-containers", TASK, severity="error")
def task_containers(task: ResourceView) -> Iterator[Finding]:
    """A task has no essential container, two of one name, or one with no sound limit on memory."""
    containers = task["ContainerDefinitions"]
    if containers.shape == "list" and containers.length is not None:
        if all(one["Essential"].flag is False for one in containers):
            yield Finding(containers.key, "a task needs at least one container that is `Essential`")
    for again, first in repeats((one["Name"] for one in containers), lambda name: name.identity):
        message = "two containers of the task have this name"
        yield Finding(again, message, related=[note("the first", first)])
    for container in containers:
        if number_in(container["Memory"]):
            yield from not_above(container, "MemoryReservation", "Memory")
        limits = (container["Memory"], container["MemoryReservation"], task["Memory"])
        if all(map(is_left_out, limits)) and not is_for_fargate(task):
            message = (
                "a container needs `Memory` or `MemoryReservation` if its task has no `Memory`"
            )
            yield Finding(container["Memory"], message)


@resource_rule("task-unknown-name", TASK, severity="error")
def task_unknown_name(task: ResourceView) -> Iterator[Finding]:
    """A container or a service names a container, a volume or a port that the task lacks."""
    for what, declared, path in (
        ("container", "ContainerDefinitions", "DependsOn.*.ContainerName"),
        ("container", "ContainerDefinitions", "VolumesFrom.*.SourceContainer"),
        ("volume", "Volumes", "MountPoints.*.SourceVolume"),
    ):
        uses = list(values_at(task, f"ContainerDefinitions.*.{path}"))
        names = names_in(task[declared]) if uses else None
        for used in uses:
            if names is not None and used.literal and used.literal not in names:
                help = did_you_mean(used.literal, names, else_list=True)
                yield Finding(used, f"the task has no {what} `{used}`", help)
