"""Subscriptions to CloudWatch's log groups."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import islice

from heatc.model.views import ResourceView, index
from heatc.rules.aws.settings import key_of
from heatc.rules.rule import Finding, note, resource_rule

_FILTER = "AWS::Logs::SubscriptionFilter"
_MOST = 5


def _group(subscription: ResourceView) -> Hashable:
    return key_of(subscription, subscription["LogGroupName"], "AWS::Logs::LogGroup")


@index(_FILTER)
def _by_group(subscription: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if (group := _group(subscription)) is not None:
        yield group, None


@resource_rule("log-subscriptions", _FILTER, severity="error")
def log_subscriptions(subscription: ResourceView) -> Iterator[Finding]:
    """A log group has more subscription filters than the five that it can take."""
    first = [
        one.resource for one in islice(subscription.find(_by_group, _group(subscription)), _MOST)
    ]
    if len(first) == _MOST and subscription not in first:
        message = f"a log group takes {_MOST} subscription filters, and this one has them already"
        yield Finding(subscription["LogGroupName"], message, related=[note("the first", first[0])])
