"""Where AWS's types hold documents of IAM's policy language, and how each service reads its own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView

# What a service makes of an element. A statement without an `expected` one is taken, but is void.
Need = Literal["required", "expected", "optional", "refused"]


class Dialect(NamedTuple):
    name: str
    principal: Need = "optional"
    resource: Need = "optional"
    action: Need = "required"
    # The service is known to refuse a statement that breaks the grammar.
    checks_grammar: bool = True
    # It is known to look into the texts as well: actions, ARNs and the case of words.
    checks_texts: bool = False
    # What each of its actions starts with.
    service: str = ""


IDENTITY = Dialect("an identity policy", "refused", "required", checks_texts=True)
TRUST = Dialect("a trust policy", "required", "refused", checks_texts=True, service="sts")
BUCKET = Dialect("a bucket's policy", "required", "required", checks_texts=True, service="s3")
KEY = Dialect("a key's policy", "required", "expected", "expected")
QUEUE = Dialect("a queue's policy", "expected", "expected", service="sqs")
TOPIC = Dialect("a topic's policy", "required", "expected", service="sns")
REPOSITORY = Dialect("a repository's policy", "required")
DOMAIN = Dialect("a domain's policy", "expected", "expected")
SECRET = Dialect("a secret's policy", "required", "expected")
OTHER = Dialect("a policy", checks_grammar=False)

# The path of each type's document. A list on the way stands for each of its members.
_INLINE = {"Policies.PolicyDocument": IDENTITY}
PLACES: dict[str, dict[str, Dialect]] = {
    "AWS::ApiGateway::RestApi": {"Policy": OTHER},
    "AWS::Backup::BackupVault": {"AccessPolicy": OTHER},
    "AWS::CodeArtifact::Domain": {"PermissionsPolicyDocument": OTHER},
    "AWS::CodeArtifact::Repository": {"PermissionsPolicyDocument": OTHER},
    "AWS::DynamoDB::Table": {"ResourcePolicy.PolicyDocument": OTHER},
    "AWS::EC2::VPCEndpoint": {"PolicyDocument": OTHER},
    "AWS::ECR::PublicRepository": {"RepositoryPolicyText": REPOSITORY},
    "AWS::ECR::RegistryPolicy": {"PolicyText": OTHER},
    "AWS::ECR::Repository": {"RepositoryPolicyText": REPOSITORY},
    "AWS::EFS::FileSystem": {"FileSystemPolicy": OTHER},
    "AWS::Elasticsearch::Domain": {"AccessPolicies": DOMAIN},
    "AWS::Events::EventBus": {"Policy": OTHER},
    "AWS::IAM::Group": _INLINE,
    "AWS::IAM::GroupPolicy": {"PolicyDocument": IDENTITY},
    "AWS::IAM::ManagedPolicy": {"PolicyDocument": IDENTITY},
    "AWS::IAM::Policy": {"PolicyDocument": IDENTITY},
    "AWS::IAM::Role": {"AssumeRolePolicyDocument": TRUST, **_INLINE},
    "AWS::IAM::RolePolicy": {"PolicyDocument": IDENTITY},
    "AWS::IAM::User": _INLINE,
    "AWS::IAM::UserPolicy": {"PolicyDocument": IDENTITY},
    "AWS::IoT::Policy": {"PolicyDocument": OTHER},
    "AWS::KMS::Key": {"KeyPolicy": KEY},
    "AWS::KMS::ReplicaKey": {"KeyPolicy": KEY},
    "AWS::Kinesis::ResourcePolicy": {"ResourcePolicy": OTHER},
    "AWS::Logs::ResourcePolicy": {"PolicyDocument": OTHER},
    "AWS::OpenSearchService::Domain": {"AccessPolicies": DOMAIN},
    "AWS::S3::AccessPoint": {"Policy": OTHER},
    "AWS::S3::BucketPolicy": {"PolicyDocument": BUCKET},
    "AWS::SNS::TopicInlinePolicy": {"PolicyDocument": TOPIC},
    "AWS::SNS::TopicPolicy": {"PolicyDocument": TOPIC},
    "AWS::SQS::QueueInlinePolicy": {"PolicyDocument": QUEUE},
    "AWS::SQS::QueuePolicy": {"PolicyDocument": QUEUE},
    "AWS::SSO::PermissionSet": {"InlinePolicy": IDENTITY},
    "AWS::SecretsManager::ResourcePolicy": {"ResourcePolicy": SECRET},
}


def written_documents(resource: ResourceView) -> Iterator[tuple[ValueView, Dialect]]:
    """Each as a map or as JSON text."""
    for path, dialect in PLACES[resource.type_name].items():
        found = [resource.properties]
        for key in path.split("."):
            found = [one[key] for holder in found for one in each(holder)]
        # Where the document is optional, an empty one may count as none.
        is_needed = dialect.checks_texts and resource.type_name != "AWS::SSO::PermissionSet"
        for one in found:
            if one.shape != "absent" and (is_needed or not one.is_unset):
                yield one, dialect


def documents(resource: ResourceView) -> Iterator[tuple[ValueView, Dialect]]:
    for written, dialect in written_documents(resource):
        try:
            yield written.from_json(), dialect
        except ValueError:
            continue


def statements(resource: ResourceView) -> Iterator[tuple[ValueView, Dialect]]:
    for document, dialect in documents(resource):
        yield from ((one, dialect) for one in each(document["Statement"]) if one.shape == "map")


def each(value: ValueView) -> list[ValueView]:
    """The language takes one value or a list of them."""
    shape = value.shape
    return list(value) if shape == "list" else [] if shape == "absent" else [value]


def texts(holder: ValueView, *keys: str) -> Iterator[tuple[ValueView, str]]:
    """Each text under one of the keys, with its outline."""
    for key in keys:
        yield from ((one, one.outline) for one in each(holder[key]) if one.shape == "text")
