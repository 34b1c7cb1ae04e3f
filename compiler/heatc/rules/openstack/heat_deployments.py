"""Software deployments, against their servers and their configs."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import did_you_mean
from heatc.ir.values import Value
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, resource_rule

_DEPLOYMENTS = ("OS::Heat::SoftwareDeployment", "OS::Heat::StructuredDeployment")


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
    server = deployment.referent(reference)
    # Heat looks for the server only in the deployment's own stack.
    if server is not None and server.stack_address == deployment.stack_address:
        form = server.properties_despite_faults["user_data_format"]
        if form.text not in (None, "", "SOFTWARE_CONFIG"):
            message = f"the server needs `user_data_format: SOFTWARE_CONFIG`, not `{form}`"
            yield Finding(reference.span, message, "", [note("the server", form.key)])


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
