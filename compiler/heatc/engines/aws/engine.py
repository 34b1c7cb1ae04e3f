"""CloudFormation, as the passes see it."""

from __future__ import annotations

import re
from typing import Any, TypeGuard

from heatc.catalog.registry import Registry
from heatc.catalog.resource_types import ResourceType, unchecked
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Owner, Related, Subject
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import listing
from heatc.intrinsics import logic, shapes
from heatc.intrinsics.operation import failure, is_failure
from heatc.intrinsics.text_pieces import text_pieces
from heatc.ir import types
from heatc.ir.nodes import (
    Const,
    GetParam,
    OutputDecl,
    Truth,
    parameter_name,
    walk,
)
from heatc.ir.operations import Op
from heatc.ir.program import Export, Resource
from heatc.ir.values import (
    OMIT,
    Data,
    Unknown,
    Value,
    make_map,
)
from heatc.model.records import ResourceInstance, Traced
from heatc.passes.typecheck.conforming import conform_properties
from heatc.passes.typecheck.context import AttributeUse, Context, Handle, Scope
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.evaluator import Evaluator
from heatc.passes.typecheck.nesting import create_from_url
from heatc.passes.typecheck.references import (
    OUTPUTS_PREFIX,
    CloudHandle,
    PendingHandle,
    StackHandle,
    UnfetchedStackHandle,
)
from heatc.passes.typecheck.resources import unknown_type

_STACK = "AWS::CloudFormation::Stack"
_THIRD_PARTY = re.compile(r"(?!(?i:AWS|OS)::)\w+::\w+::\w+(::MODULE)?")
_EXPORT_NAME = re.compile("[A-Za-z0-9:-]*")
_LONGEST_EXPORT_NAME = 255


class _NestedStackHandle(StackHandle):
    prefix = OUTPUTS_PREFIX

    def conditional_output(
        self, context: Context, output: str, value: Value, path: list[Value], at: AttributeUse
    ) -> Value:
        message = f"the nested stack has no output `{output}`, as its condition is false"
        if value is OMIT:
            related = [Related("the output", self.scope.template.outputs[output].span)]
            return context.fault(Code.UNKNOWN_ATTRIBUTE, at.span, message, related=related)
        return logic.otherwise(value, failure(message))


