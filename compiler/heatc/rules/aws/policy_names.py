"""What the statements of a policy name: actions, resources and principals."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from heatc.diagnostics.wording import did_you_mean
from heatc.model.outlines import ACCOUNT, ANY, WORD, has_gap, shown, without_gaps
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.arns import Arn, may_be_arn, parse_arn
from heatc.rules.policy_documents import (
    IDENTITY,
    OTHER,
    PLACES,
    TOPIC,
    TRUST,
    Dialect,
    each,
    statements,
    texts,
)
from heatc.rules.rule import Finding, note, resource_rule

_PRINCIPAL_KINDS = ("AWS", "Service", "Federated", "CanonicalUser")
# An account, which may be written with hyphens, or the unique id of a user or a role.
_ACCOUNT_OR_ID = re.compile(rf"\d{{4}}-?\d{{4}}-?\d{{4}}|{ACCOUNT}|A[A-Z0-9]{{15,}}")
_IDENTITIES = ("root", "user", "role", "assumed-role", "federated-user")
_PRINCIPAL_FORM = "name an account by its 12 digits, or a user or a role by its ARN"
_ON_OBJECTS = re.compile(
    r"s3:((get|put|delete)object(version)?(acl|tagging)?|abortmultipartupload)", re.IGNORECASE
)
_ON_BUCKETS = re.compile(r"s3:(listbucket(versions)?|(get|put|delete)bucket[a-z]+)", re.IGNORECASE)


@resource_rule("iam-policy-action", *PLACES, severity="error")
def policy_action(resource: ResourceView) -> Iterator[Finding]:
    """An action is not `service:Name`, or is of a service that this kind of policy cannot name."""
    for statement, dialect in statements(resource):
        for action, outline in texts(statement, "Action", "NotAction"):
            service, colon, name = outline.partition(":")
            if outline == "*" or has_gap(service):
                continue
            is_refused = dialect.checks_texts
            if not colon or ":" in name:
                message = f"{shown(outline)} is not an action, which is written `service:Name`"
                yield Finding(action, message, certain=is_refused)
            elif not re.fullmatch(r"[A-Za-z0-9.-]+|\*", service):
                message = f"{shown(service)} is not the prefix of a service"
                yield Finding(action, message, certain=is_refused)
            elif service != "*" and not service.lower().startswith(dialect.service):
                message = f"{dialect.name} takes only actions of `{dialect.service}`"
                is_refused = is_refused or dialect is TOPIC
                yield Finding(action, f"{message}, not {shown(outline)}", certain=is_refused)


@resource_rule("iam-policy-resource", *PLACES, severity="error")
def policy_resource(resource: ResourceView) -> Iterator[Finding]:
    """A statement's resource is neither an ARN nor `*`."""
    for statement, dialect in statements(resource):
        if dialect in (OTHER, TRUST):
            continue
        for value, outline in texts(statement, "Resource", "NotResource"):
            # A variable of the policy language may stand for a whole ARN.
            if outline == "*" or re.match(r"\$\{[\w-]+:[^:]", outline):
                continue
            if not may_be_arn(outline):
                # What starts with a wildcard is not documented, but matches ARNs.
                is_refused = dialect.checks_texts and not outline.startswith("*")
                message = f"{_described(value)} is neither an ARN nor `*`"
                yield Finding(value, message, _use_the_arn(resource, value), certain=is_refused)
            elif (arn := parse_arn(outline)) and (fault := _fault_of(arn, outline)):
                message = f"the ARN {shown(outline)} {fault[0]}"
                help = "the form is `arn:partition:service:region:account:resource`"
                yield Finding(value, message, help, certain=fault[1] and dialect.checks_texts)


def _described(value: ValueView) -> str:
    return f"`id<{value.kind}>`" if value.kind and value.text is None else shown(value.outline)


def _use_the_arn(resource: ResourceView, value: ValueView) -> str:
    source = resource.source_of(value)
    if source is not None and source.type is not None and "Arn" in source.type.attribute_names:
        return f"use `!GetAtt {source.name}.Arn`"
    return ""


