"""What CloudFront refuses in a distribution."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.wording import did_you_mean
from heatc.model.outlines import GAPS, has_gap, shown
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.arns import parse_arn
from heatc.rules.clashes import repeats
from heatc.rules.rule import Finding, note, resource_rule

DISTRIBUTION = "AWS::CloudFront::Distribution"
_LABEL = r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?"
_DOMAIN = re.compile(rf"(\*\.)?({_LABEL}\.)+{_LABEL}")
_COOKIES = ("all", "none", "whitelist")
_READING = {"GET", "HEAD"}
_METHODS = (
    _READING,
    {*_READING, "OPTIONS"},
    {*_READING, "OPTIONS", "PUT", "PATCH", "POST", "DELETE"},
)
# CloudFront reads certificates and Lambda@Edge functions from this region alone.
_HOME_REGION = "us-east-1"


def _behaviors(settings: ValueView) -> list[ValueView]:
    return [settings["DefaultCacheBehavior"], *settings["CacheBehaviors"]]


@resource_rule("cloudfront-origin", DISTRIBUTION, severity="error")
def origin(distribution: ResourceView) -> Iterator[Finding]:
    """A behavior names an origin that the distribution lacks, or two origins have one id."""
    settings = distribution["DistributionConfig"]
    origins, groups = settings["Origins"], settings["OriginGroups"]["Items"]
    ids = [one["Id"] for one in (*origins, *groups)]
    for name, first in repeats(ids, lambda one: one.identity):
        related = [note("the first", first)]
        yield Finding(name, f"two origins have the id {shown(name.outline)}", related=related)
    known = {one.literal for one in ids}
    # Without `Origins`, the older `S3Origin` or `CustomOrigin` makes one with an id of its own.
    if not origins.length or groups.length is None or None in known:
        return
    members = (one["OriginId"] for group in groups for one in group["Members"]["Items"])
    for target in (*(one["TargetOriginId"] for one in _behaviors(settings)), *members):
        if target.literal is not None and target.literal not in known:
            help = did_you_mean(target.literal, sorted(filter(None, known)), else_list=True)
            yield Finding(target, f"the distribution has no origin `{target}`", help)


@resource_rule("cloudfront-alias", DISTRIBUTION, severity="error")
def alias(distribution: ResourceView) -> Iterator[Finding]:
    """A distribution's alias is not a domain name, or it has no certificate that it can use."""
    settings = distribution["DistributionConfig"]
    for name in settings["Aliases"]:
        # A gap may stand for a whole name, or for any part of one.
        outline = name.outline
        sample = re.sub(f"[{GAPS}]", "a.a", outline)
        if outline and not _DOMAIN.fullmatch(sample):
            is_near = _DOMAIN.fullmatch(sample.lower().replace("_", "a").removesuffix("."))
            help = "it is a domain name in small letters, which may start with `*.`"
            yield Finding(name, f"{shown(outline)} cannot be an alias", help, certain=not is_near)
    certificate = settings["ViewerCertificate"]
    if any(one.is_set for one in settings["Aliases"]):
        if certificate["AcmCertificateArn"].is_unset and certificate["IamCertificateId"].is_unset:
            message = "a distribution with aliases needs a certificate for them"
            help = "give `AcmCertificateArn` in `ViewerCertificate`"
            # A distribution that is older than this demand keeps its aliases.
            yield Finding(settings["Aliases"].key, message, help, certain=False)
    yield from _outside_home_region(certificate["AcmCertificateArn"], "certificate")


def _outside_home_region(value: ValueView, noun: str) -> Iterator[Finding]:
    arn = parse_arn(value.outline)
    if arn and arn.partition == "aws" and arn.region and not has_gap(arn.region):
        if arn.region != _HOME_REGION:
            message = f"CloudFront needs a {noun} in `{_HOME_REGION}`, not in `{arn.region}`"
            yield Finding(value, message)


@resource_rule("cloudfront-behavior", DISTRIBUTION, severity="error")
def behavior(distribution: ResourceView) -> Iterator[Finding]:
    """A cache behavior's caching, methods or functions are not ones that CloudFront takes."""
    for one in _behaviors(distribution["DistributionConfig"]):
        forwarded = one["ForwardedValues"]
        if one["CachePolicyId"].is_unset:
            cookies = forwarded["Cookies"]["Forward"]
            if forwarded.shape == "absent":
                yield Finding(forwarded, "a behavior needs `CachePolicyId` or `ForwardedValues`")
            elif cookies.literal not in (None, *_COOKIES):
                help = did_you_mean(cookies.literal, _COOKIES, else_list=True)
                yield Finding(cookies, f"`{cookies}` is not a way to forward cookies", help)
        for key, choices in (("AllowedMethods", _METHODS), ("CachedMethods", _METHODS[:2])):
            methods = {method.literal for method in one[key]}
            if one[key].length and None not in methods and methods not in choices:
                help = "take `GET` and `HEAD`, or those and `OPTIONS`"
                help += ", or all seven" if len(choices) > 2 else ""
                yield Finding(one[key].key, f"CloudFront has no such set of `{key}`", help)
        for association in one["LambdaFunctionAssociations"]:
            function = association["LambdaFunctionARN"]
            if function.kind in ("Lambda.Function.Arn", "Lambda.Alias.Arn"):
                help = "give the `Ref` of an `AWS::Lambda::Version`"
                yield Finding(function, "Lambda@Edge needs the ARN of a numbered version", help)
            yield from _outside_home_region(function, "function")
