"""What Lambda refuses in a function: its package, runtime, environment and settings."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from heatc.catalog import aws_lists
from heatc.diagnostics.wording import listing
from heatc.model.outlines import without_gaps
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, resource_rule

FUNCTION = "AWS::Lambda::Function"
_RESERVED = frozenset(
    {
        "_HANDLER",
        "_X_AMZN_TRACE_ID",
        "AWS_ACCESS_KEY",
        "AWS_ACCESS_KEY_ID",
        "AWS_DEFAULT_REGION",
        "AWS_EXECUTION_ENV",
        "AWS_LAMBDA_FUNCTION_MEMORY_SIZE",
        "AWS_LAMBDA_FUNCTION_NAME",
        "AWS_LAMBDA_FUNCTION_VERSION",
        "AWS_LAMBDA_INITIALIZATION_TYPE",
        "AWS_LAMBDA_LOG_GROUP_NAME",
        "AWS_LAMBDA_LOG_STREAM_NAME",
        "AWS_LAMBDA_RUNTIME_API",
        "AWS_REGION",
        "AWS_SECRET_ACCESS_KEY",
        "AWS_SESSION_TOKEN",
        "LAMBDA_RUNTIME_DIR",
        "LAMBDA_TASK_ROOT",
    }
)
_LARGEST_ENVIRONMENT = 4096
_LONGEST_TIMEOUT = 1800
_LONGEST_LAYER_NAME = 140
# Runtimes from before SnapStart, which it will not come to.
_BEFORE_SNAPSTART = re.compile(r"java8(\.al2)?|python(2\.7|3\.([6-9]|1[01]))|dotnet(core|[5-7]).*")
_WITH_SNAPSTART = ("java", "python", "dotnet")


@resource_rule("lambda-package", FUNCTION, severity="error")
def package(function: ResourceView) -> Iterator[Finding]:
    """A function's code, `Runtime` and `Handler` do not suit its `PackageType`."""
    kind, code, runtime = function["PackageType"], function["Code"], function["Runtime"]
    if kind.literal == "Image":
        for name in ("Runtime", "Handler", "Layers"):
            if function[name].is_set:
                message = f"a function that runs a container image cannot have `{name}`"
                yield Finding(function[name].key, message, related=[note("it runs an image", kind)])
        if code["ZipFile"].is_set:
            yield Finding(code["ZipFile"].key, "a container image cannot have inline code")
    elif kind.is_unset or kind.literal == "Zip":
        if code["ImageUri"].is_set and code["S3Key"].is_unset and code["ZipFile"].is_unset:
            yield Finding(code["ImageUri"].key, "`ImageUri` needs `PackageType: Image`")
        elif lacking := [name for name in ("Runtime", "Handler") if function[name].is_unset]:
            yield Finding(code.key, f"code that is not a container image needs {listing(lacking)}")
        elif code["ZipFile"].shape == "text" and (language := runtime.literal):
            if not language.startswith(("nodejs", "python")):
                message = f"inline code works only with Node.js and Python, not `{runtime}`"
                yield Finding(runtime, message, related=[note("the code", code["ZipFile"].key)])


def _retirement(function: ResourceView) -> tuple[aws_lists.Runtimes, aws_lists.Runtime] | None:
    name = function["Runtime"].literal
    if not name:
        return None
    known = aws_lists.runtimes()
    return (known, known.by_name[name]) if name in known.by_name else None


def _move_on(runtime: aws_lists.Runtime) -> str:
    return f"its successor is `{runtime.successor}`" if runtime.successor else ""


@resource_rule("lambda-runtime-retired", FUNCTION, severity="error")
def runtime_retired(function: ResourceView) -> Iterator[Finding]:
    """Lambda no longer creates functions with this runtime."""
    if found := _retirement(function):
        known, runtime = found
        if known.has_passed(runtime.create_blocked):
            given = function["Runtime"]
            # Until updates are blocked too, a stack that has the function still deploys.
            is_final = known.has_passed(runtime.update_blocked)
            what = f"`{given}`" if is_final else f"new functions with `{given}`"
            message = f"Lambda has refused {what} since {runtime.create_blocked}"
            yield Finding(
                given, f"{message} (list of {known.date})", _move_on(runtime), (), is_final
            )