def _fault_of(arn: Arn, outline: str) -> tuple[str, bool] | None:
    """What is wrong with a pattern of ARNs, and whether IAM is known to refuse that."""
    if "${AWS::" in outline:
        # Elsewhere in the ARN, that is for the rule on a forgotten `Fn::Sub`.
        is_partition = outline.startswith("arn:${AWS::")
        return ("has a partition that no `Fn::Sub` fills", True) if is_partition else None
    partition = arn.partition
    if partition is not None and not has_gap(partition):
        if not partition.startswith("aws") and not re.search(r"[*?]", partition):
            return f"has {shown(partition)} for its partition", True
    if arn.service == "":
        return "names no service", True
    if arn.service == "iam" and arn.region not in (None, "", "*"):
        return "has a region, which IAM's ARNs do not", True
    # IAM fills up a pattern that ends in a wildcard.
    if arn.is_short and not outline.endswith(":*" if "::" in outline else "*"):
        return "has too few fields", "::" in outline
    if arn.account and not re.fullmatch(r"[\d*?]*|aws.*|.*\$\{.*", without_gaps(arn.account)):
        # API Gateway's ARNs have a path or a service's name there.
        if arn.service != "apigateway" and "*" not in arn.account:
            return f"has {shown(arn.account)} in the place of the account", False
    return None


@resource_rule("bucket-policy-resource", "AWS::S3::BucketPolicy", severity="error")
def bucket_policy_resource(policy: ResourceView) -> Iterator[Finding]:
    """A bucket's policy names what is not in the bucket, or what its actions do not apply to."""
    bucket = policy["Bucket"]
    for statement, _ in statements(policy):
        for value in each(statement["Resource"]):
            if value.literal == "*":
                help = "name the bucket's ARN, and that with `/*` for its objects"
                yield Finding(value, "a bucket's policy cannot have `*` as its resource", help)
            elif _is_elsewhere(policy, value, bucket):
                message = "a bucket's policy can name only that bucket and its objects"
                yield Finding(value, message, related=[note("the bucket", bucket)])
        yield from _actions_without_resource(statement)


def _is_elsewhere(policy: ResourceView, value: ValueView, bucket: ValueView) -> bool:
    named, own = (policy.source_of(one, "AWS::S3::Bucket") for one in (value, bucket))
    if named is not None and own is not None:
        return named != own
    arn, name = parse_arn(value.outline), bucket.literal
    if arn is None or arn.service != "s3" or arn.region or not arn.resource or not name:
        return False
    pattern = arn.resource.partition("/")[0]
    return not has_gap(pattern) and "${" not in pattern and not fnmatchcase(name, pattern)


def _names_objects(value: ValueView) -> bool | None:
    """True for objects, False for a bucket itself, and None if it may be either."""
    if value.kind == "S3.Bucket.Arn":
        return False
    outline = value.outline
    if "/" in outline:
        return True
    return False if parse_arn(outline) and not re.search(f"[*?{ANY}]", outline) else None


def _actions_without_resource(statement: ValueView) -> Iterator[Finding]:
    resources, actions = statement["Resource"], statement["Action"]
    if any(one.shape == "list" and one.length is None for one in (resources, actions)):
        return
    found = set(map(_names_objects, each(resources)))
    if found not in ({True}, {False}):
        return
    unfit = _ON_BUCKETS if True in found else _ON_OBJECTS
    listed = each(actions)
    # Beside an action that does apply, S3 is not known to refuse the statement.
    if listed and all(unfit.fullmatch(action.outline) for action in listed):
        wanted, help = (
            ("the bucket itself", "add the bucket's ARN, without a path")
            if True in found
            else ("objects", "add the bucket's ARN followed by `/*`")
        )
        message = f"`{listed[0]}` applies to {wanted}, which this statement does not name"
        yield Finding(resources.key, message, help, [note("the action", listed[0])])


