"""Ids, names and ARNs that are written out, against the kinds that their property takes.

What `Ref` and `Fn::GetAtt` give has a kind, which the checker holds against the catalog. A text has
only its form to go by.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heatc.ir.schema import Schema
from heatc.model.outlines import ANY, has_gap, shown, without_gaps
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.arns import may_be_arn, parse_arn
from heatc.rules.rule import Finding, resource_rule

# What EC2's ids start with, and what they stand for.
_PREFIXES = {
    "EC2.CustomerGateway.Id": ("cgw", "a customer gateway"),
    "EC2.EIP.AllocationId": ("eipalloc", "an address's allocation"),
    "EC2.Image.Id": ("ami", "an image"),
    "EC2.Instance.Id": ("i", "an instance"),
    "EC2.InternetGateway.Id": ("igw", "an internet gateway"),
    "EC2.LaunchTemplate.Id": ("lt", "a launch template"),
    "EC2.NatGateway.Id": ("nat", "a NAT gateway"),
    "EC2.NetworkAcl.Id": ("acl", "a network ACL"),
    "EC2.NetworkInterface.Id": ("eni", "a network interface"),
    "EC2.RouteTable.Id": ("rtb", "a route table"),
    "EC2.SecurityGroup.Id": ("sg", "a security group"),
    "EC2.Subnet.Id": ("subnet", "a subnet"),
    "EC2.TransitGateway.Id": ("tgw", "a transit gateway"),
    "EC2.VPC.Id": ("vpc", "a VPC"),
    "EC2.VPCPeeringConnection.Id": ("pcx", "a peering connection"),
    "EC2.VPNGateway.Id": ("vgw", "a VPN gateway"),
    "EC2.Volume.Id": ("vol", "a volume"),
}
_NOUNS = dict(_PREFIXES.values())
_EC2_ID = re.compile(r"([a-z]+)-(?:[0-9a-fA-F]{8}|[0-9a-fA-F]{17})")


class _ArnForm(NamedTuple):
    noun: str
    service: str
    # What its last field starts with.
    start: str = ""


_FUNCTION = _ArnForm("a function", "lambda", "function:")
_BALANCING = "elasticloadbalancing"
_ARNS = {
    "ACM.Certificate.Arn": _ArnForm("a certificate", "acm", "certificate/"),
    "Cognito.UserPool.Arn": _ArnForm("a user pool", "cognito-idp", "userpool/"),
    "ECS.Cluster.Arn": _ArnForm("a cluster", "ecs", "cluster/"),
    "ElasticLoadBalancingV2.Listener.Arn": _ArnForm("a listener", _BALANCING, "listener/"),
    "ElasticLoadBalancingV2.LoadBalancer.Arn": _ArnForm(
        "a load balancer", _BALANCING, "loadbalancer/"
    ),
    "ElasticLoadBalancingV2.TargetGroup.Arn": _ArnForm(
        "a target group", _BALANCING, "targetgroup/"
    ),
    "IAM.InstanceProfile.Arn": _ArnForm("an instance profile", "iam", "instance-profile/"),
    "IAM.ManagedPolicy.Arn": _ArnForm("a policy", "iam", "policy/"),
    "IAM.Role.Arn": _ArnForm("a role", "iam", "role/"),
    "KMS.Key.Arn": _ArnForm("a key", "kms"),
    "Lambda.Alias.Arn": _FUNCTION,
    "Lambda.Function.Arn": _FUNCTION,
    "Lambda.Version.Arn": _FUNCTION,
    "Logs.LogGroup.Arn": _ArnForm("a log group", "logs", "log-group:"),
    "SNS.Topic.Arn": _ArnForm("a topic", "sns"),
    "SQS.Queue.Arn": _ArnForm("a queue", "sqs"),
}

# For each kind of name: what it stands for, and a character that it cannot have.
_NOT_IN_IAM = r"[^A-Za-z0-9_+=,.@/-]"
_NAMES = {
    "EC2.SecurityGroup.Name": ("a security group", r"[^A-Za-z0-9 ._:/()#,@\[\]+=&;{}!$*-]"),
    "IAM.Group.Name": ("a group", _NOT_IN_IAM),
    "IAM.Role.Name": ("a role", _NOT_IN_IAM),
    "IAM.User.Name": ("a user", _NOT_IN_IAM),
    "Logs.LogGroup.Name": ("a log group", r"[^A-Za-z0-9._/#-]"),
    "S3.Bucket.Name": ("a bucket", r"[^A-Za-z0-9._/-]"),
}
_KEY = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|mrk-[0-9a-f]{32}|alias/.+", re.I)
# These look a key up when the resource is made. Others, such as S3 and SQS, store any text.
_CHECK_KEYS = ("DocDB", "EFS", "ElastiCache", "KMS", "Logs", "Neptune", "RDS", "Redshift")
# In a default VPC these take a group's name for its id.
_TAKE_GROUP_NAMES = ("Instance", "LaunchConfiguration", "LaunchTemplate", "SpotFleet")

# Kinds that the catalog leaves out, as a `Ref` of another kind may rightly fill them.
_BY_TYPE = {
    ("AWS::EC2::SecurityGroup", "GroupName"): ["EC2.SecurityGroup.Name"],
    ("AWS::CloudFront::Distribution", "AcmCertificateArn"): ["ACM.Certificate.Arn"],
    ("AWS::ApiGateway::DomainName", "CertificateArn"): ["ACM.Certificate.Arn"],
    ("AWS::ApiGateway::DomainName", "RegionalCertificateArn"): ["ACM.Certificate.Arn"],
    ("AWS::ApiGatewayV2::DomainName", "CertificateArn"): ["ACM.Certificate.Arn"],
    ("AWS::Cognito::UserPoolDomain", "CertificateArn"): ["ACM.Certificate.Arn"],
    ("AWS::ElasticLoadBalancingV2::Listener", "CertificateArn"): ["*.Arn"],
    ("AWS::ElasticLoadBalancingV2::ListenerCertificate", "CertificateArn"): ["*.Arn"],
    **{
        (f"AWS::{name}", "LogGroupName"): ["Logs.LogGroup.Name"]
        for name in (
            "EC2::FlowLog",
            "Logs::LogGroup",
            "Logs::LogStream",
            "Logs::MetricFilter",
            "Logs::SubscriptionFilter",
        )
    },
}
# Whether a schema leads to a kind, by the type's name, the property's and the schema's identity.
_leads_to_kind: dict[tuple[str, str, int], tuple[bool, Schema]] = {}


@resource_rule("malformed-id", severity="error")
def malformed_id(resource: ResourceView) -> Iterator[Finding]:
    """An id, a name or an ARN does not have the form of what its property takes."""
    if resource.type is None:
        return
    whole = resource.properties
    for name, value, kinds in _ids(resource.type_name, "", whole, resource.type.properties):
        outline = value.outline
        # Many services take an empty text for none.
        if without_gaps(outline):
            if fault := _fault(resource.type_name, name, outline, kinds):
                message = f"`{name}` takes {fault.wanted}, but is given {shown(outline)}"
                yield Finding(value, message, fault.help, certain=fault.is_refused)


def _kinds(type_name: str, name: str, schema: Schema) -> Sequence[str]:
    return _BY_TYPE.get((type_name, name)) or schema.get("kinds", ())


def _has_kinds(type_name: str, name: str, schema: Schema) -> bool:
    """Reading a value tries each of its conditions, so only those that matter are read."""
    key = (type_name, name, id(schema))
    if key not in _leads_to_kind:
        waiting, seen, found = [(name, schema)], set(), False
        while waiting and not found:
            inner_name, inner = waiting.pop()
            if (inner_name, id(inner)) not in seen:
                seen.add((inner_name, id(inner)))
                found = bool(_kinds(type_name, inner_name, inner))
                waiting += inner.get("fields", {}).items()
                waiting += [(inner_name, inner["items"])] if "items" in inner else []
        # Holding the schema keeps its identity from being used again.
        _leads_to_kind[key] = (found, schema)
    return _leads_to_kind[key][0]


def _ids(
    type_name: str, name: str, value: ValueView, schema: Schema
) -> Iterator[tuple[str, ValueView, Sequence[str]]]:
    if not _has_kinds(type_name, name, schema):
        return
    shape = value.shape
    if shape == "text" and (kinds := _kinds(type_name, name, schema)):
        yield name, value, kinds
    elif shape == "list" and "items" in schema:
        for item in value:
            yield from _ids(type_name, name, item, schema["items"])
    elif shape == "map":
        for key, field in schema.get("fields", {}).items():
            if _has_kinds(type_name, key, field):
                yield from _ids(type_name, key, value[key], field)


class _Fault(NamedTuple):
    wanted: str
    help: str = ""
    is_refused: bool = True


def _fault(type_name: str, name: str, outline: str, kinds: Sequence[str]) -> _Fault | None:
    if "EC2.SecurityGroup.Id" in kinds:
        return _of_security_group(type_name, name, outline)
    if kinds[0] in _PREFIXES:
        return _of_ec2_id(outline, kinds[0])
    if "KMS.Key.Arn" in kinds:
        return _of_key(type_name, outline, kinds)
    arns = [kind for kind in kinds if kind.endswith(".Arn")]
    if arns and (outline.startswith("arn:") or len(arns) == len(kinds)):
        return _of_arn(outline, arns)
    if kinds[-1] == "SQS.Queue.Url" and outline.startswith("arn:"):
        return _Fault("a queue's URL", "`Ref` of a queue gives its URL")
    # What starts with a gap may be an ARN after all.
    if kinds[-1] in _NAMES and not (arns and outline.startswith(ANY)):
        return _of_name(outline, kinds[-1])
    return None


def _of_ec2_id(outline: str, kind: str) -> _Fault | None:
    prefix, noun = _PREFIXES[kind]
    found = _EC2_ID.fullmatch(outline.strip())
    if has_gap(outline) or (found and found[1] == prefix):
        return None
    # EC2 itself looks these up, when it launches an instance.
    if prefix == "ami" and outline.startswith("resolve:ssm:"):
        return None
    help = f"that is `{prefix}-` and 8 or 17 hexadecimal digits"
    if found and found[1] in _NOUNS:
        help = f"this is the id of {_NOUNS[found[1]]}"
    return _Fault(f"the id of {noun}", help)


def _of_security_group(type_name: str, name: str, outline: str) -> _Fault | None:
    fault = _of_ec2_id(outline, "EC2.SecurityGroup.Id")
    found = _EC2_ID.fullmatch(outline)
    # No group's name can start as an id does.
    if fault is None or outline.startswith("sg-") or (found and found[1] in _NOUNS):
        return fault
    takes_names = type_name.rpartition("::")[2] in _TAKE_GROUP_NAMES
    if name.endswith("Name") or (takes_names and name == "SecurityGroups"):
        return _of_name(outline, "EC2.SecurityGroup.Name")
    return fault._replace(is_refused=not takes_names or name != "SecurityGroupIds")


def _of_key(type_name: str, outline: str, kinds: Sequence[str]) -> _Fault | None:
    is_checked = type_name.split("::")[1] in _CHECK_KEYS or type_name == "AWS::EC2::Volume"
    if outline.startswith("arn:") or len(kinds) == 1:
        fault = _of_arn(outline, ["KMS.Key.Arn"])
        return fault and fault._replace(is_refused=is_checked)
    # Some services have words for their own keys, such as `AWS_OWNED_KMS_KEY`.
    if has_gap(outline) or _KEY.fullmatch(outline) or re.fullmatch("AWS_[A-Z_]+|auto", outline):
        return None
    return _Fault("a key's id, ARN or alias", "an alias starts with `alias/`", is_checked)


def _of_arn(outline: str, kinds: Sequence[str]) -> _Fault | None:
    forms = [_ARNS[kind] for kind in kinds] if all(kind in _ARNS for kind in kinds) else []
    nouns = " or ".join(dict.fromkeys(form.noun for form in forms))
    wanted = f"the ARN of {nouns}" if forms else "an ARN"
    usual = "the form is `arn:partition:service:region:account:resource`"
    if not may_be_arn(outline):
        return _Fault(wanted, usual)
    if (arn := parse_arn(outline)) is None:
        return None
    if arn.is_short or arn.service == "":
        return _Fault(wanted, usual)
    if not forms or arn.service is None or has_gap(arn.service):
        return None
    form = next((one for one in forms if one.service == arn.service), None)
    if form is None:
        return _Fault(wanted, f"this is an ARN of `{arn.service}`")
    start = re.split(r"[^ -~]", arn.resource or ANY)[0]
    is_open = has_gap(arn.resource or ANY) and form.start.startswith(start)
    if arn.resource == "" or not (start.startswith(form.start) or is_open):
        return _Fault(wanted, f"its last field starts with `{form.start}`" if form.start else usual)
    account = arn.account
    if account is not None and not has_gap(account) and not re.fullmatch(r"\d{12}|aws", account):
        return _Fault(wanted, "its fifth field is an account's 12 digits")
    return None


def _of_name(outline: str, kind: str) -> _Fault | None:
    noun, forbidden = _NAMES[kind]
    wanted = f"the name of {noun}"
    if outline.startswith("arn:") and kind != "EC2.SecurityGroup.Name":
        # In place of a bucket, S3 takes an access point's ARN, and Logs often a group's.
        is_refused = kind.startswith("IAM.") or ":s3:::" in outline
        return _Fault(wanted, "this is an ARN", is_refused)
    if found := re.search(forbidden, without_gaps(outline)):
        return _Fault(wanted, f"such a name cannot have {shown(found[0])}")
    return None
