"""What Heat itself refuses in the properties of its own types."""

from __future__ import annotations

from collections.abc import Mapping

from heatc.catalog.predicates import (
    MAYBE,
    NO,
    YES,
    Predicate,
    Properties,
    column,
    filled,
    holds,
    is_set,
    lookup,
    one_of,
    repeats,
    shaped_unlike,
    unconvertible,
)
from heatc.ir.values import is_known
from heatc.rules.table_forms import (
    Check,
    Checks,
    Tables,
    group_sizes,
    only_when,
)

_DEFAULT_STACK_TIMEOUT = 3600


def _minimums_exceed_length(properties: Properties) -> int:
    length = lookup(properties, "length")
    minimums = column(properties, "character_classes", "min")
    minimums += column(properties, "character_sequences", "min")
    if not isinstance(length, int):
        return MAYBE
    if sum(least for least in minimums if isinstance(least, int)) > length:
        return YES
    return NO if all(map(is_known, minimums)) else MAYBE


def _typed(key: str, refused: Mapping[str, Predicate]) -> Checks:
    """One rule for each setting of `type`, given what that setting refuses."""
    return tuple(
        Check(one_of("type", name) & test, (key, "type"), f"`{key}` is not of type `{name}`")
        for name, test in refused.items()
    )


_VALUE = _typed(
    "value",
    {
        "string": unconvertible("value", "string"),
        "number": unconvertible("value", "number"),
        "boolean": unconvertible("value", "boolean"),
        "comma_delimited_list": unconvertible("value", "list"),
        "json": unconvertible("value", "map"),
    },
)

_CONFIG_INPUTS = tuple(
    rule._replace(each="inputs", at_create=True)
    for rule in _typed(
        "default",
        {
            "String": unconvertible("default", "string"),
            # An empty default passes for every type.
            "Number": unconvertible("default", "number") & ~one_of("default", ""),
            "Boolean": unconvertible("default", "boolean") & ~one_of("default", ""),
            "CommaDelimitedList": shaped_unlike("default", "string", "list"),
            "Json": shaped_unlike("default", "string", "list", "map"),
        },
    )
)

TABLES: Tables = {
    "OS::Heat::AutoScalingGroup": {
        "group-sizes-out-of-order": group_sizes("min_size", "desired_capacity", "max_size"),
    },
    "OS::Heat::Delay": {
        "delay-exceeds-timeout": Check(
            holds(
                lambda wait, jitter, factor: wait + jitter * factor > _DEFAULT_STACK_TIMEOUT,
                "min_wait",
                "max_jitter",
                "jitter_multiplier",
            ),
            ("min_wait", "max_jitter", "jitter_multiplier"),
            "the longest delay exceeds the default stack timeout of one hour",
            "create the stack with a longer `--timeout`",
            certain=False,
        ),
    },
    "OS::Heat::RandomString": {
        "random-string-too-short": Check(
            Predicate(_minimums_exceed_length),
            ("length", "character_classes", "character_sequences"),
            "the minimums of the character classes and sequences add up to more than `length`",
        ),
        "random-string-no-characters": Check(
            is_set("character_classes")
            & ~filled("character_classes")
            & ~filled("character_sequences"),
            ("character_classes",),
            "there are no characters to choose from",
            "add a class or a sequence, or leave out `character_classes`",
            at_create=True,
        ),
        "random-string-empty-sequence": Check(
            one_of("sequence", ""),
            ("sequence",),
            "`sequence` is empty",
            each="character_sequences",
            at_create=True,
        ),
    },
    "OS::Heat::ScalingPolicy": {
        "scaling-step-needs-percent": only_when(
            "min_adjustment_step", "adjustment_type", "percent_change_in_capacity"
        ),
    },
    "OS::Heat::SoftwareComponent": {
        "component-action-twice": Check(
            repeats(lambda properties: column(properties, "configs", "actions")),
            ("configs",),
            "two of the `configs` are for the same action",
            "`actions` is `[CREATE, UPDATE]` unless it is set",
        ),
        "config-default-wrong-type": _CONFIG_INPUTS,
    },
    "OS::Heat::SoftwareConfig": {
        "config-default-wrong-type": _CONFIG_INPUTS,
    },
    "OS::Heat::StructuredConfig": {
        "config-default-wrong-type": _CONFIG_INPUTS,
    },
    "OS::Heat::TestResource": {
        "test-resource-fails": Check(
            one_of("fail", True), ("fail",), "`fail` makes the resource fail", at_create=True
        ),
    },
    "OS::Heat::Value": {
        "value-wrong-type": _VALUE,
    },
}
