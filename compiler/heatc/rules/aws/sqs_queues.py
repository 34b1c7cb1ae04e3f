"""What SQS refuses in a queue."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.fifo import faults_of_name, is_fifo, names_fifo
from heatc.rules.rule import Finding, note, resource_rule

QUEUE = "AWS::SQS::Queue"
_LONGEST_NAME = 80


@resource_rule("sqs-queue-name", QUEUE, severity="error")
def queue_name(queue: ResourceView) -> Iterator[Finding]:
    """A queue's name is not one that SQS takes for its kind of queue."""
    return faults_of_name(queue, "QueueName", _LONGEST_NAME)


@resource_rule("sqs-fifo-setting", QUEUE, severity="error")
def fifo_setting(queue: ResourceView) -> Iterator[Finding]:
    """A standard queue has a setting of FIFO queues, or two such settings disagree."""
    for name in ("ContentBasedDeduplication", "DeduplicationScope", "FifoThroughputLimit"):
        if queue[name].is_set and is_fifo(queue) is False:
            # Switching it off may count as leaving it out.
            is_refused = queue[name].flag is not False
            yield Finding(queue[name].key, f"`{name}` needs `FifoQueue: true`", certain=is_refused)
    limit, scope = queue["FifoThroughputLimit"], queue["DeduplicationScope"]
    if limit.literal == "perMessageGroupId" and (scope.is_unset or scope.literal == "queue"):
        yield Finding(limit, "`perMessageGroupId` needs `DeduplicationScope: messageGroup`")


@resource_rule("sqs-dead-letter-kind", QUEUE, severity="error")
def dead_letter_kind(queue: ResourceView) -> Iterator[Finding]:
    """One of a queue and its dead-letter queue is FIFO, and the other is not."""
    try:
        target = queue["RedrivePolicy"].from_json()["deadLetterTargetArn"]
    except ValueError:
        return
    theirs = names_fifo(queue, target)
    if theirs is not None and (ours := is_fifo(queue)) is not None and ours != theirs:
        kind = "FIFO" if ours else "standard"
        switch = queue["FifoQueue"]
        related = [] if switch.is_unset else [note(f"this queue is {kind}", switch)]
        message = f"a {kind} queue needs a {kind} queue for its dead letters"
        yield Finding(target, message, related=related)