@resource_rule("iam-policy-principal", *PLACES, severity="error")
def policy_principal(resource: ResourceView) -> Iterator[Finding]:
    """A statement's principal is not an account, a user, a role or a service."""
    for statement, dialect in statements(resource):
        if dialect is IDENTITY:
            continue
        for key in ("Principal", "NotPrincipal"):
            for found in _in_principal(resource, statement, statement[key], dialect):
                yield found._replace(certain=found.certain and dialect.checks_grammar)


def _in_principal(
    resource: ResourceView, statement: ValueView, principal: ValueView, dialect: Dialect
) -> Iterator[Finding]:
    if principal.literal == "*":
        if dialect is TRUST:
            message = "a trust policy cannot have a bare `*` as its principal"
            is_refused = statement["Effect"].literal == "Allow"
            yield Finding(principal, message, 'write `{AWS: "*"}`', certain=is_refused)
    elif principal.shape == "list" or without_gaps(principal.outline):
        message = "a principal is `*`, or a map such as `{AWS: ...}` or `{Service: ...}`"
        yield Finding(principal, message, certain=dialect.checks_texts)
    for kind, named in principal.entries():
        if kind not in (*_PRINCIPAL_KINDS, "*") and not has_gap(kind):
            help = did_you_mean(kind, _PRINCIPAL_KINDS, else_list=True)
            is_near = kind.lower() in map(str.lower, _PRINCIPAL_KINDS)
            is_refused = dialect is TRUST or not is_near
            message = f"`{kind}` is not a kind of principal"
            yield Finding(named.key, message, help, certain=is_refused)
        for value in each(named):
            if value.shape == "map":
                yield Finding(value, f"`{kind}` takes texts, but this is a map")
            elif kind == "AWS" and (fault := _fault_of_identity(value)):
                help = _use_the_arn(resource, value) or _PRINCIPAL_FORM
                # YAML may read digits that start with a zero as an octal number.
                is_text = value.shape != "number"
                help = help if is_text else "put an account's number between quotes"
                yield Finding(value, f"{_described(value)} {fault}", help, certain=is_text)
            elif kind == "Service" and not _may_be_service(value.outline):
                help = "a service is named like `lambda.amazonaws.com`"
                message = f"{shown(value.outline)} is not a service"
                is_refused = dialect is TRUST or "*" not in value.outline
                yield Finding(value, message, help, certain=is_refused)


def _may_be_service(outline: str) -> bool:
    if outline.startswith("arn:") or re.search(r"\*|\S\s+\S", outline):
        return False
    return "." in outline or has_gap(outline)


def _fault_of_identity(value: ValueView) -> str:
    outline, kind = value.outline, value.kind or ""
    if kind == "IAM.Group.Arn":
        return "is a group, which cannot be a principal"
    if kind.endswith(".Arn") and kind not in ("IAM.Role.Arn", "IAM.User.Arn"):
        return "is not the ARN of a user or a role"
    if outline == "*" or _ACCOUNT_OR_ID.fullmatch(outline):
        return ""
    if not may_be_arn(outline):
        # Part of an account's number may be missing, but a name is no part of one.
        is_open = ANY in outline and re.fullmatch(r"[\d-]*", outline.replace(ANY, ""))
        # An origin access identity of CloudFront is also named without its ARN.
        is_identity = outline.startswith("CloudFront Origin Access Identity")
        return "" if is_open or is_identity else "is not an account, a user or a role"
    arn = parse_arn(outline)
    if arn is None:
        return ""
    if "*" in outline:
        return "has a wildcard, which a principal's ARN cannot"
    if arn.is_short or arn.service not in (None, "iam", "sts", WORD) or arn.region:
        return "is not the ARN of an account, a user or a role"
    account = arn.account
    if account is not None and not has_gap(account):
        if not re.fullmatch(r"\d{12}|cloudfront", account):
            return "does not have an account's 12 digits"
    noun = (arn.resource or ANY).partition("/")[0]
    if noun == "group":
        return "is a group, which cannot be a principal"
    return "" if noun in _IDENTITIES or has_gap(noun) else "is not the ARN of a user or a role"