class AwsEngine(Engine):
    name = "aws"
    title = "CloudFormation"
    parameter_rules = "aws"
    uploads_files = False
    shares_defaults = False
    has_lazy_outputs = False
    drops_listed_metadata = False
    follows_computed_urls = True
    place_for_arguments = "`Parameters`"

    def pseudo_parameters(self, region: str | None, account: str | None) -> dict[str, Data]:
        facts = {"account_id": account} if account else {}
        if region:
            facts["region"] = region
            if not region.startswith(("us-iso", "eu-iso", "eusc-")):
                china = region.startswith("cn-")
                facts["partition"] = (
                    "aws-cn" if china else "aws-us-gov" if "-gov-" in region else "aws"
                )
                facts["url_suffix"] = "amazonaws.com.cn" if china else "amazonaws.com"
        return facts

    def is_stand_in(self, scope: Scope, name: str, value: Value) -> bool:
        """Whoever gives values gives only those that their own choices need."""
        if scope.session.model.environment.parameters or value == [""]:
            return True
        from heatc.engines.aws.placeholders import is_placeholder

        return is_placeholder(name, value)

    def check_argument(self, holder: Context, name: str, argument: Traced) -> Unknown | None:
        if shapes.can_be(argument.value, shapes.SCALAR | {"absent"}):
            return None
        found = shapes.describe(argument.value)
        message = f"a nested stack's parameters must be strings, but `{name}` is {found}"
        help = "join a list with `Fn::Join`"
        return holder.fault(Code.TYPE_MISMATCH, argument.span(), message, help)

    def start_stack(self, scope: Scope) -> None:
        """Give the stack the template that its transforms make for its parameters."""
        if scope.template.expand is not None:
            scope.template = scope.template.expand(
                scope.parameters, scope.session.options.pseudo_parameters
            )
        if macro := scope.template.macro:
            untouched = scope.session.fresh_unknown(types.BOOLEAN)
            scope.assume(untouched, f"the macro `{macro}` leaves this as it is", certain=False)

    def parameters_to_leave_open(self, root: Scope) -> set[str]:
        """Those whose defaults alone break a rule, which is how authors ask for a value."""
        options, refused = root.session.options, set()
        for assertion in () if options.require_parameters else root.template.assertions:
            evaluator = Evaluator(root, Owner("rule", assertion.rule))
            applies = assertion.condition or Truth(Const(True))
            if (
                evaluator.truth(applies) is not True
                or evaluator.truth(assertion.claim) is not False
            ):
                continue
            parts = (*walk(applies), *walk(assertion.claim))
            read = {parameter_name(one) for one in parts if isinstance(one, GetParam)}
            names = [
                name for name in root.parameters if name in read and name not in options.inputs
            ]
            if names and root.input_keys.keys().isdisjoint(names):
                message = f"the defaults break rule `{assertion.rule}`"
                help = assertion.description or f"give {listing(names, 'or')} another value"
                evaluator.warn(Code.FAILED_RULE, assertion.span, message, help)
                refused.update(names)
        return refused

    def finish_stack(self, scope: Scope, resources: list[Resource]) -> None:
        """A macro may move or drop any resource, so not even a cycle among them is certain."""
        if scope.template.macro:
            kept = scope.session.fresh_unknown(types.BOOLEAN)
            for resource in resources:
                resource.when = logic.all_of([resource.when, kept])

    def finish_output(self, evaluator: Evaluator, output: OutputDecl, value: Value) -> Value:
        if not shapes.can_be(value, shapes.SCALAR):
            message = f"output `{output.name}` must be a string, not {shapes.describe(value)}"
            evaluator.fault(
                Code.TYPE_MISMATCH, output.value.span, message, "join a list with `Fn::Join`"
            )
        elif found := next(filter(_is_attribute_but_no_text, _arms(value)), None):
            message = f"output `{output.name}` must be a string, not {shapes.describe(found)}"
            help = "CloudFormation does not convert an attribute; output what it is set from"
            report = evaluator.fault if found is value else evaluator.warn
            report(Code.TYPE_MISMATCH, output.value.span, message, help)
        value = evaluator.apply(Op.TEXT, (value,), output.span)
        if output.export is not None and not evaluator.forbid_resources(
            output.export, "the name of an export"
        ):
            name = evaluator.present(output.export)
            _add_export(evaluator, output, name, value, output.export.span)
        return value

    def root_output(self, value: Value) -> tuple[Value, Value]:
        if type(value) is Unknown and value.op is Op.IF and value.args[2] is OMIT:
            return value.args[1], value.args[0]
        return value, True

    def may_hold_stack(self, registry: Registry, type_name: str, resource: str) -> bool:
        return type_name == _STACK

    def find_type(self, context: Context, definition: ResourceInstance, name: str) -> Handle:
        resource, found = definition.resource, definition.place.registry.catalog.get(name)
        if found is None and _THIRD_PARTY.fullmatch(name):
            # An account's registry may hold anyone's types and modules.
            message = f"`{name}` is not one of AWS's own types, so it is not checked"
            span = definition.type_name.span()
            help = "say so with `--allow-type`"
            context.warn(Code.NOT_CHECKED, span, message, help, subject=Subject("type", name))
            found = unchecked(name)
        if found is None:
            return unknown_type(context, definition, "")
        definition.resolved = found
        resource.type = name if name.startswith("Custom::") else found.name
        if found.name == _STACK:
            return PendingHandle(resource)
        return CloudHandle(resource, found, nullable=False)

    def create(self, context: Context, definition: ResourceInstance, handle: Handle) -> Handle:
        found, written = definition.resolved, definition.given
        if not isinstance(found, ResourceType):
            return handle
        given = logic.members_of(written.value)
        if isinstance(given, dict) and (ignored := found.read_only(given)):
            written = written.holding(make_map({k: given[k] for k in given if k not in ignored}))
        conform_properties(context, definition, found, written, "aws")
        if found.name != _STACK:
            return handle
        unfetched = UnfetchedStackHandle(definition.resource, found, nullable=False)
        return create_from_url(self, context, definition, unfetched, _NestedStackHandle)

    def update_rules(self, resource_type: ResourceType) -> dict[str, Any]:
        from heatc.engines.aws.update_rules import describe

        return describe(resource_type)


def _arms(value: Value) -> list[Value]:
    return [*value.args[1:]] if type(value) is Unknown and value.op is Op.IF else [value]


def _is_attribute_but_no_text(value: Value) -> TypeGuard[Unknown]:
    if type(value) is not Unknown or value.op is not Op.ATTR:
        return False
    return any(value.type is one for one in (types.INTEGER, types.NUMBER, types.BOOLEAN))


def _add_export(
    context: Context, output: OutputDecl, name: Value, value: Value, span: Span
) -> None:
    if is_failure(name):
        return
    if not shapes.can_be(name, shapes.STRING):
        message = f"the name of an export must be a string, not {shapes.describe(name)}"
        context.fault(Code.TYPE_MISMATCH, span, message)
        return
    pieces = [piece for piece in text_pieces(name) if piece is not None]
    if name == "" or not all(map(_EXPORT_NAME.fullmatch, pieces)):
        message = "the name of an export must be made of letters, digits, `:` and `-`"
        context.fault(Code.BAD_NAME, span, message)
    elif sum(map(len, pieces)) > _LONGEST_EXPORT_NAME:
        message = f"the name of an export may have at most {_LONGEST_EXPORT_NAME} characters"
        context.fault(Code.BAD_NAME, span, message)
    else:
        context.scope.exports[output.name] = name
        export = Export(name, value, context.certain, span, context.situation.chain)
        context.session.program.exports.append(export)
