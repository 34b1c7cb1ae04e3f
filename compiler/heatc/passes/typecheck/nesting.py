"""Resources that hold a stack: where it stands, and evaluating its template."""

from __future__ import annotations

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related, Subject
from heatc.diagnostics.repeats import folder_at
from heatc.intrinsics import logic
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir.environment import RegistryEntry
from heatc.ir.operations import Op
from heatc.ir.values import (
    Unknown,
    Value,
    make_map,
)
from heatc.model.records import Place, ResourceInstance, Traced
from heatc.passes.typecheck import stacks
from heatc.passes.typecheck.context import Context, Handle, Scope
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.options import Abort
from heatc.passes.typecheck.parameters import bind_nested
from heatc.passes.typecheck.references import (
    CloudHandle,
    OpaqueHandle,
    StackHandle,
)


def inner_place(
    context: Context,
    definition: ResourceInstance,
    template: str = "",
    made_by: RegistryEntry | None = None,
) -> Place:
    """The place of the stack that a resource holds. A group's has no template."""
    resource, outer, limits = definition.resource, definition.place, context.session.options.limits
    if len(outer.templates) > limits.template_depth:
        raise Abort(limits, "template_depth", resource.span, "the nesting of stacks")
    definition.holds_stack = True
    link = Related(f"inside `{resource.address}`", resource.span)
    # A group and its member are written in one place, which one note covers.
    chain = tuple(one for one in context.situation.chain if one.span is not resource.span)
    return Place(
        resource.address,
        outer.registry.inside(resource.name, made_by),
        outer.world,
        (*outer.templates, template),
        context.situation._replace(chain=(*chain, link)),
    )


def instantiate(
    engine: Engine,
    context: Context,
    definition: ResourceInstance,
    scope: Scope,
    arguments: Traced,
    rules: Rules,
    handle_class: type[StackHandle],
) -> Handle:
    """Evaluate the nested stack `scope`. `rules` say how its `arguments` are converted."""
    resource, session, template = definition.resource, context.session, scope.template
    definition.inner, definition.output_prefix = scope, handle_class.prefix
    scope.holder = definition
    seen = session.for_other_values and template in session.first_uses
    no_metadata = context.apply(Op.EQUALS, (resource.metadata, None), resource.span)
    scope.facade = {
        "metadata": logic.choice(no_metadata, {}, resource.metadata),
        "update_policy": resource.policies.get("update") or {},
        "deletion_policy": resource.policies.get("deletion", "Delete"),
    }
    if template.may_hide:
        session.model.hidden.follow(arguments, whole=False)
    label = session.label(template.path)
    passed = {} if template.broken else bind_nested(engine, scope, context, arguments, rules, label)
    engine.start_stack(scope)
    template = scope.template
    if seen:
        return OpaqueHandle(resource, None if template.broken else template, handle_class.prefix)
    stacks.report_template(scope)
    if template.broken:
        return OpaqueHandle(resource) if template.obstacles else Handle(resource)
    resource.checks += stacks.check_assertions(scope)
    resource.properties = make_map(passed)
    resource.checks += (
        value for name, value in scope.parameters.items() if name not in passed and _may_fail(value)
    )
    errors = (found for found in template.diagnostics if found.severity == "error")
    if broken := next(errors, None):
        context.failures.append(failure(broken.message))
    resource.stack = stacks.evaluate_stack(engine, scope)
    return handle_class(resource, scope)


def _may_fail(value: Value) -> bool:
    return type(value) is Unknown and (
        value.op is Op.FAIL or (value.op is Op.CONFORM and "constraints" in value.args[1])
    )


def template_url(definition: ResourceInstance) -> Value:
    """The `TemplateURL` of a stack that is nested by its URL, or None."""
    return _member(definition.resource.properties, "TemplateURL")


def _member(properties: Value, name: str) -> Value:
    entries = logic.members_of(properties)
    return entries.get(name) if isinstance(entries, dict) else None


def create_from_url(
    engine: Engine,
    context: Context,
    definition: ResourceInstance,
    unfetched: CloudHandle,
    handle_class: type[StackHandle],
) -> Handle:
    """Gives `unfetched` if the template is not at hand. The cloud then makes the stack whole."""
    session, resource = context.session, definition.resource
    url, span = template_url(definition), definition.given.span(("TemplateURL",))
    if is_failure(url):
        return Handle(resource)
    written = _member(definition.given.value, "Parameters")
    # A dynamic reference is a text whose value only the cloud knows.
    name = url if isinstance(url, str) and "{{resolve:" not in url else None
    path = None if name is None else session.loader.locate(name, span)
    if path is None and engine.follows_computed_urls:
        passed = logic.members_of(written)
        path = session.loader.local_copy(span, passed if isinstance(passed, dict) else ())
        if path in definition.place.templates:
            path = None
        elif path is not None:
            session.model.guessed_templates.add(path)
    template = None if path is None else session.loader.template(path, engine.name, span)
    if template is None or path is None:
        if url is not None:
            help = "point to a local copy with `--map-url PREFIX=FOLDER`"
            why, subject = "has a name that is not known yet", Subject("file", "")
            if name is not None:
                why, subject = "is at a URL", folder_at(name)
            elif isinstance(url, str):
                why, help, subject = "is named by a dynamic reference", "", folder_at(url)
            else:
                help = f"give values to what its name is made of, and {help}"
            message = f"the nested template {why}, so it is not checked"
            context.warn(Code.NOT_CHECKED, span, message, help, subject=subject)
        return unfetched
    if path in definition.place.templates and (
        not context.certain or definition.place.templates.count(path) > 1
    ):
        context.fault(Code.RECURSIVE_TEMPLATE, span, "this template holds itself, without end")
        return Handle(resource)
    resource.type = session.label(path)
    arguments = definition.given.part("Parameters", logic.otherwise(written, None) or {})
    if is_failure(_member(resource.properties, "Parameters")):
        return Handle(resource)
    scope = Scope(session, template, inner_place(context, definition, path))
    rules = engine.parameter_rules
    return instantiate(engine, context, definition, scope, arguments, rules, handle_class)
