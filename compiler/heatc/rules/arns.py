"""Reading ARNs, for the rules of every service. They are read from outlines, so gaps may remain."""

from __future__ import annotations

from typing import NamedTuple

from heatc.model.outlines import ANY, has_gap
from heatc.model.value_views import ValueView

_FIELDS = 5


class Arn(NamedTuple):
    """`arn:partition:service:region:account:resource`. A field is None if it cannot be told."""

    partition: str | None
    service: str | None
    region: str | None
    account: str | None
    resource: str | None
    # Set if it is certain to end before its last field.
    is_short: bool


def may_be_arn(outline: str) -> bool:
    start, gap, _ = outline.partition(ANY)
    return start.startswith("arn:") or (bool(gap) and "arn:".startswith(start))


def parse_arn(outline: str) -> Arn | None:
    """None for what is not certain to start as an ARN does."""
    if not outline.startswith("arn:"):
        return None
    written = outline.split(":", _FIELDS)[1:]
    fields: list[str | None] = [None] * _FIELDS
    for position, field in enumerate(written):
        # What is not known may hold colons, which would shift the fields after it.
        if ANY in field and position < _FIELDS - 1:
            break
        fields[position] = field
    partition, service, region, account, resource = fields
    is_short = len(written) < _FIELDS and ANY not in outline
    return Arn(partition, service, region, account, resource, is_short)


def service_in(value: ValueView) -> str | None:
    """The service of an ARN, in lower case, whether it is written out or a resource gives it."""
    if (kind := value.kind) is not None and kind.endswith(".Arn"):
        return kind.partition(".")[0].lower()
    arn = parse_arn(value.outline)
    return arn.service if arn and arn.service and not has_gap(arn.service) else None
