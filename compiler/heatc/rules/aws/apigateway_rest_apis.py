"""What API Gateway refuses of a REST API, its methods, its authorizers and its stages."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.wording import listing
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, resource_rule

_API = "AWS::ApiGateway::RestApi"
_AUTHORIZER = "AWS::ApiGateway::Authorizer"
_DEPLOYMENT = "AWS::ApiGateway::Deployment"
_METHOD = "AWS::ApiGateway::Method"
_RESOURCE = "AWS::ApiGateway::Resource"
_STAGE = "AWS::ApiGateway::Stage"
# For each type, its properties that name another part of the same API.
_PARTS = {
    _METHOD: ("AuthorizerId", "RequestValidatorId", "ResourceId"),
    _RESOURCE: ("ParentId",),
    _STAGE: ("DeploymentId",),
}
_AUTHORIZER_TYPES = {"CUSTOM": ("TOKEN", "REQUEST"), "COGNITO_USER_POOLS": ("COGNITO_USER_POOLS",)}
_LONGEST_CACHING = 3600
_PLACE_OF_A_SETTING = ("HttpMethod", "ResourcePath")


@resource_rule("api-without-name", _API, severity="error")
def api_without_name(api: ResourceView) -> Iterator[Finding]:
    """A REST API has no name, and no OpenAPI definition to take one from."""
    if all(api[name].is_unset for name in ("Name", "Body", "BodyS3Location")):
        yield Finding(api["Name"], "a REST API needs a `Name`, a `Body` or a `BodyS3Location`")


@resource_rule("part-of-another-api", *_PARTS, severity="error")
def part_of_another_api(user: ResourceView) -> Iterator[Finding]:
    """A method, a resource or a stage uses a part of another REST API than its own."""
    for name in _PARTS[user.type_name]:
        part = user.source_of(user[name])
        if part is None or not part.type_name.startswith("AWS::ApiGateway::"):
            continue
        ours = user["RestApiId"]
        # The root resource is an attribute of the API itself.
        theirs = user[name] if part.is_a(_API) else part["RestApiId"]
        apis = [user.source_of(one, _API) or one.literal for one in (ours, theirs)]
        if None not in apis and apis[0] != apis[1]:
            yield Finding(
                user[name],
                f"`{name}` belongs to the API `{apis[1]}`, and `{user.name}` to `{apis[0]}`",
                related=[note("the API of this resource", ours)],
            )


@resource_rule("authorizer-of-another-type", _METHOD, severity="error")
def authorizer_of_another_type(method: ResourceView) -> Iterator[Finding]:
    """A method's `AuthorizationType` does not suit the type of its authorizer."""
    authorizer = method.source_of(method["AuthorizerId"], _AUTHORIZER)
    wanted = _AUTHORIZER_TYPES.get(method["AuthorizationType"].literal or "")
    if authorizer is None or wanted is None:
        return
    found = (authorizer["Type"].literal or "").upper()
    if found not in wanted and any(found in types for types in _AUTHORIZER_TYPES.values()):
        yield Finding(
            method["AuthorizationType"],
            f"`{method['AuthorizationType']}` needs an authorizer of the type "
            f"{listing(wanted, 'or')}, but `{authorizer.name}` is of the type `{found}`",
            related=[note("the authorizer's type", authorizer["Type"])],
        )


@resource_rule("authorizer-caches-too-long", _AUTHORIZER, severity="error")
def authorizer_caches_too_long(authorizer: ResourceView) -> Iterator[Finding]:
    """A Lambda authorizer's results are cached for more than an hour, or for a negative time."""
    seconds = authorizer["AuthorizerResultTtlInSeconds"]
    if seconds.integer is not None and not 0 <= seconds.integer <= _LONGEST_CACHING:
        if authorizer["Type"].literal in _AUTHORIZER_TYPES["CUSTOM"]:
            message = f"results can be cached for 0 to {_LONGEST_CACHING} seconds, not {seconds}"
            yield Finding(seconds, message)


@resource_rule("method-setting-path", _STAGE, _DEPLOYMENT, severity="error")
def method_setting_path(resource: ResourceView) -> Iterator[Finding]:
    """The `ResourcePath` of a method's settings does not start with a slash."""
    holder = resource.properties if resource.is_a(_STAGE) else resource["StageDescription"]
    for setting in holder["MethodSettings"]:
        path = setting["ResourcePath"]
        sets_something = any(name not in _PLACE_OF_A_SETTING for name, _ in setting.entries())
        if sets_something and path.literal and not path.literal.startswith("/"):
            yield Finding(
                path,
                f"a `ResourcePath` starts with `/`, and `{path}` does not",
                "write `/*` for every resource, or `/~1pets` for `/pets`",
                certain=resource.is_a(_STAGE),
            )
