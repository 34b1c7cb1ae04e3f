"""Giving a stack's parameters their values, and making inputs of those that must wait."""

from __future__ import annotations

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Owner, Related, Subject
from heatc.diagnostics.span import NOWHERE, Span
from heatc.diagnostics.wording import closest, did_you_mean, suggest
from heatc.intrinsics import logic, schemas
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir import types
from heatc.ir.environment import Setting
from heatc.ir.nodes import Const, Parameter, Template
from heatc.ir.operations import Op
from heatc.ir.program import Input
from heatc.ir.schema import Schema
from heatc.ir.values import MISSING, OMIT, Data, Unknown, Value, is_known, is_secret, named, witness
from heatc.model.records import Decide, Traced
from heatc.model.situation import describe_guard
from heatc.passes.typecheck.conforming import conform_written
from heatc.passes.typecheck.context import Context, Scope
from heatc.passes.typecheck.engine import Engine

_DEEPEST_ARM = 6


def open_parameter(parameter: Parameter, key: str, rules: Rules, given: Data = MISSING) -> Unknown:
    """The Unknown for a parameter's converted value."""
    assert parameter.schema is not None
    type_ = _of_kind(schemas.result_type(parameter.schema, rules), parameter.kind)
    secret = parameter.hidden or given is not MISSING
    possible = None if secret else schemas.allowed_values(parameter.schema, rules)
    return Unknown(Op.INPUT, (key,), type_, secret=secret, possible=possible, witness=given)


def _of_kind(type_: types.Type, kind: str | None) -> types.Type:
    if kind and isinstance(type_, types.ListOf):
        return types.ListOf(types.Id(kind))
    if "list" in types.shapes(type_):
        return types.ListOf(types.STRING)
    return types.Id(kind) if kind and type_ is types.STRING else type_


def bind_root(engine: Engine, scope: Scope) -> None:
    context = Context(scope, Owner("section", "parameters"))
    session, template = scope.session, scope.template
    settings = session.model.environment.parameters
    for name in (*settings, *sorted(session.options.inputs)):
        if name not in template.parameters and not template.open_ended:
            span = (name in settings and settings[name].span) or template.span
            what = (
                f"a value is given for `{name}`"
                if name in settings
                else f"`{name}` is to be left open"
            )
            message = f"{what}, but the template has no such parameter"
            help = did_you_mean(name, template.parameters)
            if not help and span is not template.span:
                help = "if it is meant for nested templates, put it under `parameter_defaults`"
            context.fault(
                Code.UNKNOWN_PARAMETER, span, message, help, subject=Subject("parameter", name)
            )
    for parameter in template.parameters.values():
        _bind(
            scope, parameter, _root_value(engine, context, parameter) if parameter.schema else None
        )


def _root_value(engine: Engine, context: Context, parameter: Parameter) -> Value:
    session, name = context.session, parameter.name
    environment, rules = session.model.environment, engine.parameter_rules
    given = (environment.parameters.get(name), environment.defaults.get(name))
    setting = next((one for one in given if one is not None and one.value is not None), None)
    left_open = name in session.options.inputs
    overridden = setting is not None or left_open
    value = default = _default(
        _unless_overridden(engine, context, parameter, overridden),
        parameter,
        engine.parameter_rules,
    )
    source = name if setting is given[0] else f"parameter_defaults/{name}"
    secret = parameter.hidden or not session.model.hidden.inputs.isdisjoint({name, source})
    if setting is not None:
        raw = logic.secret(setting.value) if secret else setting.value
        giver = _if_used(context) if left_open and setting is not given[0] else context
        value = _convert(giver, parameter, _written(setting, raw, parameter), rules)
    if setting is not None or left_open or default is MISSING:
        context.scope.input_keys[name] = name
    if is_failure(value):
        if not left_open:
            return value
        value, setting = MISSING, None
    if value is MISSING:
        if environment.incomplete:
            return context.anything()
        if session.options.require_parameters and not left_open:
            message = f"parameter `{name}` has no value and no default"
            return context.fault(
                Code.MISSING_PARAMETER,
                parameter.span,
                message,
                f"give it with `-P {name}=VALUE`",
                subject=Subject("parameter", name),
            )
    elif not left_open and not (secret and (setting or not is_known(default))):
        return value
    assert parameter.schema is not None
    declared = Input(name, "parameter", schemas.embedded(parameter.schema, rules), secret)
    today = MISSING if value is MISSING else witness(value)
    if secret and setting is not None:
        declared.given = setting.value
    else:
        declared.default = today
    still_open = left_open or not secret
    unknown = open_parameter(parameter, name, rules, MISSING if still_open else today)
    unknown.secret = secret
    session.inputs[name] = (declared, unknown)
    return unknown


