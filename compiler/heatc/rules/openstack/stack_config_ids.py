"""Servers that are given the id of a config which Heat does not load for them."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, resource_rule

_CONFIGS = (
    "OS::Heat::CloudConfig",
    "OS::Heat::MultipartMime",
    "OS::Heat::SoftwareConfig",
    "OS::Heat::StructuredConfig",
)
_AWS_STYLE = ("AWS::EC2::Instance", "AWS::AutoScaling::LaunchConfiguration")


@resource_rule("config-not-loaded", "OS::Nova::Server", *_AWS_STYLE)
def config_not_loaded(server: ResourceView) -> Iterator[Finding]:
    """A server gets the id of a config as its user data, and not the config's text."""
    is_aws_style = server.type_name in _AWS_STYLE
    data = server["UserData" if is_aws_style else "user_data"]
    config = server.referent(data, *_CONFIGS)
    if config is None:
        return
    effect = f"so the server gets only the id of `{config.name}`, and the config never runs"
    related = [note("the config", config)]
    if is_aws_style:
        message = f"Heat loads no config for `UserData`, {effect}"
        yield Finding(data, message, "pass the config's attribute `config`", related)
    elif server["user_data_format"].text == "HEAT_CFNTOOLS":
        message = f"Heat loads no config with the `user_data_format` `HEAT_CFNTOOLS`, {effect}"
        yield Finding(
            data, message, "set `user_data_format` to `RAW` or `SOFTWARE_CONFIG`", related
        )
