"""Lower: a typed program whose dependencies are in order, to the plan's JSON document."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from heatc.catalog.resource_types import Catalog, ResourceType
from heatc.diagnostics.wording import relative
from heatc.ir.program import (
    Input,
    Output,
    Program,
    Resource,
    Stack,
    address_in,
    resources_in,
    values_in,
)
from heatc.ir.values import MISSING, Value
from heatc.passes.typecheck.engine import Engine
from heatc.plan.format import FORMAT, MAJOR, MINOR, Encoder

# The facts of the catalog that a plan holds as they are.
_COPIED = (
    "class",
    "name_property",
    "unique_properties",
    "perhaps_unique_properties",
    "delete_first",
    "ref_property",
    "echoes",
    "stable_attributes",
    "attribute_sources",
)


def lower(
    engine: Engine, program: Program, catalog: Catalog, folder: str, *, embed_secrets: bool = False
) -> dict[str, Any]:
    """`folder` is the root template's: places in the source are given from there."""
    encoder = Encoder(values_in(program))
    lowering = _Lowering(encoder, folder)
    steps = list(lowering.steps(program.root, ""))
    document = {
        "inputs": {one.key: lowering.input(one, embed_secrets) for one in program.inputs},
        "checks": [encoder.encode(check) for check in program.checks],
        "immutable": lowering.each(program.root.immutable),
        "steps": steps,
        "outputs": {name: lowering.output(output) for name, output in program.outputs.items()},
    }
    used = {resource.type: None for resource in resources_in(program.root)}
    found = {name: catalog.get(name) for name in sorted(used)}
    return {
        "format": FORMAT,
        "format_version": f"{MAJOR}.{MINOR}",
        "target": program.target,
        "operations": sorted(encoder.operations),
        **document,
        "values": encoder.values,
        "value_types": encoder.value_types,
        "resource_types": {name: _describe(engine, one) for name, one in found.items() if one},
    }


def _describe(engine: Engine, resource_type: ResourceType) -> dict[str, Any]:
    """What a plan says about a type, so that an update needs no catalog."""
    facts = resource_type.facts
    if facts.get("unchecked"):
        return {}
    entry = {key: facts.get(key) for key in _COPIED} | engine.update_rules(resource_type)
    return {key: value for key, value in entry.items() if value}


class _Lowering:
    def __init__(self, encoder: Encoder, folder: str) -> None:
        self.encode = encoder.encode
        self.folder = folder
        self.files: dict[str, str] = {}

    def each(self, values: dict[str, Value]) -> dict[str, Any]:
        return {name: self.encode(value) for name, value in values.items()}

    def unless(self, usual: Value, **values: Value) -> dict[str, Any]:
        return self.each({key: value for key, value in values.items() if value is not usual})

    def input(self, declared: Input, embed_secrets: bool) -> dict[str, Any]:
        given = declared.given if embed_secrets else MISSING
        return {
            "name": declared.name,
            "source": declared.source,
            "schema": self.encode(declared.schema),
            **({"secret": True} if declared.secret else {}),
            **self.unless(MISSING, default=declared.default, value=given),
        }

    def output(self, output: Output) -> dict[str, Any]:
        value = {"value": self.encode(output.value)}
        return value | self.unless(True, when=output.when) | self.unless(None, export=output.export)

    def steps(self, stack: Stack, address: str) -> Iterator[dict[str, Any]]:
        for resource in stack.resources:
            step = self.step(resource, address)
            inner = resource.stack
            if inner is None:
                yield step
                continue
            if inner.immutable:
                step["immutable"] = self.each(inner.immutable)
            if inner.members is None:
                yield step
                yield from self.steps(inner, resource.address)
            else:
                body = list(self.steps(inner, resource.address))
                yield step | {"members": self.encode(inner.members), "body": body}
            yield {"address": resource.address, "kind": "end"}

    def step(self, resource: Resource, stack: str) -> dict[str, Any]:
        step = {
            "address": resource.address,
            "kind": "resource" if resource.stack is None else "start",
            "type": resource.type,
            **self.unless(True, when=resource.when),
            "properties": self.encode(resource.properties),
            **self.unless(None, metadata=resource.metadata, external_id=resource.external_id),
            "after": [
                {"address": address_in(stack, edge.target), "why": edge.why}
                | self.unless(True, when=edge.when)
                for edge in resource.edges
            ],
        }
        if resource.checks:
            step["checks"] = [self.encode(check) for check in resource.checks]
        if resource.policies:
            step["policies"] = self.each(resource.policies)
        if path := resource.span.file.path:
            if path not in self.files:
                self.files[path] = relative(path, self.folder)
            step["source"] = {"file": self.files[path], "line": resource.span.line}
        return step