def bind_nested(
    engine: Engine, scope: Scope, holder: Context, arguments: Traced, rules: Rules, label: str
) -> dict[str, Value]:
    """Bind a nested stack's parameters, and give the values of those that `arguments` sets.

    Faults in what the parent passes are reported in the parent's context, `holder`.
    """
    template = scope.template
    given = logic.members_of(arguments.value)
    context = Context(scope, Owner("section", "parameters"))
    misspelt = _check_names(holder, template, arguments, label)
    if not engine.shares_defaults:
        _check_arms(engine, holder, template, arguments, label, {})
    passed: dict[str, Value] = {}
    for name, parameter in template.parameters.items():
        if parameter.schema is None:
            if parameter.hidden:
                holder.session.model.hidden.follow(arguments.part(name, None))
            _bind(scope, parameter, None)
            continue
        if isinstance(given, dict):
            argument = given.get(name, OMIT)
        else:
            argument = holder.apply(Op.SELECT, (given, [name], "exact", OMIT), arguments.span())
        overridden = argument is not OMIT and not (argument is None and rules != "argument")
        value = fallback = _fallback(
            _unless_overridden(engine, context, parameter, overridden),
            parameter,
            engine.parameter_rules,
        )
        if overridden:
            value = _argument(
                engine, holder, scope, parameter, arguments.part(name, argument), rules, label
            )
            if logic.may_be_absent(value):
                value = logic.otherwise(
                    value, failure(f"`{label}` needs `{name}`") if fallback is MISSING else fallback
                )
            passed[name] = value
        elif fallback is MISSING:
            if name in misspelt or scope.session.model.environment.incomplete:
                value = None
            else:
                value = _missing(engine, holder, parameter, arguments, label)
            value = value or failure(f"`{label}` needs `{name}`")
        _bind(scope, parameter, value)
    return passed


def _check_names(
    holder: Context, template: Template, arguments: Traced, label: str, decide: Decide | None = None
) -> set[str | None]:
    """Report what is passed but not declared, and give the names that were probably meant."""
    misspelt = set()
    given = logic.members_of(arguments.value)
    names = given.keys() if isinstance(given, dict) and not template.open_ended else ()
    not_passed = None
    for name in names:
        if name not in template.parameters:
            if not_passed is None:
                not_passed = [one for one in template.parameters if one not in names]
            near = closest(name, not_passed)
            misspelt.add(near)
            if near and template.parameters[near].hidden:
                holder.session.model.hidden.follow(arguments.part(name, None))
            related = (
                [
                    Related(
                        "a parameter with a similar name is declared here",
                        template.parameters[near].span,
                    )
                ]
                if near
                else []
            )
            holder.fault(
                Code.UNKNOWN_PROPERTY,
                arguments.key_span((name,), decide),
                f"`{label}` has no parameter `{name}`",
                suggest(near, f"rename `{name}` to `{{}}`"),
                (*related, *arguments.trail((name,), decide)),
            )
    return misspelt


