"""Servers that Heat configures through their metadata."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, resource_rule


@resource_rule(
    "server-metadata-has-deployments",
    "OS::Nova::Server",
    severity="error",
    part_of=Code.RESOURCE_RULE,
)
def metadata_has_deployments(server: ResourceView) -> Iterator[Finding]:
    """A server's own `metadata` has the key under which Heat lists its deployments."""
    for key, value in server.metadata.entries():
        if key == "deployments" and server["user_data_format"].text == "SOFTWARE_CONFIG":
            message = "`metadata` cannot have a `deployments` key with `SOFTWARE_CONFIG` user data"
            yield Finding(value.key, message)
