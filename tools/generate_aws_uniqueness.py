"""Write what must be unique in each of AWS's types, from the provider schemas in cfn-lint.

    PYTHONPATH=compiler python tools/generate_aws_uniqueness.py

`heatc/catalog/aws_uniqueness.py` describes the entries.
"""

from collections.abc import Iterator

from aws_catalog import cfn_lint
from aws_catalog.providers import Provider, Schema
from heatc.catalog import store

# Below this, only a few types of dashboards have lists, and they have thousands.
DEEPEST = 7
# Types whose schemas give an id that AWS makes up, although the name must be unique too. The last
# property is the name, and those before it say where it must be unique. One with `?` has a default.
NAMES = {
    "AWS::ApiGateway::ApiKey": ["Value"],
    "AWS::ApiGateway::Authorizer": ["RestApiId", "Name"],
    "AWS::ApiGateway::Resource": ["RestApiId", "ParentId", "PathPart"],
    "AWS::ApiGatewayV2::Route": ["ApiId", "RouteKey"],
    "AWS::Backup::BackupVault": ["BackupVaultName"],
    "AWS::Batch::ComputeEnvironment": ["ComputeEnvironmentName"],
    "AWS::Batch::JobQueue": ["JobQueueName"],
    "AWS::CodeBuild::Project": ["Name"],
    "AWS::CodeCommit::Repository": ["RepositoryName"],
    "AWS::DataZone::ProjectMembership": ["DomainIdentifier", "ProjectIdentifier", "Member"],
    "AWS::EC2::LaunchTemplate": ["LaunchTemplateName"],
    "AWS::EC2::SecurityGroup": ["VpcId?", "GroupName"],
    "AWS::ECS::Service": ["Cluster?", "ServiceName"],
    "AWS::EKS::Nodegroup": ["ClusterName", "NodegroupName"],
    "AWS::ElasticLoadBalancing::LoadBalancer": ["LoadBalancerName"],
    "AWS::ElasticLoadBalancingV2::LoadBalancer": ["Type?", "Name"],
    "AWS::ElasticLoadBalancingV2::TargetGroup": ["Name"],
    "AWS::Events::Rule": ["EventBusName?", "Name"],
    "AWS::IAM::ManagedPolicy": ["ManagedPolicyName"],
    "AWS::Lambda::Alias": ["FunctionName", "Name"],
    "AWS::OpenSearchService::Domain": ["DomainName"],
    "AWS::SNS::Topic": ["TopicName"],
    "AWS::SQS::Queue": ["QueueName"],
    "AWS::Scheduler::Schedule": ["GroupName?", "Name"],
    "AWS::SecretsManager::Secret": ["Name"],
    "AWS::StepFunctions::Activity": ["Name"],
    "AWS::StepFunctions::StateMachine": ["StateMachineName"],
}
# Of the types that have no name of their own, those of which a second is known to be refused.
REFUSED_TWICE = {
    "AWS::ApiGateway::BasePathMapping",
    "AWS::ApiGateway::Method",
    "AWS::Cognito::UserPoolDomain",
    "AWS::Cognito::UserPoolResourceServer",
    "AWS::Cognito::UserPoolUser",
    "AWS::EC2::KeyPair",
    "AWS::EC2::TransitGatewayRoute",
    "AWS::ElastiCache::ReplicationGroup",
    "AWS::ElastiCache::User",
    "AWS::ElastiCache::UserGroup",
}
# A container's variable that is given twice takes its last value.
TAKE_REPEATS = {"AWS::ECS::TaskDefinition"}
# Record sets have rules of their own, as names that differ can clash.
LEFT_OUT = {"AWS::Route53::RecordSet"}


def identifier(provider: Provider) -> list[str]:
    settable = provider.settable()
    if names := NAMES.get(provider.name):
        if unknown := {name.removesuffix("?") for name in names} - set(settable):
            raise SystemExit(f"{provider.name} has no properties {sorted(unknown)}")
        return names
    names = provider.names("primaryIdentifier")
    is_given = set(names) <= set(settable) - set(provider.names("readOnlyProperties"))
    if not is_given or provider.name in LEFT_OUT:
        return []
    return sorted(names, key=lambda name: is_own_name(provider, name))


def is_own_name(provider: Provider, name: str) -> bool:
    """The identifier of a policy or an association is the name of something else."""
    stem = name.removesuffix("Name").removesuffix("Identifier")
    is_named_after_type = provider.noun.endswith((stem, name)) or stem.endswith(provider.noun)
    return name != "Identifier" and stem != name and is_named_after_type


def lists_in(
    provider: Provider, node: Schema, path: list[str], around: frozenset[str]
) -> Iterator[Schema]:
    reference = node.get("$ref", "")
    if reference in around or len(path) > DEEPEST:
        return
    around |= {reference} - {""}
    node = provider.resolve(node)
    keyed = [part for part in (node, *node.get("allOf", ())) if "uniqueKeys" in part]
    yield from ({"path": path, "keys": part["uniqueKeys"]} for part in keyed)
    # Tags have a rule of their own.
    if node.get("uniqueItems") and not keyed and path != ["Tags"]:
        yield {"path": path}
    if "maxUniqueItems" in node:
        yield {"path": path, "most": node["maxUniqueItems"]}
    if isinstance(node.get("items"), dict):
        yield from lists_in(provider, node["items"], [*path, "*"], around)
    for name, field in node.get("properties", {}).items():
        if path or name in provider.settable():
            yield from lists_in(provider, field, [*path, name], around)


def build_entry(provider: Provider) -> Schema:
    names = identifier(provider)
    is_listed = provider.name in {*NAMES, *REFUSED_TWICE}
    entry = {
        "identifier": names,
        "is_refused_twice": is_listed or any(is_own_name(provider, name) for name in names),
        "lists": list(lists_in(provider, provider.raw, [], frozenset())),
        "is_schema_enforced": "handlers" in provider.raw and provider.name not in TAKE_REPEATS,
    }
    return {key: value for key, value in entry.items() if value}


def main() -> None:
    entries = {name: build_entry(provider) for name, provider in cfn_lint.providers().items()}
    entries = {name: one for name, one in entries.items() if one.keys() & {"identifier", "lists"}}
    store.write("aws_uniqueness", entries)
    print(f"wrote {len(entries)} resource types")


if __name__ == "__main__":
    main()
