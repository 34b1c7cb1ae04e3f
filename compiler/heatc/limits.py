"""Limits: heatc's own, which keep any input cheap, and the cloud's, which it warns about."""

from __future__ import annotations

from heatc import lean


@lean.dataclass(frozen=True, kw_only=True)
class Limits:
    """Past one of these heatc refuses, naming it. `docs/limits.md` explains each."""

    file_size: int = 8_000_000
    file_nodes: int = 1_000_000
    data_depth: int = 200
    template_depth: int = 32
    value_size: int = 32_000_000
    resources: int = 100_000
    errors: int = 500
    expression_seconds: float = 2.0


@lean.dataclass(frozen=True, kw_only=True)
class CloudLimits:
    """Heat's settings, named as in `heat.conf` and at its defaults. -1 lifts a limit."""

    max_template_size: int = 524_288
    max_nested_stack_depth: int = 5
    max_resources_per_stack: int = 1000
    max_stacks_per_tenant: int = 512
    limit_iterators: int = 200
    memory_quota: int = 10_000


# How many values of the largest size the result of a run or a preview may show.
MOST_SHOWN_IN_VALUES = 4
# Ends a message for input that has used up the stack.
TOO_DEEP = "has too long a chain of values that are each made from the last"


def refusal(limits: Limits, name: str) -> tuple[str, str]:
    """The end of a message that names a limit, and the help that goes with it."""
    return (
        f"passes the limit `{name}` of {getattr(limits, name):,}",
        f"if this is meant, raise `{name}` under `[limits]` in heatc.toml",
    )


def cloud_help(name: str) -> str:
    return f"if your cloud allows more, set `{name}` under `[cloud]` in heatc.toml"
