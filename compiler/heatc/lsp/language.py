"""Which language a file is in, and what may be written where, given as a schema for the file."""

from __future__ import annotations

import functools
from collections.abc import Iterable

import attrs

from heatc.catalog.aws_parameters import PARAMETER_KINDS
from heatc.catalog.constraint_names import CONSTRAINT_KINDS
from heatc.frontend.aws.macros import LANGUAGE_EXTENSIONS, SAM
from heatc.frontend.heat.environment import SECTIONS
from heatc.frontend.heat.parameters import CFN_TYPES, HOT_TYPES
from heatc.frontend.versions import (
    AWS_KEY,
    HEAT_CFN_KEY,
    HOT_KEY,
    NEWTON,
    OCATA,
    QUEENS,
    VERSIONS,
    WALLABY,
    Version,
    cfn_word,
)
from heatc.ir.schema import Schema
from heatc.source.tree import Node

TEXT: Schema = {"type": "string"}
FLAG: Schema = {"type": "boolean"}
NUMBER: Schema = {"type": "number"}
ANY: Schema = {"type": "any"}
MAP: Schema = {"type": "map"}
LIST: Schema = {"type": "list"}


@attrs.frozen
class Language:
    """`version` is None for an environment."""

    version: Version | None

    @property
    def is_environment(self) -> bool:
        return self.version is None

    @property
    def is_cfn(self) -> bool:
        return self.version is not None and not self.version.is_hot

    def word(self, hot_name: str) -> str:
        return cfn_word(hot_name) if self.is_cfn else hot_name


def language_of(root: Node, is_environment: bool = False) -> Language | None:
    """None for a file that is not ours."""
    keys = root.keys or {}
    if HOT_KEY in keys:
        date = VERSIONS[HOT_KEY].get(str(root.data[HOT_KEY]), WALLABY)
        return Language(Version(HOT_KEY, date))
    if HEAT_CFN_KEY in keys:
        return Language(Version(HEAT_CFN_KEY, "2012-12-12"))
    if not keys.keys().isdisjoint((AWS_KEY, "Resources", "Transform")):
        return Language(Version(AWS_KEY, "2010-09-09"))
    if is_environment or (keys and keys.keys() <= SECTIONS.keys()):
        return Language(None)
    return None


def record(**fields: Schema) -> Schema:
    return {"type": "map", "fields": fields}


def one_of(values: Iterable[str]) -> Schema:
    return {"type": "string", "constraints": [{"allowed": list(values)}]}


def _named(entry: Schema) -> Schema:
    return {"type": "map", "values": entry}


def _listed(item: Schema) -> Schema:
    return {"type": "list", "items": item}


# What a file that holds nothing yet may start with.
BEGINNINGS = record(
    **{key: one_of(VERSIONS[key]) for key in (HOT_KEY, AWS_KEY)},
    Resources=MAP,
    parameters=MAP,
    parameter_defaults=MAP,
    resource_registry=MAP,
)


@functools.cache
def layout(language: Language, *, for_aws: bool) -> Schema:
    """A resource's properties are left open here, as its type decides them."""
    if language.version is None:
        return _environment()
    if language.version.is_hot:
        return _hot(language.version)
    return _cloudformation(language.version, for_aws=for_aws)


def _hot(version: Version) -> Schema:
    bounds = record(min=NUMBER, max=NUMBER)
    constraint = record(
        length=bounds,
        range=bounds,
        **({"modulo": record(step=NUMBER, offset=NUMBER)} if version.since(OCATA) else {}),
        allowed_values=LIST,
        allowed_pattern=TEXT,
        custom_constraint=one_of(CONSTRAINT_KINDS),
        description=TEXT,
    )
    parameter = record(
        type=one_of(HOT_TYPES),
        description=TEXT,
        label=TEXT,
        default=ANY,
        constraints=_listed(constraint),
        hidden=FLAG,
        immutable=FLAG,
        **({"tags": LIST} if version.since(QUEENS) else {}),
    )
    fates = ["Delete", "Retain", "Snapshot"]
    is_newer = version.since(NEWTON)
    resource = record(
        type=TEXT,
        properties=MAP,
        metadata=MAP,
        depends_on=ANY,
        deletion_policy=one_of(fates + [fate.lower() for fate in fates] * is_newer),
        update_policy=MAP,
        description=TEXT,
        **({"external_id": TEXT, "condition": TEXT} if is_newer else {}),
    )
    output = record(value=ANY, description=TEXT, **({"condition": TEXT} if is_newer else {}))
    return record(
        heat_template_version=one_of(VERSIONS[HOT_KEY]),
        description=TEXT,
        parameter_groups=_listed(record(label=TEXT, description=TEXT, parameters=LIST)),
        parameters=_named(parameter),
        **({"conditions": MAP} if is_newer else {}),
        resources=_named(resource),
        outputs=_named(output),
    )


def _cloudformation(version: Version, *, for_aws: bool) -> Schema:
    simple = ["String", "Number", *PARAMETER_KINDS]
    aws_types = [
        *simple,
        "CommaDelimitedList",
        *(f"List<{name}>" for name in simple[1:] if name != "AWS::SSM::Parameter::Name"),
        *(f"AWS::SSM::Parameter::Value<{name}>" for name in ("String", "AWS::EC2::Image::Id")),
    ]
    parameter = record(
        Type=one_of(aws_types if for_aws else CFN_TYPES),
        Default=ANY,
        NoEcho=FLAG,
        AllowedValues=LIST,
        **dict.fromkeys(("Description", "ConstraintDescription", "AllowedPattern"), TEXT),
        **dict.fromkeys(("MinLength", "MaxLength", "MinValue", "MaxValue"), NUMBER),
    )
    fates = ["Delete", "Retain", "Snapshot"]
    conditional = {"Condition": TEXT} if version.has_conditions else {}
    resource = record(
        Type=TEXT,
        Properties=MAP,
        Metadata=MAP,
        DependsOn=ANY,
        DeletionPolicy=one_of(fates + ["RetainExceptOnCreate"] * for_aws),
        UpdatePolicy=MAP,
        **conditional,
    )
    output = record(Value=ANY, Description=TEXT, **conditional)
    whole = record(
        **{version.key: one_of(VERSIONS[version.key])},
        Description=TEXT,
        Parameters=_named(parameter),
        Mappings=MAP,
        **({"Conditions": MAP} if version.has_conditions else {}),
        Resources=_named(resource),
        Outputs=_named(output),
    )
    if for_aws:
        resource["fields"] |= {"CreationPolicy": MAP, "UpdateReplacePolicy": one_of(fates)}
        output["fields"]["Export"] = record(Name=TEXT)
        assertions = _listed(record(Assert=ANY, AssertDescription=TEXT))
        whole["fields"] |= {
            "Metadata": MAP,
            "Transform": one_of((LANGUAGE_EXTENSIONS, SAM)),
            "Rules": _named(record(RuleCondition=ANY, Assertions=assertions)),
        }
    return whole


def _environment() -> Schema:
    hooks = (
        f"{when}-{what}" for when in ("pre", "post") for what in ("create", "update", "delete")
    )
    marks = record(hooks=one_of(hooks), restricted_actions=one_of(("update", "replace")))
    return record(
        parameters=MAP,
        parameter_defaults=MAP,
        resource_registry=record(base_url=TEXT, resources=_named(marks)),
        parameter_merge_strategies=_named(one_of(("overwrite", "merge", "deep_merge"))),
        encrypted_param_names=LIST,
        event_sinks=LIST,
    )
