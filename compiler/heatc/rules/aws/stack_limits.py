"""CloudFormation's limits on a whole operation."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from heatc.diagnostics.codes import Code
from heatc.ir.operations import Op
from heatc.ir.values import Unknown
from heatc.model.stack_views import WholeStack
from heatc.model.value_views import Spot
from heatc.rules.rule import Finding, stack_rule

_LONGEST_PARAMETER = 4096
_MOST_RESOURCES = 2500


@stack_rule("parameter-too-long", severity="error", part_of=Code.CLOUD_LIMIT)
def parameter_too_long(stack: WholeStack) -> Iterator[Finding]:
    """A parameter's value is longer than CloudFormation allows."""
    for instance, situation in stack.stacks():
        for name, value in instance.given.items():
            # Reading an open parameter would try each of its allowed values.
            is_open = type(sealed := value.sealed) is Unknown and sealed.op is Op.INPUT
            if not is_open and (value.size_in_bytes or 0) > _LONGEST_PARAMETER:
                message = f"the value of `{name}` has more than {_LONGEST_PARAMETER:,} bytes"
                yield Finding(Spot(value.span, (), situation), message)


@stack_rule("too-many-resources", part_of=Code.CLOUD_LIMIT)
def too_many_resources(stack: WholeStack) -> Iterator[Finding]:
    """The stack has more resources than one operation may create."""
    for resource in islice(stack.resources(), _MOST_RESOURCES, _MOST_RESOURCES + 1):
        message = f"this is past the {_MOST_RESOURCES:,} resources that one operation may create"
        yield Finding(resource, message, "create the nested stacks in several updates")
