"""Software deployments, against their servers and their configs."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import did_you_mean
from heatc.ir.values import Value
from heatc.model.views import ResourceView, index
from heatc.rules.rule import Finding, note, resource_rule

_DEPLOYMENTS = ("OS::Heat::SoftwareDeployment", "OS::Heat::StructuredDeployment")


@index("OS::Nova::Server")
def _servers_by_name(server: ResourceView) -> Iterator[tuple[Hashable, None]]:
    yield (server.stack_address, server.name), None


def _server_named_in(deployment: ResourceView) -> ResourceView | None:
    """The server of the same stack whose resource name the deployment gives as plain text."""
    name = deployment.properties_despite_faults["server"].sealed
    if isinstance(name, str) and name in deployment.stack.template.resources:
        for match in deployment.find(_servers_by_name, (deployment.stack_address, name)):
            return None if match.resource.is_external else match.resource
    return None


@resource_rule(
    "deployment-server-is-text", *_DEPLOYMENTS, part_of=Code.MISSING_REFERENCE, only_if_sound=True
)
def server_is_text(deployment: ResourceView) -> Iterator[Finding]:
    """A deployment is given the name of its server's resource in the place of its id."""
    if server := _server_named_in(deployment):
        message = f"`{server.name}` is only text here, so the deployment never reaches the server"
        help = f"refer to it, with `{{get_resource: {server.name}}}`"
        yield Finding(deployment["server"], message, help, [note("the server", server)])


@resource_rule(
    "deployment-needs-software-config",
    *_DEPLOYMENTS,
    severity="error",
    part_of=Code.RESOURCE_RULE,
    always=True,
    in_every_case=True,
)
def server_takes_no_deployments(deployment: ResourceView) -> Iterator[Finding]:
    """A deployment's server does not have `user_data_format: SOFTWARE_CONFIG`."""
    reference = deployment.properties_despite_faults["server"]
    # Until it is made, a server's id is the name of its resource, so Heat finds it by that too.
    named = _server_named_in(deployment)
    server = named or deployment.referent(reference)
    # Heat looks for the server only in the deployment's own stack.
    if server is not None and server.stack_address == deployment.stack_address:
        form = server.properties_despite_faults["user_data_format"]
        if form.text not in (None, "", "SOFTWARE_CONFIG"):
            message = f"the server needs `user_data_format: SOFTWARE_CONFIG`, not `{form}`"
            help = f"also refer to it, with `{{get_resource: {named.name}}}`" if named else ""
            yield Finding(reference.span, message, help, [note("the server", form.key)])


@resource_rule(
    "deployment-input-missing",
    *_DEPLOYMENTS,
    severity="error",
    part_of=Code.RESOURCE_RULE,
    always=True,
    in_every_case=True,
)
def input_missing(deployment: ResourceView) -> Iterator[Finding]:
    """With `STRICT` validation, a config reads an input that nothing declares or gives."""
    properties = deployment.properties_despite_faults
    strictness = properties["input_values_validate"]
    config = deployment.referent(properties["config"]) if strictness.text == "STRICT" else None
    if config is None:
        return
    values, inputs = properties["input_values"], config.properties_despite_faults["inputs"]
    names = [*(key for key, _ in values.entries()), *(one["name"].text for one in inputs)]
    if values.length is None or inputs.length is None or None in names:
        return
    source = config.properties_despite_faults["config"].sealed
    for name in _inputs_read(source, properties["input_key"].text or ""):
        # Heat adds inputs of its own, all with this prefix.
        if name not in names and not name.startswith("deploy_"):
            message = f"the config reads the input `{name}`, which nothing declares or gives"
            help = did_you_mean(name, filter(None, names))
            yield Finding(strictness.span, message, help, [note("the config", config)], detail=name)


def _inputs_read(config: Value, key: str) -> Iterator[str]:
    if isinstance(config, dict) and list(config) == [key] and isinstance(config[key], str):
        yield config[key]
    elif isinstance(config, (list, dict)):
        for part in config.values() if isinstance(config, dict) else config:
            yield from _inputs_read(part, key)