def _check_arms(
    engine: Engine,
    holder: Context,
    template: Template,
    arguments: Traced,
    label: str,
    taken: dict[int, bool],
) -> None:
    """Where open conditions choose among whole maps of arguments, check the names in each."""
    value = arguments.value
    if type(value) is Unknown and value.op is Op.IF:
        condition, *arms = value.args
        named = holder.session.model.condition_labels.get(id(condition))
        for holds, arm in zip((True, False), arms, strict=True):
            guard = condition if holds else logic.negation(condition)
            if len(taken) < _DEEPEST_ARM and holder.can_hold(guard):
                words = (named[1] if holds else named[2]) if named else describe_guard(guard)
                inner, chosen = holder.assuming(guard, words), taken | {id(condition): holds}
                _check_arms(engine, inner, template, arguments.holding(arm), label, chosen)
    elif taken and isinstance(given := logic.members_of(value), dict):
        meant = _check_names(holder, template, arguments, label, lambda one: taken.get(id(one)))
        for name, parameter in template.parameters.items():
            if parameter.schema and not parameter.default and name not in (*given, *meant):
                _missing(engine, holder, parameter, arguments, label)


def _missing(
    engine: Engine, holder: Context, parameter: Parameter, arguments: Traced, label: str
) -> Value:
    blank = holder.session.model.environment.defaults.get(parameter.name)
    if blank is not None and blank.span is not None:
        return _left_blank(holder, parameter, blank.span, arguments.owner, label)
    related = [Related("it is declared here, with no default", parameter.span)]
    span = arguments.key_span(())
    if span is not arguments.owner:
        related.append(Related("in this resource", arguments.owner))
    message = f"`{label}` needs a value for `{parameter.name}`"
    subject = Subject(
        "shared-parameter" if engine.shares_defaults else "parameter", parameter.name, label
    )
    help = f"add it to {engine.place_for_arguments}"
    return holder.fault(Code.MISSING_PARAMETER, span, message, help, related, subject=subject)


def _left_blank(
    holder: Context, parameter: Parameter, entry: Span, resource: Span, label: str
) -> Value:
    """An entry of `parameter_defaults` that is null takes away even the template's own default."""
    message = f"`{parameter.name}` is left blank, but `{label}` needs a value for it"
    help = "give it a value; an empty text is written `''`"
    if parameter.default is not None:
        help = "give it a value, or remove the entry, which hides the template's own default"
    related = [
        Related("it is declared here", parameter.span),
        Related("this resource does not pass it", resource),
    ]
    # With no holder, it is one fault however many templates need the value.
    subject = Subject("shared-parameter", parameter.name)
    return holder.fault(Code.MISSING_PARAMETER, entry, message, help, related, subject=subject)


def _argument(
    engine: Engine,
    holder: Context,
    scope: Scope,
    parameter: Parameter,
    written: Traced,
    rules: Rules,
    label: str,
) -> Value:
    name, hidden = parameter.name, holder.session.model.hidden
    if parameter.hidden:
        hidden.follow(written, is_direct=True)
    if (parameter.hidden or hidden.is_literal(written)) and written.value not in (None, "", [], {}):
        written = written.holding(logic.secret(written.value))
    scope.origins[name] = scope.arguments[name] = written
    if (refused := engine.check_argument(holder, name, written)) is not None:
        return refused
    assert parameter.schema is not None
    return conform_written(
        holder,
        written,
        parameter.schema,
        rules,
        Subject("parameter", name, label),
        lambda _: f"parameter `{name}` of `{label}`",
        (Related("it is declared here", parameter.span),),
    )


def _unless_overridden(
    engine: Engine, context: Context, parameter: Parameter, overridden: bool
) -> Context:
    """The context for a default, in which a fault is no error if the engine never looks at it."""
    assert parameter.schema is not None
    if not overridden or engine.checks_unused_default(parameter.schema):
        return context
    return _if_used(context)


def _if_used(context: Context) -> Context:
    return context.assuming(context.anything(types.BOOLEAN), "no other value is given")


