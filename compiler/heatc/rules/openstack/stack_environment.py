"""Entries of an environment that do nothing."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import (
    Slips,
    suggest,
)
from heatc.model.stack_views import WholeStack
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, resource_rule, stack_rule


@stack_rule("misspelt-default", part_of=Code.MISSPELT_SETTING)
def misspelt_default(stack: WholeStack) -> Iterator[Finding]:
    """A key of `parameter_defaults` is nearly, but not quite, the name of a parameter."""
    # Heat drops a default that names nothing, and big trees have many. Only near misses count.
    declared = stack.declared_parameters
    slips = Slips(declared or ())
    for name, key in stack.default_keys if declared is not None else ():
        if declared and name not in declared and (near := slips.of(name)):
            message = f"no template has a parameter `{name}`, so this default is dropped"
            yield Finding(key, message, suggest(near))


@stack_rule("misspelt-mapping", part_of=Code.MISSPELT_SETTING)
def misspelt_mapping(stack: WholeStack) -> Iterator[Finding]:
    """A key of the registry is nearly, but not quite, a type that some resource has."""
    used = {*stack.type_names, *(entry.target for entry in stack.mappings)}
    slips = Slips(sorted(stack.type_names))
    for entry in stack.mappings if stack.declared_parameters is not None else ():
        if entry.name not in used and not entry.name.endswith("*"):
            if near := slips.of(entry.name):
                message = f"no resource has the type `{entry.name}`, so this mapping does nothing"
                yield Finding(entry.span, message, suggest(near))


@resource_rule(Code.SHADOWED_MAPPING, always=True)
def shadowed_mapping(resource: ResourceView) -> Iterator[Finding]:
    """A wildcard in the registry is tried before an exact mapping, which is then never used."""
    registry = resource.registry
    name = resource.written_type.sealed if registry.wildcards else None
    if isinstance(name, str) and (wildcard := registry.shadowing(name, resource.name)):
        message = f"this mapping of `{name}` is never used: Heat tries `{wildcard.name}` first"
        related = [note("the wildcard", wildcard.span)]
        yield Finding(registry.entries[name].span, message, "narrow the wildcard", related)
