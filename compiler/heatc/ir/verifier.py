"""What must hold of every program that has no errors, whichever pass made it."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.program import EACH, Program, Stack, address_in, resources_in, values_in
from heatc.ir.values import OPEN, Unknown, Value

_ADDRESSING = (Op.REF, Op.ATTR, Op.STACK, Op.MEMBER, Op.EACH)


def verify(program: Program) -> list[str]:
    """What is wrong with the program; nothing, if it is sound."""
    faults = [*_stack_faults(program.root, ""), *_value_faults(program)]
    if program.target not in ("heat", "aws"):
        faults.append(f"there is no target `{program.target}`")
    faults += (
        f"input `{one.name}` has no such source"
        for one in program.inputs
        if one.source not in ("parameter", "parameter_defaults")
    )
    return faults


def _stack_faults(stack: Stack, address: str) -> Iterator[str]:
    names = {resource.name for resource in stack.resources}
    if len(names) < len(stack.resources):
        yield f"two resources of `{address}` have one name"
    if stack.members is not None and names != {EACH}:
        yield f"`{address}` has `members`, so it must hold just `{EACH}`"
    for resource in stack.resources:
        if "/" in resource.name or resource.address != address_in(address, resource.name):
            yield f"`{resource.address}` is not the address of `{resource.name}`"
        for edge in resource.edges:
            if edge.target not in names or edge.why not in ("reference", "depends_on", "implicit"):
                yield f"`{resource.address}` cannot wait for `{edge.target}` ({edge.why})"
        if resource.stack is not None:
            yield from _stack_faults(resource.stack, resource.address)


def _value_faults(program: Program) -> Iterator[str]:
    addresses = {"", *(resource.address for resource in resources_in(program.root))}
    inputs = {one.key for one in program.inputs}
    seen: set[int] = set()
    waiting: list[Value] = list(values_in(program))
    while waiting:
        value = waiting.pop()
        if not isinstance(value, (Unknown, list, dict)) or id(value) in seen:
            continue
        seen.add(id(value))
        waiting += parts(value)
        if not isinstance(value, Unknown):
            if (type(value) in OPEN) == OPEN.isdisjoint(map(type, parts(value))):
                yield "a list or a map is wrongly marked as known, or as partly known"
        elif value.op in (*_ADDRESSING, Op.INPUT):
            named = (*value.args, None)[0]
            if not isinstance(named, str) or named not in (
                inputs if value.op is Op.INPUT else addresses
            ):
                yield f"`{value.op}` names something that the program does not have"
            elif value.op in (Op.ATTR, Op.STACK) and [type(arg) for arg in value.args[1:]] != [str]:
                yield f"`{value.op}` takes an address and a name"
