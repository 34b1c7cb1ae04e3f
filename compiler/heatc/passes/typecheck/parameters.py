"""Giving a stack's parameters their values, and making inputs of those that must wait."""

from __future__ import annotations

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.span import NOWHERE, Span
from heatc.diagnostics.wording import closest, did_you_mean
from heatc.intrinsics import logic, schemas, shapes
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir import types
from heatc.ir.environment import Setting
from heatc.ir.nodes import Const, GetParam, Parameter, Schema, parameter_name, walk
from heatc.ir.operations import Op
from heatc.ir.program import Input
from heatc.ir.values import MISSING, OMIT, Data, Unknown, Value, is_known, is_secret, named, witness
from heatc.passes.typecheck.conforming import conform_written
from heatc.passes.typecheck.context import Context
from heatc.passes.typecheck.state import Scope, Session
from heatc.passes.typecheck.written import Written

_SECTIONS = frozenset(
    {
        "parameters",
        "parameter_defaults",
        "resource_registry",
        "event_sinks",
        "encrypted_param_names",
    }
)


def rules_for(session: Session) -> Rules:
    return "aws" if session.target == "aws" else "parameter"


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


def bind_root(scope: Scope) -> None:
    context = Context(scope, ("section", "parameters"))
    session, template = scope.session, scope.template
    settings = session.environment.parameters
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
            context.fault(Code.UNKNOWN_PARAMETER, span, message, help)
    for parameter in template.parameters.values():
        _bind(scope, parameter, _root_value(context, parameter) if parameter.schema else None)


def _root_value(context: Context, parameter: Parameter) -> Value:
    session, name = context.session, parameter.name
    environment, rules = session.environment, rules_for(session)
    given = (environment.parameters.get(name), environment.defaults.get(name))
    setting = next((one for one in given if one is not None and one.value is not None), None)
    left_open = name in session.options.inputs
    overridden = setting is not None or left_open
    value = default = _default(_unless_overridden(context, parameter, overridden), parameter)
    source = name if setting is given[0] else f"parameter_defaults/{name}"
    secret = parameter.hidden or not session.secret_sources.isdisjoint({name, source})
    if setting is not None:
        raw = logic.secret(setting.value) if secret else setting.value
        giver = _if_used(context) if left_open and setting is not given[0] else context
        value = _convert(giver, parameter, _written(setting, raw, parameter), rules)
        context.scope.sources[name] = name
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
                Code.MISSING_PARAMETER, parameter.span, message, f"give it with `-P {name}=VALUE`"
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
    scope: Scope, holder: Context, arguments: Written, rules: Rules, label: str
) -> dict[str, Value]:
    """Bind a nested stack's parameters, and give the values of those that `arguments` sets.

    Faults in what the parent passes are reported in the parent's context, `holder`.
    """
    template = scope.template
    given = logic.members_of(arguments.value)
    context = Context(scope, ("section", "parameters"))
    misspelt = set()
    for name in _SECTIONS & given.keys() if isinstance(given, dict) and rules == "argument" else ():
        message = f"a property named `{name}` makes Heat take all the properties for an environment"
        report = holder.warn if isinstance(given[name], (dict, Unknown)) else holder.fault
        report(Code.BAD_NAME, arguments.key_span((name,)), message, "rename the parameter")
    for name in given if isinstance(given, dict) and not template.open_ended else ():
        if name not in template.parameters:
            near = closest(name, [one for one in template.parameters if one not in given])
            misspelt.add(near)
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
                arguments.key_span((name,)),
                f"`{label}` has no parameter `{name}`",
                f"rename `{name}` to `{near}`" if near else "",
                (*related, *arguments.trail((name,))),
            )
    passed: dict[str, Value] = {}
    for name, parameter in template.parameters.items():
        if parameter.schema is None:
            _bind(scope, parameter, None)
            continue
        if isinstance(given, dict):
            argument = given.get(name, OMIT)
        else:
            argument = holder.apply(Op.SELECT, (given, [name], "exact", OMIT), arguments.span())
        overridden = argument is not OMIT and not (argument is None and rules != "argument")
        value = fallback = _fallback(_unless_overridden(context, parameter, overridden), parameter)
        if overridden:
            value = _argument(
                holder, scope, parameter, arguments.part(name, argument), rules, label
            )
            if logic.may_be_absent(value):
                value = logic.otherwise(
                    value, failure(f"`{label}` needs `{name}`") if fallback is MISSING else fallback
                )
            passed[name] = value
        elif fallback is MISSING:
            if name in misspelt or scope.session.environment.incomplete:
                value = None
            else:
                value = _missing(holder, parameter, arguments, label)
            value = value or failure(f"`{label}` needs `{name}`")
        _bind(scope, parameter, value)
    return passed


def _missing(holder: Context, parameter: Parameter, arguments: Written, label: str) -> Value:
    where = (
        "`Parameters`"
        if holder.session.target == "aws"
        else "the properties, or to `parameter_defaults`"
    )
    related = [Related("it is declared here, with no default", parameter.span)]
    span = arguments.key_span(())
    if span is not arguments.owner:
        related.append(Related("in this resource", arguments.owner))
    message = f"`{label}` needs a value for `{parameter.name}`"
    return holder.fault(Code.MISSING_PARAMETER, span, message, f"add it to {where}", related)


