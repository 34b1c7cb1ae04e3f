"""The plans of AWS Backup."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.settings import values_at
from heatc.rules.rule import Finding, note, resource_rule

_DAYS_IN_COLD_STORAGE = 90


@resource_rule("backup-cold-storage", "AWS::Backup::BackupPlan", severity="error")
def backup_cold_storage(plan: ResourceView) -> Iterator[Finding]:
    """A backup is deleted less than 90 days after it moves to cold storage."""
    for rule in plan["BackupPlan"]["BackupPlanRule"]:
        for life in (rule["Lifecycle"], *values_at(rule, "CopyActions.*.Lifecycle")):
            move, delete = life["MoveToColdStorageAfterDays"], life["DeleteAfterDays"]
            moved, deleted = _days(move.data), _days(delete.data)
            if moved and deleted and deleted - moved < _DAYS_IN_COLD_STORAGE:
                yield Finding(
                    delete,
                    f"a backup stays in cold storage for {_DAYS_IN_COLD_STORAGE} days, so "
                    f"`DeleteAfterDays` must be at least {moved + _DAYS_IN_COLD_STORAGE:g}",
                    related=[note("it moves there after this many days", move)],
                )


def _days(data: object) -> float | None:
    """-1 stands for never."""
    return data if isinstance(data, int | float) and data > 0 else None
