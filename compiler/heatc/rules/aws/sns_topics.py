"""What SNS refuses in a topic or a subscription."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.wording import did_you_mean
from heatc.model.outlines import ANY
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.arns import may_be_arn, service_in
from heatc.rules.fifo import faults_of_name, is_fifo, names_fifo
from heatc.rules.rule import Finding, note, resource_rule

TOPIC = "AWS::SNS::Topic"
_LONGEST_NAME = 256
_PROTOCOLS = (
    *("application", "email", "email-json", "firehose"),
    *("http", "https", "lambda", "sms", "sqs"),
)
_TAKE_RAW_MESSAGES = ("firehose", "http", "https", "sqs")


@resource_rule("sns-topic-name", TOPIC, severity="error")
def topic_name(topic: ResourceView) -> Iterator[Finding]:
    """A topic's name is not one that SNS takes for its kind of topic."""
    return faults_of_name(topic, "TopicName", _LONGEST_NAME)


@resource_rule("sns-subscription", TOPIC, "AWS::SNS::Subscription", severity="error")
def subscription(resource: ResourceView) -> Iterator[Finding]:
    """A subscription's endpoint does not suit its protocol or its topic."""
    if resource.is_a(TOPIC):
        for one in resource["Subscription"]:
            yield from _faults(resource, one, is_fifo(resource))
    else:
        yield from _faults(
            resource, resource.properties, names_fifo(resource, resource["TopicArn"])
        )


def _faults(holder: ResourceView, entry: ValueView, from_fifo: bool | None) -> Iterator[Finding]:
    protocol, endpoint = entry["Protocol"], entry["Endpoint"]
    if protocol.literal is None:
        return
    name, related = protocol.literal.lower(), [note("the protocol", protocol)]
    if name not in _PROTOCOLS:
        help = did_you_mean(name, _PROTOCOLS, else_list=True)
        yield Finding(protocol, f"SNS has no protocol `{protocol}`", help, certain=False)
        return
    outline = endpoint.outline
    if name in ("sqs", "lambda"):
        if not may_be_arn(outline) or service_in(endpoint) not in (None, name):
            noun = "a queue" if name == "sqs" else "a function"
            yield Finding(endpoint, f"the endpoint must be the ARN of {noun}", related=related)
        elif name == "sqs" and from_fifo is False and names_fifo(holder, endpoint):
            yield Finding(endpoint, "a standard topic cannot deliver to a FIFO queue")
    elif name in ("http", "https"):
        start = outline.partition(ANY)[0].lower()
        if "://" in start and not start.startswith(f"{name}://"):
            yield Finding(endpoint, f"the endpoint must start with `{name}://`", related=related)
    if from_fifo and name != "sqs":
        yield Finding(protocol, "a FIFO topic delivers only to queues", certain=name != "lambda")
    if entry["RawMessageDelivery"].flag and name not in _TAKE_RAW_MESSAGES:
        message = f"`{protocol}` cannot take raw messages"
        yield Finding(entry["RawMessageDelivery"].key, message, related=related)
