"""What S3 refuses in a bucket."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.model.outlines import has_gap, shown, without_gaps
from heatc.model.views import ResourceView
from heatc.rules.clashes import repeats
from heatc.rules.rule import Finding, note, resource_rule

BUCKET = "AWS::S3::Bucket"
_SHORTEST_NAME, _LONGEST_NAME = 3, 63
_NAME_FAULTS = {
    r"[A-Z_ ]": "has only small letters, digits, `.` and `-`",
    r"\.\.|\.-|-\.": "cannot have a dot beside a dot or a hyphen",
    r"^[.-]|[.-]$": "starts and ends with a letter or a digit",
    r"^\d+\.\d+\.\d+\.\d+$": "cannot look like an IP address",
    r"^(xn--|sthree-)|(-s3alias|--ol-s3|--x-s3)$": "cannot start or end as S3's own names do",
}
# The ACLs that give nobody but the owner anything, and so work where ACLs are switched off.
_OWNER_ONLY = ("Private", "BucketOwnerFullControl", "BucketOwnerRead")
_TIER_DAYS = {"ARCHIVE_ACCESS": (90, 730), "DEEP_ARCHIVE_ACCESS": (180, 730)}
_LIFECYCLE_ACTIONS = (
    "AbortIncompleteMultipartUpload",
    "ExpirationDate",
    "ExpirationInDays",
    "ExpiredObjectDeleteMarker",
    "NoncurrentVersionExpiration",
    "NoncurrentVersionExpirationInDays",
    "NoncurrentVersionTransition",
    "NoncurrentVersionTransitions",
    "Transition",
    "Transitions",
)


@resource_rule("s3-bucket-name", BUCKET, severity="error")
def bucket_name(bucket: ResourceView) -> Iterator[Finding]:
    """A bucket's name is not one that S3 gives out."""
    name = bucket["BucketName"]
    if name.shape != "text" or name.is_unset:
        return
    outline = name.outline
    size = len(without_gaps(outline))
    fault = next((words for form, words in _NAME_FAULTS.items() if re.search(form, outline)), "")
    if size > _LONGEST_NAME or (size < _SHORTEST_NAME and not has_gap(outline)):
        fault = f"has {_SHORTEST_NAME} to {_LONGEST_NAME} characters"
    if fault:
        yield Finding(name, f"S3 refuses {shown(outline)}: a bucket's name {fault}")


@resource_rule("s3-acl-disabled", BUCKET, severity="error")
def acl_disabled(bucket: ResourceView) -> Iterator[Finding]:
    """A bucket has an ACL, but ACLs are switched off, as they are for every new bucket."""
    acl, rules = bucket["AccessControl"], bucket["OwnershipControls"]["Rules"]
    if not acl.literal or acl.literal in _OWNER_ONLY or rules.length is None:
        return
    if all(one["ObjectOwnership"].literal == "BucketOwnerEnforced" for one in rules):
        yield Finding(
            acl,
            f"`{acl}` is an ACL, and this bucket has ACLs switched off",
            "use a bucket policy, or `OwnershipControls` with `ObjectOwnership: ObjectWriter`",
            [note("they are switched off here", one["ObjectOwnership"]) for one in rules],
        )


@resource_rule("s3-storage-rule", BUCKET, severity="error")
def storage_rule(bucket: ResourceView) -> Iterator[Finding]:
    """A bucket's rule for tiers, lifecycle or replication is one that S3 refuses."""
    for configuration in bucket["IntelligentTieringConfigurations"]:
        for tiering in configuration["Tierings"]:
            tier, days = tiering["AccessTier"], tiering["Days"]
            if tier.literal in _TIER_DAYS and days.integer is not None:
                least, most = _TIER_DAYS[tier.literal]
                if not least <= days.integer <= most:
                    yield Finding(days, f"`{tier}` takes {least} to {most} days, not {days}")
    rules = bucket["LifecycleConfiguration"]["Rules"]
    for rule in rules:
        if all(rule[action].shape == "absent" for action in _LIFECYCLE_ACTIONS):
            yield Finding(rule, "this lifecycle rule has no action, such as `ExpirationInDays`")
    for name, first in repeats((rule["Id"] for rule in rules), lambda one: one.identity):
        related = [note("the first", first)]
        yield Finding(name, f"two lifecycle rules have the id `{name}`", related=related)
    replication, status = (
        bucket["ReplicationConfiguration"],
        bucket["VersioningConfiguration"]["Status"],
    )
    if replication.is_set and (status.is_unset or status.literal == "Suspended"):
        help = "set `VersioningConfiguration: {Status: Enabled}`"
        yield Finding(replication.key, "only a bucket with versioning can be replicated", help)
