"""Heat's limits on the size of a stack. Operators can raise each, so these only warn."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import counted
from heatc.limits import cloud_help
from heatc.model.stack_views import WholeStack
from heatc.model.value_views import Spot
from heatc.rules.rule import Finding, stack_rule


@stack_rule("too-many-resources", part_of=Code.CLOUD_LIMIT)
def too_many_resources(stack: WholeStack) -> Iterator[Finding]:
    """The stack has more resources than Heat allows."""
    most = stack.cloud.max_resources_per_stack
    for resource in islice(stack.resources(), most, most + 1) if most >= 0 else ():
        message = f"with this one, the stack has more than the {most:,} resources that Heat allows"
        yield Finding(resource, message, cloud_help("max_resources_per_stack"))


@stack_rule("nested-too-deeply", part_of=Code.CLOUD_LIMIT)
def nested_too_deeply(stack: WholeStack) -> Iterator[Finding]:
    """Stacks are nested more deeply than Heat allows."""
    most = stack.cloud.max_nested_stack_depth
    for resource in stack.resources() if most >= 0 else ():
        if resource.holds_stack and resource.depth > most and resource.is_certain:
            depth = resource.depth
            message = f"this stack is nested {depth} deep, groups included, and Heat allows {most}"
            yield Finding(resource, message, cloud_help("max_nested_stack_depth"))
            return


@stack_rule("template-too-large", part_of=Code.CLOUD_LIMIT)
def template_too_large(stack: WholeStack) -> Iterator[Finding]:
    """A nested template is larger than Heat allows."""
    most = stack.cloud.max_template_size
    for nested, situation in stack.stacks():
        size = len(nested.template.span.file.text)
        if nested.address and 0 <= most < size:
            message = (
                f"the template has {counted(size, 'character')}, and Heat allows {most:,} bytes"
            )
            spot = Spot(nested.template.span, (), situation)
            yield Finding(spot, message, cloud_help("max_template_size"))
