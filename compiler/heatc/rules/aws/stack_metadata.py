"""What `cfn-init` reads from a resource's metadata, and what a module cannot be given.

CloudFormation passes metadata on unread. A fault in it shows on the instance, so it is a warning.
"""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import did_you_mean
from heatc.intrinsics.conform import show_path
from heatc.ir.schema import Schema
from heatc.ir.values import OMIT
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, resource_rule

_INIT = "AWS::CloudFormation::Init"
_ANY: Schema = {"type": "any"}
_TEXT: Schema = {"type": "string"}
_FLAG: Schema = {"type": "boolean"}
_TEXTS: Schema = {"type": "list", "items": _TEXT}


def _map(**fields: Schema) -> Schema:
    return {"type": "map", "fields": fields}


def _named(each: Schema) -> Schema:
    return {"type": "map", "values": each}


_COMMAND = _map(
    command={"type": "any", "required": True},
    cwd=_TEXT,
    env=_named(_TEXT),
    ignoreErrors=_TEXT,
    test=_ANY,
    waitAfterCompletion=_TEXT,
)
_FILE = _map(
    authentication=_ANY,
    content=_ANY,
    context=_ANY,
    encoding={"type": "string", "constraints": [{"allowed": ["plain", "base64"]}]},
    group=_TEXT,
    mode={
        "type": "string",
        "constraints": [{"length": [6, 6], "description": "write it in quotes, as `'000644'`"}],
    },
    owner=_TEXT,
    source=_TEXT,
)
_SERVICE = _map(
    commands=_TEXTS,
    enabled=_FLAG,
    ensureRunning=_FLAG,
    files=_TEXTS,
    packages=_named(_ANY),
    sources=_TEXTS,
)
_PACKAGE_MANAGERS = ("apt", "msi", "python", "rpm", "rubygems", "yum", "zypper")
_CONFIG = _map(
    commands=_named(_COMMAND),
    files=_named(_FILE),
    groups=_named(_map(gid=_TEXT)),
    packages=_map(**dict.fromkeys(_PACKAGE_MANAGERS, _named(_ANY))),
    services=_map(**dict.fromkeys(("systemd", "sysvinit", "windows"), _named(_SERVICE))),
    sources=_named(_TEXT),
    users=_named(_map(groups=_TEXTS, homeDir=_TEXT, uid=_TEXT)),
)
_WHOLE: Schema = {"type": "map", "fields": {"configSets": _named(_ANY)}, "values": _CONFIG}


@resource_rule("faulty-init", always=True)
def faulty_init(resource: ResourceView) -> Iterator[Finding]:
    """`AWS::CloudFormation::Init` has a key or a value that `cfn-init` does not understand."""
    if resource.declared is None or resource.declared.metadata is None:
        return
    init = resource.metadata[_INIT]
    if init.is_unset:
        return
    for problem in init.problems(_WHOLE, "aws"):
        place = init.at(problem.path)
        message = f"`{show_path(problem.path) or _INIT}` {problem.message}"
        yield Finding(place.key if problem.on_key else place, message, problem.help)
    yield from _missing_configs(init)


def _missing_configs(init: ValueView) -> Iterator[Finding]:
    configs = [name for name, _ in init.entries()]
    for _, members in init["configSets"].entries() if len(configs) == init.length else ():
        for member in members:
            if (name := member.literal) is not None and name not in configs:
                yield Finding(member, f"there is no config `{member}`", did_you_mean(name, configs))


@resource_rule("not-for-a-module", part_of=Code.RESOURCE_RULE, always=True)
def not_for_a_module(resource: ResourceView) -> Iterator[Finding]:
    """A module is given tags, a policy or metadata that only a resource can have."""
    if not resource.type_name.endswith("::MODULE"):
        return
    for name, key in (("creation", "CreationPolicy"), ("update", "UpdatePolicy")):
        if resource.policy(name).sealed is not OMIT:
            yield Finding(resource.policy(name), f"a module cannot have a `{key}`")
    if "Tags" in resource.given_names:
        yield Finding(resource.given["Tags"].key, "a module cannot have `Tags`")
    if (reserved := resource.metadata["AWS::CloudFormation::Module"]).is_set:
        yield Finding(reserved.key, "CloudFormation writes this key of a module's metadata itself")
