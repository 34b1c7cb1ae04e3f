"""What SQS's queues and SNS's topics share: each is either standard or first in, first out."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.model.outlines import ANY, shown, without_gaps
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.arns import parse_arn
from heatc.rules.rule import Finding, note

_SUFFIX = ".fifo"
_SWITCHES = {"AWS::SQS::Queue": "FifoQueue", "AWS::SNS::Topic": "FifoTopic"}


def is_fifo(resource: ResourceView) -> bool | None:
    switch = resource[_SWITCHES[resource.type_name]]
    return False if switch.is_unset else switch.flag


def names_fifo(holder: ResourceView, arn: ValueView) -> bool | None:
    """Whether the queue or the topic with this ARN is FIFO."""
    if (found := holder.source_of(arn, *_SWITCHES)) is not None:
        return is_fifo(found)
    return _has_suffix(arn.outline) if parse_arn(arn.outline) else None


def _has_suffix(outline: str) -> bool | None:
    _, gap, end = outline.rpartition(ANY)
    return None if gap and end != _SUFFIX and _SUFFIX.endswith(end) else end.endswith(_SUFFIX)


def faults_of_name(resource: ResourceView, key: str, longest: int) -> Iterator[Finding]:
    name, switch = resource[key], _SWITCHES[resource.type_name]
    if name.shape != "text" or name.is_unset:
        return
    outline, fifo = name.outline, is_fifo(resource)
    has_suffix, known = _has_suffix(outline), without_gaps(outline)
    if fifo and has_suffix is False:
        message = f"with `{switch}`, the name must end in `{_SUFFIX}`, unlike {shown(outline)}"
        yield Finding(name, message, related=[note("it is FIFO", resource[switch])])
    elif fifo is False and has_suffix:
        yield Finding(name, f"a name that ends in `{_SUFFIX}` needs `{switch}: true`")
    elif has_suffix is not None and (
        odd := re.search(r"[^\w-]", known.removesuffix(_SUFFIX), re.A)
    ):
        help = "it may have letters, digits, `-` and `_`"
        yield Finding(name, f"`{key}` cannot have {shown(odd[0])}", help)
    elif len(known) > longest:
        yield Finding(name, f"`{key}` has at most {longest} characters")