@resource_rule("lambda-runtime-deprecated", FUNCTION, off_by_default=True)
def runtime_deprecated(function: ResourceView) -> Iterator[Finding]:
    """A function's runtime gets no more patches, though Lambda still takes it."""
    if found := _retirement(function):
        known, runtime = found
        if known.has_passed(runtime.deprecated) and not known.has_passed(runtime.create_blocked):
            given = function["Runtime"]
            message = f"`{given}` has been deprecated since {runtime.deprecated}"
            yield Finding(given, f"{message} (list of {known.date})", _move_on(runtime))


@resource_rule("lambda-environment", FUNCTION, severity="error")
def environment(function: ResourceView) -> Iterator[Finding]:
    """A function sets a variable that Lambda reserves or cannot name, or sets too much."""
    variables = function["Environment"]["Variables"]
    for name, value in variables.entries():
        if name in _RESERVED:
            yield Finding(value.key, f"Lambda sets `{name}` itself, and refuses it here")
        elif re.search(r"[^A-Za-z0-9_]", name):
            message = f"a variable's name has only letters, digits and `_`, unlike `{name}`"
            yield Finding(value.key, message)


@resource_rule("lambda-environment-too-large", FUNCTION, severity="error")
def environment_too_large(function: ResourceView) -> Iterator[Finding]:
    """A function's variables take more than 4 KB."""
    variables = function["Environment"]["Variables"]
    known = {name: without_gaps(value.outline) for name, value in variables.entries()}
    # Lambda measures them as JSON.
    text = json.dumps(known, ensure_ascii=False, separators=(",", ":"))
    if (size := len(text.encode(errors="replace"))) > _LARGEST_ENVIRONMENT:
        message = f"the variables take at least {size:,} bytes"
        yield Finding(variables.key, f"{message}, and the limit is {_LARGEST_ENVIRONMENT:,}")


@resource_rule("lambda-snapstart", FUNCTION, severity="error")
def snapstart(function: ResourceView) -> Iterator[Finding]:
    """A function asks for SnapStart, which its runtime does not have."""
    switch, runtime = function["SnapStart"]["ApplyOn"], function["Runtime"]
    if switch.literal == "PublishedVersions" and (name := runtime.literal):
        is_too_old = _BEFORE_SNAPSTART.fullmatch(name) is not None
        if is_too_old or not name.startswith(_WITH_SNAPSTART):
            help = "it works from Java 11, Python 3.12 and .NET 8 on"
            message = f"SnapStart does not work with `{runtime}`"
            # A runtime that is newer than our list may have it.
            is_listed = name in aws_lists.runtimes().by_name
            yield Finding(switch, message, help, [note("the runtime", runtime)], is_listed)


@resource_rule("lambda-setting", FUNCTION, severity="error")
def setting(function: ResourceView) -> Iterator[Finding]:
    """A function's timeout, logging, layers or network is one that Lambda refuses."""
    timeout = function["Timeout"]
    if (timeout.integer or 0) > _LONGEST_TIMEOUT and function["CapacityProviderConfig"].is_unset:
        message = f"without `CapacityProviderConfig`, `Timeout` is at most {_LONGEST_TIMEOUT:,}"
        yield Finding(timeout, message)
    logging = function["LoggingConfig"]
    for name in ("ApplicationLogLevel", "SystemLogLevel"):
        if logging[name].is_set and logging["LogFormat"].literal == "Text":
            message = f"`{name}` needs `LogFormat: JSON`"
            yield Finding(logging[name].key, message, related=[note("here", logging["LogFormat"])])
    for layer in function["Layers"]:
        name = without_gaps(layer.outline).partition(":layer:")[2].partition(":")[0]
        if len(name) > _LONGEST_LAYER_NAME:
            yield Finding(layer, f"a layer's name has at most {_LONGEST_LAYER_NAME} characters")
    network = function["VpcConfig"]
    for given, other in (("SubnetIds", "SecurityGroupIds"), ("SecurityGroupIds", "SubnetIds")):
        if network[other].is_unset and any(one.is_set for one in network[given]):
            yield Finding(network[given].key, f"`{given}` needs `{other}` as well")
