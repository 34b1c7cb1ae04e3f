"""What Cinder refuses in a volume."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.openstack.cinder_attachments import VOLUME
from heatc.rules.openstack.nova_formats import (
    LONGEST_TEXT,
    Alphabet,
    key_faults,
    too_long,
    value_faults,
)
from heatc.rules.rule import Finding, note, resource_rule

_METADATA_KEY = Alphabet("-_:./ ")


def too_long_when_trimmed(value: ValueView, what: str) -> Iterator[Finding]:
    if len((value.text or "").strip()) > LONGEST_TEXT:
        yield from too_long(value, what)


@resource_rule("volume-metadata-invalid", VOLUME, severity="error")
def metadata_invalid(volume: ResourceView) -> Iterator[Finding]:
    """A volume's `metadata` has a key that Cinder refuses, or a value that is no short string."""
    # Heat sends no metadata for a volume that it restores from a backup.
    if volume["backup_id"].is_unset:
        yield from key_faults(volume["metadata"], "`metadata`", _METADATA_KEY)
        yield from value_faults(volume["metadata"], "`metadata`")


@resource_rule("volume-text-too-long", VOLUME, severity="error")
def text_too_long(volume: ResourceView) -> Iterator[Finding]:
    """A volume's name or description is too long."""
    for name in ("name", "description"):
        yield from too_long_when_trimmed(volume[name], f"the {name}")


@resource_rule("volume-smaller-than-source", VOLUME, severity="error", only_if_sound=True)
def smaller_than_source(volume: ResourceView) -> Iterator[Finding]:
    """A volume is smaller than the one that it is a copy of."""
    source = volume.referent(volume["source_volid"], VOLUME)
    if source is None or not (volume["backup_id"].is_unset and source["backup_id"].is_unset):
        return
    size, least = volume["size"], source["size"]
    if size.integer and least.integer and size.integer < least.integer:
        yield Finding(
            size,
            f"the volume has {size} GB, but its source `{source.name}` has {least}",
            "leave `size` out to take that of the source",
            [note("the size of the source", least)],
        )
