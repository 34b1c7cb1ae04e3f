"""What only CloudFormation asks of a stack: transforms, policies, exports and its own limits."""

from __future__ import annotations

import re

import attrs

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import listing
from heatc.intrinsics import logic, shapes
from heatc.intrinsics.conform import conform, show_path
from heatc.intrinsics.operation import is_failure
from heatc.intrinsics.text_pieces import text_pieces
from heatc.ir import types
from heatc.ir.nodes import Const, GetParam, OutputDecl, ResourceDecl, Truth, parameter_name, walk
from heatc.ir.program import Export, Resource
from heatc.ir.values import Value, witness
from heatc.passes.typecheck.context import Context
from heatc.passes.typecheck.evaluator import Evaluator
from heatc.passes.typecheck.state import Guard, Scope
from heatc.passes.typecheck.written import Written

_EXPORT_NAME = re.compile("[A-Za-z0-9:-]*")
_LONGEST_EXPORT_NAME = 255
_LONGEST_PARAMETER = 4096
_MOST_RESOURCES = 2500


def apply_transforms(scope: Scope) -> None:
    """Give a stack whose parameters are bound the template that its transforms make for them."""
    if scope.template.target != "aws":
        return
    context = Context(scope, ("section", "parameters"))
    for name, written in scope.origins.items():
        value = witness(written.value)
        if isinstance(value, str) and len(value.encode(errors="replace")) > _LONGEST_PARAMETER:
            message = f"the value of `{name}` has more than {_LONGEST_PARAMETER:,} bytes"
            context.fault(Code.CLOUD_LIMIT, written.span(), message)
    if scope.template.expand is not None:
        scope.template = scope.template.expand(scope.parameters, scope.session.options.facts)
    if macro := scope.template.macro:
        guard = Guard(context.anything(types.BOOLEAN), f"the macro `{macro}` leaves this as it is")
        scope.place = attrs.evolve(scope.place, certain=False, guards=(*scope.place.guards, guard))


def refused_defaults(scope: Scope) -> set[str]:
    """The root's parameters whose defaults alone break a rule, which is how authors ask for one."""
    options, refused = scope.session.options, set()
    for assertion in () if options.require_parameters else scope.template.assertions:
        evaluator = Evaluator(scope, ("rule", assertion.rule))
        applies = assertion.condition or Truth(Const(True))
        if evaluator.truth(applies) is not True or evaluator.truth(assertion.claim) is not False:
            continue
        parts = (*walk(applies), *walk(assertion.claim))
        read = {parameter_name(one) for one in parts if isinstance(one, GetParam)}
        names = [name for name in scope.parameters if name in read and name not in options.inputs]
        if names and scope.sources.keys().isdisjoint(names):
            message = f"the defaults break rule `{assertion.rule}`"
            help = assertion.description or f"give {listing(names, 'or')} another value"
            evaluator.warn(Code.FAILED_RULE, assertion.span, message, help)
            refused.update(names)
    return refused


def doubt_resources(scope: Scope, resources: list[Resource]) -> None:
    """A macro may move or drop any resource, so not even a cycle among them is certain."""
    if scope.template.macro:
        kept = Context(scope, ("section", "resources")).anything(types.BOOLEAN)
        for resource in resources:
            resource.when = logic.all_of([resource.when, kept])


def check_count(context: Context, resource: Resource) -> None:
    if context.session.resource_count == _MOST_RESOURCES + 1 and not context.session.what_if:
        message = f"this is past the {_MOST_RESOURCES:,} resources that one operation may create"
        help = "create the nested stacks in several updates"
        context.warn(Code.CLOUD_LIMIT, resource.span, message, help)


def check_policies(
    context: Context, declared: ResourceDecl, resource: Resource, found: ResourceType
) -> None:
    """These are only warnings, as AWS does not say what it makes of a faulty policy."""
    from heatc.catalog.aws_policies import CREATION_POLICIES, UPDATE_POLICIES

    for name, key, schemas in (
        ("creation", "CreationPolicy", CREATION_POLICIES),
        ("update", "UpdatePolicy", UPDATE_POLICIES),
    ):
        if name not in resource.policies:
            continue
        written = Written(
            resource.policies[name], declared.policies[name], context.scope, declared.span
        )
        if found.name not in schemas:
            context.warn(Code.RESOURCE_RULE, written.span(), f"`{found.name}` has no `{key}`")
            continue
        for problem in conform(written.value, schemas[found.name], "aws", context.session.budget)[
            1
        ]:
            if not problem.doubtful and context.can_hold(*problem.guards):
                span = (written.key_span if problem.on_key else written.span)(problem.path)
                message = f"`{show_path((key, *problem.path))}` {problem.message}"
                context.warn(problem.code, span, message, problem.help)


def add_export(context: Context, output: OutputDecl, name: Value, value: Value, span: Span) -> None:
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
        _check_unique(context, Export(name, value, context.certain, span))


def _check_unique(context: Context, export: Export) -> None:
    session = context.session
    session.program.exports.append(export)
    if export.certain:
        key = ("export", session.solver.identities.of(export.name))
        first = session.caches.setdefault(key, export)
        if first is not export:
            related = [Related("it is first exported here", first.span)]
            context.fault(Code.BAD_NAME, export.span, "this name is exported twice", "", related)