def _fallback(context: Context, parameter: Parameter, rules: Rules) -> Value:
    """A nested template's default, which an entry of `parameter_defaults` replaces."""
    session, name = context.session, parameter.name
    setting = session.model.environment.defaults.get(name)
    if setting is None:
        return _default(context, parameter, rules)
    if setting.value is None:
        return MISSING
    key = f"parameter_defaults/{name}"
    context.scope.input_keys[name] = key
    raw = setting.value
    if parameter.hidden or key in session.model.hidden.inputs:
        if key not in session.inputs:
            assert parameter.schema is not None
            declared = Input(
                name, "parameter_defaults", {"type": parameter.schema["type"]}, True, given=raw
            )
            session.inputs[key] = (
                declared,
                Unknown(Op.INPUT, (key,), types.ANY, secret=True, witness=raw),
            )
        raw = session.inputs[key][1]
    return _convert(context, parameter, _written(setting, raw, parameter), "parameter")


def _default(context: Context, parameter: Parameter, rules: Rules) -> Value:
    default = parameter.default
    if default is None:
        return MISSING
    written = Traced(default.value, default, None, parameter.span)
    if default.value and (parameter.hidden or context.session.model.hidden.is_literal(written)):
        written = written.holding(logic.secret(default.value))
    return _convert(context, parameter, written, rules, is_default=True)


def _written(setting: Setting, raw: Value, parameter: Parameter) -> Traced:
    span: Span = setting.value_span or setting.span or parameter.span or NOWHERE
    return Traced(raw, Const(setting.value, span), None, setting.span or parameter.span)


def _convert(
    context: Context,
    parameter: Parameter,
    written: Traced,
    rules: Rules,
    *,
    is_default: bool = False,
) -> Value:
    name, schema = parameter.name, parameter.schema
    assert schema is not None
    context.scope.origins[name] = written
    if (
        isinstance(written.value, str)
        and schema["type"] == "string"
        and "constraints" not in schema
    ):
        return written.value
    related = (
        ()
        if written.span() is parameter.span
        else (Related("it is declared here", parameter.span),)
    )
    what = "the default of" if is_default else "the value for"
    about = Subject("default" if is_default else "parameter", name)
    value = conform_written(
        context, written, schema, rules, about, lambda _: f"{what} `{name}`", related
    )
    if not is_known(value) and is_known(witness(written.value)) and witness(value) is MISSING:
        return failure(f"{what} `{name}` is not valid")
    return value


def _bind(scope: Scope, parameter: Parameter, value: Value) -> None:
    schema = parameter.schema
    if schema is None:
        value = failure(f"parameter `{parameter.name}` is faulty")
    elif parameter.stored is not None and not is_failure(value):
        value = _stored(value, parameter.stored, parameter.kind)
    elif parameter.kind and is_known(value):
        # Each member of a group may be given the same long list.
        results, key = scope.session.budget.results, ("named", id(value), parameter.kind)
        if key not in results:
            results[key] = (_named(value, parameter.kind), value)
        value = results[key][0]
    if schema is not None and any("allowed" in one for one in schema.get("constraints", ())):
        scope.choices.add(parameter.name)
    scope.parameters[parameter.name] = value


def _stored(key: Value, schema: Schema, kind: str | None) -> Value:
    if schema["type"] == "list":
        text = Unknown(Op.EXTERNAL, ("parameter", key), types.STRING, secret=is_secret(key))
        type_ = _of_kind(types.ListOf(types.STRING), kind)
        return Unknown(Op.SPLIT, (",", text), type_, secret=text.secret)
    return Unknown(
        Op.EXTERNAL, ("parameter", key), _of_kind(types.STRING, kind), secret=is_secret(key)
    )


def _named(value: Data, kind: str) -> Data:
    if isinstance(value, list):
        return [_named(item, kind) for item in value]
    return named(value, kind) if isinstance(value, str) and value else value
