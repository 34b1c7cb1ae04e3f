"""What invokes a function: event source mappings and permissions."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot
from heatc.model.views import ResourceView, index
from heatc.rules.arns import service_in
from heatc.rules.rule import Finding, note, resource_rule

MAPPING = "AWS::Lambda::EventSourceMapping"
FUNCTION = "AWS::Lambda::Function"
QUEUE = "AWS::SQS::Queue"
_DEFAULT_TIMEOUT = 3
_DEFAULT_VISIBILITY = 30
_SMALL_BATCH = 10
_NOT_FOR_QUEUES = (
    "StartingPosition",
    "StartingPositionTimestamp",
    "ParallelizationFactor",
    "MaximumRetryAttempts",
    "MaximumRecordAgeInSeconds",
)
# The service that invokes a function on behalf of each type.
_INVOKERS = {
    "AWS::Cognito::UserPool": "cognito-idp",
    "AWS::ElasticLoadBalancingV2::TargetGroup": "elasticloadbalancing",
    "AWS::Events::Rule": "events",
    "AWS::IoT::TopicRule": "iot",
    "AWS::Logs::LogGroup": "logs",
    "AWS::S3::Bucket": "s3",
    "AWS::SNS::Topic": "sns",
}


@resource_rule("lambda-event-source", MAPPING, severity="error")
def event_source(mapping: ResourceView) -> Iterator[Finding]:
    """An event source mapping lacks a setting that its source needs, or has one that it refuses."""
    source, start = mapping["EventSourceArn"], mapping["StartingPosition"]
    service = service_in(source)
    if service == "sqs":
        yield from _for_queue(mapping)
    elif service in ("kinesis", "dynamodb", "kafka", "msk") and start.is_unset:
        # A Kafka topic that is read as a queue has no position.
        if mapping["AmazonManagedKafkaEventSourceConfig"]["ConsumptionMode"].is_unset:
            help = "give `LATEST` or `TRIM_HORIZON`"
            message = "a mapping from a stream needs `StartingPosition`"
            yield Finding(source.key, message, help, certain=service in ("kinesis", "dynamodb"))
    if source.kind == "DynamoDB.Table.Arn":
        yield Finding(source, "this is the table's ARN, not its stream's", "use `StreamArn`")
    if start.literal == "AT_TIMESTAMP":
        if service == "dynamodb":
            yield Finding(start, "a DynamoDB stream cannot be read from a time")
        elif mapping["StartingPositionTimestamp"].is_unset:
            yield Finding(start, "`AT_TIMESTAMP` needs `StartingPositionTimestamp`")


def _for_queue(mapping: ResourceView) -> Iterator[Finding]:
    source, batch = mapping["EventSourceArn"], mapping["BatchSize"]
    for name in _NOT_FOR_QUEUES:
        if mapping[name].is_set:
            message = f"`{name}` is for streams, and the source is a queue"
            is_refused = name == "StartingPosition"
            yield Finding(mapping[name].key, message, "", [note("the queue", source)], is_refused)
    if (batch.integer or 0) <= _SMALL_BATCH or not mapping["ProvisionedPollerConfig"].is_unset:
        return
    queue, window = mapping.source_of(source, QUEUE), mapping["MaximumBatchingWindowInSeconds"]
    if source.outline.endswith(".fifo") or (queue is not None and queue["FifoQueue"].flag):
        message = f"a batch from a FIFO queue has at most {_SMALL_BATCH} messages"
        yield Finding(batch, message, related=[note("the queue", source)])
    elif window.is_unset or window.integer == 0:
        message = f"a batch of more than {_SMALL_BATCH} messages needs a batching window"
        yield Finding(batch, message, "set `MaximumBatchingWindowInSeconds` to 1 or more")


@index(FUNCTION)
def functions_by_name(function: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    if (name := function["FunctionName"].identity) is not None:
        yield name, function["FunctionName"].spot


def _function_of(holder: ResourceView) -> ResourceView | None:
    """The function that a `FunctionName` stands for, through an alias or a version too."""
    for _ in range(2):
        name = holder["FunctionName"]
        found = holder.source_of(name, FUNCTION, "AWS::Lambda::Alias", "AWS::Lambda::Version")
        if found is None:
            # `Ref` of a function with a fixed name is that name.
            return next(
                (one.resource for one in holder.find(functions_by_name, name.identity)), None
            )
        if found.is_a(FUNCTION):
            return found
        holder = found
    return None


@resource_rule("lambda-outlasts-visibility", MAPPING, severity="error")
def outlasts_visibility(mapping: ResourceView) -> Iterator[Finding]:
    """A function's timeout is longer than the visibility timeout of the queue that feeds it."""
    queue = mapping.source_of(mapping["EventSourceArn"], QUEUE)
    if queue is None or (function := _function_of(mapping)) is None:
        return
    timeout, visibility = function["Timeout"], queue["VisibilityTimeout"]
    runs = _DEFAULT_TIMEOUT if timeout.is_unset else timeout.integer
    hides = _DEFAULT_VISIBILITY if visibility.is_unset else visibility.integer
    if runs is not None and hides is not None and runs > hides:
        yield Finding(
            mapping["EventSourceArn"],
            f"`{function.name}` may run for {runs} seconds, "
            f"but `{queue.name}` hides a message for only {hides}",
            f"set the queue's `VisibilityTimeout` to at least {runs}",
            [
                note("the function", function if timeout.is_unset else timeout),
                note("the queue", queue if visibility.is_unset else visibility),
            ],
        )


@resource_rule("lambda-permission-principal", "AWS::Lambda::Permission")
def permission_principal(permission: ResourceView) -> Iterator[Finding]:
    """A permission is for one service, and its source belongs to another."""
    source = permission.source_of(permission["SourceArn"], *_INVOKERS)
    principal = permission["Principal"]
    if source is not None and (name := principal.literal or "").endswith(".amazonaws.com"):
        wanted = _INVOKERS[source.type_name]
        if wanted not in name.split("."):
            yield Finding(
                principal,
                f"`{source.name}` invokes as `{wanted}.amazonaws.com`, so this allows it nothing",
                related=[note("the source", permission["SourceArn"])],
            )
