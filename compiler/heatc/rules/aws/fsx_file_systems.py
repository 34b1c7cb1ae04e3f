"""The file systems of FSx."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.settings import within
from heatc.rules.rule import Finding, resource_rule

# The least and the most GiB. Where the most hangs on further settings, it is left to FSx.
_CAPACITIES = {
    "LUSTRE": (1200, None),
    "ONTAP": (1024, None),
    "OPENZFS": (64, 524_288),
    "WINDOWS": (32, 65_536),
}


@resource_rule("file-system-capacity", "AWS::FSx::FileSystem", severity="error")
def file_system_capacity(system: ResourceView) -> Iterator[Finding]:
    """A file system's capacity is not one that its type can have."""
    kind = system["FileSystemType"].literal or ""
    if kind in _CAPACITIES and system["StorageType"].literal != "INTELLIGENT_TIERING":
        what = f"`StorageCapacity` of a file system of type `{kind}`"
        yield from within(system["StorageCapacity"], what, *_CAPACITIES[kind])
