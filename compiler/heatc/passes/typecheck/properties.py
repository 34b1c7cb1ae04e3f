"""Checking a resource of a catalog type: its properties, its type's own rules, its policies."""

from __future__ import annotations

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.intrinsics import logic
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.conform import show_path
from heatc.intrinsics.operation import is_failure
from heatc.ir.nodes import GetAttr, ResourceDecl
from heatc.ir.operations import Op
from heatc.ir.program import Resource
from heatc.ir.values import OMIT, Value, make_map
from heatc.passes.typecheck import cloudformation
from heatc.passes.typecheck.conforming import conform_written, properties_of
from heatc.passes.typecheck.context import Context
from heatc.passes.typecheck.definitions import Definition
from heatc.passes.typecheck.written import Written

_VALUE_TYPES = {"comma_delimited_list": "list", "json": "map"}


def check_status(context: Context, definition: Definition, found: ResourceType) -> None:
    status = found.facts.get("status")
    if status not in ("deprecated", "hidden") and not found.facts.get("retired"):
        return
    successor = found.facts.get("successor")
    what = (
        "retired: Heat accepts it, but creates nothing"
        if found.facts.get("retired")
        else "deprecated"
    )
    span = definition.type_name.span()
    context.warn(
        Code.DEPRECATED_TYPE,
        span,
        f"`{found.name}` is {what}",
        f"use `{successor}`" if successor else "",
    )


def conform_properties(context: Context, definition: Definition, found: ResourceType) -> Value:
    written, aws = definition.properties, context.session.target == "aws"
    fields = found.properties.get("fields", {})
    given = logic.members_of(written.value)
    if isinstance(given, dict):
        written = _adjusted(context, definition, found, given)
    failures = len(context.failures)
    rules: Rules = "aws" if aws else "property"
    value = conform_written(context, written, found.properties, rules, properties_of(found.name))
    if not aws and isinstance(value, dict) and isinstance(given, dict):
        for name in given:
            if name in fields and "status" in fields[name]:
                context.warn(
                    Code.DEPRECATED_PROPERTY,
                    written.key_span((name,)),
                    f"property `{name}` is deprecated",
                )
        if len(context.failures) == failures:
            _check_rules(context, written, found, value, given)
    return value


def _adjusted(
    context: Context, definition: Definition, found: ResourceType, given: dict[str, Value]
) -> Written:
    """The properties, with what the engine adds to them or passes over."""
    written, fields = definition.properties, found.properties.get("fields", {})
    if definition.description and "description" not in given:
        if (
            fields.get("description", {}).get("update") == "in_place"
            and "default" not in fields["description"]
        ):
            return written.holding(make_map({**given, "description": definition.description}))
    if context.session.target == "aws" and fields and not found.properties.get("open"):
        ignored = [name for name in given if name not in fields and name in found.attribute_names]
        for name in ignored:
            message = f"`{name}` is an attribute of `{found.name}`, and cannot be set"
            context.warn(Code.UNKNOWN_PROPERTY, written.key_span((name,)), message)
        if ignored:
            return written.holding(make_map({k: v for k, v in given.items() if k not in ignored}))
    return written


def _check_rules(
    context: Context,
    written: Written,
    found: ResourceType,
    value: dict[str, Value],
    given: dict[str, Value],
) -> None:
    from heatc.catalog import rules

    for broken in rules.check(found.name, value, given):
        span = written.key_span(broken.path)
        related = [
            Related(f"and `{show_path(path)}`", written.key_span(path)) for path in broken.others
        ]
        if span.line != written.owner.line:
            related.append(Related("in this resource", written.owner))
        # Heat applies most rules only before it creates anything, when attributes are still empty.
        unseen = (
            not broken.at_create
            and broken.others
            and any(
                isinstance(one, GetAttr)
                for path in (broken.path, *broken.others)
                for one in written.deepest(path)[:1]
            )
        )
        report = context.fault if broken.certain and not unseen else context.warn
        report(Code.RESOURCE_RULE, span, broken.message, broken.help, related)


def check_policies(
    context: Context, declared: ResourceDecl, resource: Resource, found: ResourceType
) -> None:
    for name in ("deletion", "replacement"):
        if (
            resource.policies.get(name) == "Snapshot"
            and not found.facts.get("snapshot")
            and not found.facts.get("unchecked")
        ):
            report = context.fault if context.session.target == "heat" else context.warn
            report(
                Code.RESOURCE_RULE,
                declared.policies[name].span,
                f"a `{found.name}` has no snapshots to keep",
            )
    if context.session.target == "aws" and declared.policies and not found.facts.get("unchecked"):
        cloudformation.check_policies(context, declared, resource, found)
    if context.session.target != "heat" or found.facts.get("unchecked"):
        return
    from heatc.catalog import rules

    parts = {
        "properties": declared.properties,
        "metadata": declared.metadata,
        "update_policy": declared.policies.get("update"),
    }
    if (expr := parts["update_policy"]) is not None:
        schema = found.facts.get("update_policy", {"type": "map", "fields": {}})
        written = Written(resource.policies.get("update"), expr, context.scope, declared.span)
        resource.policies["update"] = conform_written(
            context,
            written,
            schema,
            "property",
            lambda path: f"`{show_path(('update_policy', *path))}`",
        )
    elif declared.metadata is None:
        return
    whole = {"metadata": resource.metadata, "update_policy": resource.policies.get("update")}
    for broken in rules.check_definition(found.name, whole):
        expr = parts[str(broken.path[0])] if broken.path else None
        span = (
            Written(None, expr, context.scope, declared.span).key_span(broken.path[1:])
            if expr
            else declared.span
        )
        (context.fault if broken.certain else context.warn)(
            Code.RESOURCE_RULE, span, broken.message, broken.help
        )


def check_value(context: Context, definition: Definition) -> Written:
    """An `OS::Heat::Value`'s `type` converts its property, yet its attribute stays as given."""
    resource = definition.resource
    properties = resource.properties
    if not isinstance(properties, dict):
        given = context.apply(Op.SELECT, (properties, ["value"], "exact", None), resource.span)
        return definition.properties.part("value", given)
    written = definition.properties.part(
        "value", logic.otherwise(properties.get("value", OMIT), None)
    )
    type_name = properties.get("type")
    if isinstance(type_name, str) and "value" in properties and not context.failures:
        schema = {"type": _VALUE_TYPES.get(type_name, type_name)}
        converted = conform_written(
            context, written, schema, "property", lambda _: f"a value of type `{type_name}`"
        )
        resource.properties = make_map({**properties, "value": converted})
        if is_failure(converted):
            return written.holding(converted)
    return written
