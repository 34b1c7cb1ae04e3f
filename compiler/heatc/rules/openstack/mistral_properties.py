"""What Heat itself refuses in the properties of Mistral's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    filled,
    is_set,
    one_of,
)
from heatc.rules.table_forms import (
    Check,
    Tables,
    at_least_one,
    exactly_one,
    needs,
    within,
)

TABLES: Tables = {
    "OS::Mistral::CronTrigger": {
        "trigger-without-time": at_least_one("pattern", "first_time", present=filled),
    },
    "OS::Mistral::Workflow": {
        "workflow-needs-task-name": Check(
            one_of("type", "reverse") & ~filled("params.task_name"),
            ("params", "type"),
            "a `reverse` workflow needs `task_name` in `params`",
        ),
        "task-needs-one-action": within(
            "tasks", *exactly_one("action", "workflow", present=filled)
        ),
        "task-concurrency-needs-items": within("tasks", needs("concurrency", "with_items")),
        "task-requires-in-direct-workflow": within(
            "tasks",
            Check(
                is_set("requires"),
                ("requires",),
                "`requires` cannot be used in a `direct` workflow",
                where=one_of("type", "direct"),
            ),
        ),
    },
}
