"""Heat's types whose attributes depend on their properties."""

from __future__ import annotations

from heatc.diagnostics.diagnostic import Subject
from heatc.engines.heat.references import (
    DeploymentHandle,
)
from heatc.intrinsics import logic
from heatc.intrinsics.operation import is_failure
from heatc.ir import types
from heatc.ir.nodes import GetAttr
from heatc.ir.operations import Op
from heatc.ir.schema import Schema
from heatc.ir.values import (
    OMIT,
    Unknown,
    make_map,
)
from heatc.model.records import ResourceInstance, Traced
from heatc.passes.typecheck.conforming import conform_written
from heatc.passes.typecheck.context import Context

_OUTPUT_TYPES: dict[str, types.Type] = {
    "Number": types.NUMBER,
    "Boolean": types.BOOLEAN,
    "CommaDelimitedList": types.ANY_LIST,
    "Json": types.ANY,
}
_VALUE_TYPES = {"comma_delimited_list": "list", "json": "map"}


def store_value(context: Context, definition: ResourceInstance) -> Traced:
    """An `OS::Heat::Value`'s `type` converts its property, yet its attribute stays as given."""
    resource, hidden = definition.resource, context.session.model.hidden
    properties = resource.properties
    if not isinstance(properties, dict):
        given = context.apply(Op.SELECT, (properties, ["value"], "exact", None), resource.span)
        return definition.given.part("value", given)
    written = definition.given.part("value", logic.otherwise(properties.get("value", OMIT), None))
    if hidden.is_literal(written):
        written = written.holding(logic.secret(written.value))
        resource.properties = properties = make_map({**properties, "value": written.value})
    type_name = properties.get("type")
    if not isinstance(type_name, str) or "value" not in properties or context.failures:
        return written
    from heatc.catalog import predicates

    schema: Schema = {"type": _VALUE_TYPES.get(type_name, type_name)}
    is_refused = (
        predicates.unconvertible("value", schema["type"]).truth(properties) == predicates.YES
    )
    if is_refused and not isinstance(written.deepest()[0], GetAttr):
        # The rule `value-wrong-type` reports this.
        return written
    about, name = Subject("value", "value", type_name), f"a value of type `{type_name}`"
    converted = conform_written(context, written, schema, "property", about, lambda _: name)
    resource.properties = make_map({**properties, "value": converted})
    return written.holding(converted) if is_failure(converted) else written


def add_config_outputs(definition: ResourceInstance, handle: DeploymentHandle) -> None:
    """A deployment has an attribute for each output that its config declares."""
    properties = definition.resource.properties
    if not isinstance(properties, dict):
        return
    reference = properties.get("config")
    if not reference:
        handle.config = definition.resource.span
    if type(reference) is not Unknown or reference.op is not Op.REF:
        return
    config = definition.place.world.find(reference.args[0])
    if config is None or not isinstance(config.resource.properties, dict):
        return
    outputs = config.resource.properties.get("outputs", [])
    if not isinstance(outputs, list):
        return
    declared = [
        one for one in outputs if isinstance(one, dict) and isinstance(one.get("name"), str)
    ]
    for output in declared:
        # Whatever the declared type, most agents send text.
        type_ = (
            _OUTPUT_TYPES.get(output["type"], types.STRING)
            if isinstance(output.get("type"), str)
            else types.ANY
        )
        handle.own_attributes[output["name"]] = types.union((type_, types.STRING))
    # A config that has faults may have a misspelt `outputs`.
    if len(declared) == len(outputs) and config.is_sound:
        handle.config = config.resource.span
