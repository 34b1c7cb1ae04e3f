"""What Heat itself refuses in the properties of Cinder's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    any_of,
    filled,
    is_set,
)
from heatc.rules.table_forms import (
    Check,
    Tables,
    at_most_one,
    quota_limits,
)

_VOLUME_SOURCES = ("image", "snapshot_id", "source_volid")

TABLES: Tables = {
    "OS::Cinder::Quota": {
        "quota-empty": quota_limits(
            "gigabytes", "volumes", "backups", "backup_gigabytes", "snapshots"
        ),
    },
    "OS::Cinder::Volume": {
        "volume-several-sources": at_most_one(*_VOLUME_SOURCES, present=filled)._replace(
            where=~filled("backup_id")
        ),
        "volume-without-size": Check(
            ~is_set("size") & ~any_of(*map(filled, ("backup_id", "snapshot_id", "source_volid"))),
            (),
            "`size` is required unless there is a `backup_id`, `snapshot_id` or `source_volid`",
        ),
    },
    "OS::Cinder::VolumeType": {
        "volume-type-public-with-projects": Check(
            filled("projects") & filled("is_public"),
            ("projects", "is_public"),
            "a public volume type cannot have `projects`",
            "set `is_public: false`",
        ),
    },
}
