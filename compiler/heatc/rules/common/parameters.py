"""Parameters that nothing reads, and hidden ones that an output shows."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.ir import nodes
from heatc.ir.nodes import (
    GetParam,
    parameter_name,
)
from heatc.model.stack_views import WholeStack
from heatc.rules.rule import Finding, stack_rule


@stack_rule(Code.UNUSED_PARAMETER)
def unused_parameter(stack: WholeStack) -> Iterator[Finding]:
    """Nothing reads a parameter."""
    for template in stack.templates:
        parts = (one for expr in template.expressions() for one in nodes.walk(expr))
        used = {parameter_name(one) for one in parts if isinstance(one, GetParam)}
        # A computed name, or a macro, may read any of them.
        if None in used or template.open_ended:
            continue
        for name, parameter in template.parameters.items():
            if name not in used and name not in template.expanded_from:
                yield Finding(parameter.span, f"nothing reads the parameter `{name}`")


@stack_rule(Code.SECRET_OUTPUT)
def secret_output(stack: WholeStack) -> Iterator[Finding]:
    """A root output shows a hidden parameter to everyone who may look at the stack."""
    for output, parameter, spot in stack.revealing_outputs():
        which = f"the hidden parameter `{parameter}`" if parameter else "a hidden parameter"
        yield Finding(spot, f"output `{output}` shows {which}")