def _argument(
    holder: Context, scope: Scope, parameter: Parameter, written: Written, rules: Rules, label: str
) -> Value:
    name, value = parameter.name, written.value
    scope.origins[name] = written
    if rules == "aws" and not shapes.can_be(value, shapes.SCALAR | {"absent"}):
        message = (
            f"a nested stack's parameters must be strings, but `{name}` is {shapes.describe(value)}"
        )
        return holder.fault(
            Code.TYPE_MISMATCH, written.span(), message, "join a list with `Fn::Join`"
        )
    if rules == "argument":
        _check_losses(holder, parameter, written)
    if parameter.hidden and not is_secret(value) and value not in (None, "", [], {}):
        _hide_sources(written, set())
        if (
            isinstance(literal := written.deepest()[0], Const)
            and literal.span not in literal.span.file.masked
        ):
            literal.span.file.masked.append(literal.span)
        written = written.holding(logic.secret(value))
    assert parameter.schema is not None
    declared = Related("it is declared here", parameter.span)
    return conform_written(
        holder,
        written,
        parameter.schema,
        rules,
        lambda _: f"parameter `{name}` of `{label}`",
        (declared,),
    )


def _hide_sources(written: Written, seen: set[tuple[int, int]]) -> None:
    """Whatever was given from outside and goes into a hidden parameter is a secret too."""
    scope, whole = written.scope, written.deepest()[0]
    if scope is None or (id(scope), id(whole)) in seen:
        return
    seen.add((id(scope), id(whole)))
    for expr in walk(whole):
        if isinstance(expr, GetParam) and (name := parameter_name(expr)):
            if name in scope.sources:
                scope.session.secret_sources.add(scope.sources[name])
            elif name in scope.origins:
                _hide_sources(scope.origins[name], seen)
        elif source := Written(None, expr, scope, expr.span).source(()):
            _hide_sources(source[0], seen)


def _check_losses(holder: Context, parameter: Parameter, written: Written) -> None:
    value, name = written.value, parameter.name
    if value is None and parameter.default and parameter.default.value:
        if written.deepest() == (Const(None), ()):
            message = f"null reaches the template as an empty value, not as the default of `{name}`"
            holder.warn(
                Code.LOSSY_ARGUMENT, written.key_span(()), message, "leave the property out"
            )
    elif (
        isinstance(value, list)
        and value
        and parameter.schema
        and parameter.schema["type"] == "list"
    ):
        help = f"declare `{name}` with the type `json`"
        if isinstance(value[0], dict):
            message = "a list of maps reaches the template as strings like `.member.0.key=value`"
            holder.warn(Code.LOSSY_ARGUMENT, written.span(), message, help)
        elif any(isinstance(item, str) and "," in item for item in value):
            message = (
                "a list reaches a `comma_delimited_list` as text, so an item with a comma is split"
            )
            holder.warn(Code.LOSSY_ARGUMENT, written.span(), message, help)


def _unless_overridden(context: Context, parameter: Parameter, overridden: bool) -> Context:
    """Of a default that is not used, Heat checks only the constraints, and that a list is one."""
    assert parameter.schema is not None
    constraints = [one for one in parameter.schema.get("constraints", ()) if "format" not in one]
    checked = constraints or parameter.schema["type"] == "list"
    # AWS does not say whether it checks such a default at all.
    if not overridden or (checked and context.session.target == "heat"):
        return context
    return _if_used(context)


def _if_used(context: Context) -> Context:
    return context.assuming(context.anything(types.BOOLEAN), "no other value is given")


def _fallback(context: Context, parameter: Parameter) -> Value:
    """A nested template's default, which an entry of `parameter_defaults` replaces."""
    session, name = context.session, parameter.name
    setting = session.environment.defaults.get(name)
    if setting is None:
        return _default(context, parameter)
    if setting.value is None:
        return MISSING
    key = f"parameter_defaults/{name}"
    context.scope.sources[name] = key
    raw = setting.value
    if parameter.hidden or key in session.secret_sources:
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


def _default(context: Context, parameter: Parameter) -> Value:
    default = parameter.default
    if default is None:
        return MISSING
    raw = logic.secret(default.value) if parameter.hidden and default.value else default.value
    written = Written(raw, default, None, parameter.span)
    return _convert(context, parameter, written, rules_for(context.session), "the default of")


def _written(setting: Setting, raw: Value, parameter: Parameter) -> Written:
    span: Span = setting.value_span or setting.span or parameter.span or NOWHERE
    return Written(raw, Const(setting.value, span), None, setting.span or parameter.span)


def _convert(
    context: Context,
    parameter: Parameter,
    written: Written,
    rules: Rules,
    what: str = "the value for",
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
    value = conform_written(context, written, schema, rules, lambda _: f"{what} `{name}`", related)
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
        value = _named(value, parameter.kind)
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
