"""ElastiCache's replication groups."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.settings import is_left_out, is_off, number_in, required, word_in
from heatc.rules.rule import Finding, note, resource_rule

_GROUP = "AWS::ElastiCache::ReplicationGroup"
# With any of these a group takes its layout from elsewhere.
_SOURCES = ("GlobalReplicationGroupId", "PrimaryClusterId", "SnapshotArns", "SnapshotName")
_SHARDS = ("NumNodeGroups", "NodeGroupConfiguration", "ReplicasPerNodeGroup")


def _parameters_say_clustered(group: ResourceView) -> bool | None:
    name = group["CacheParameterGroupName"]
    if parameters := group.source_of(name, "AWS::ElastiCache::ParameterGroup"):
        switch = parameters["Properties"]["cluster-enabled"]
        # A bare `yes` is a boolean in YAML, so what ElastiCache gets for one is not known.
        return False if is_left_out(switch) else {"yes": True, "no": False}.get(word_in(switch))
    if word_in(name).startswith("default."):
        return word_in(name).endswith(".cluster.on")
    return False if is_left_out(name) else None


def _is_clustered(group: ResourceView) -> bool | None:
    """Whether cluster mode is on. None if that cannot be told."""
    if not is_left_out(group["ClusterMode"]):
        return {"enabled": True, "disabled": False}.get(word_in(group["ClusterMode"]))
    count, shards = group["NumNodeGroups"], group["NodeGroupConfiguration"]
    if (number_in(count) or 0) > 1 or (by_parameters := _parameters_say_clustered(group)):
        return True
    has_one_shard = (is_left_out(count) or number_in(count) == 1) and shards.length in (0, 1)
    is_new = all(is_left_out(group[name]) for name in _SOURCES)
    return by_parameters if has_one_shard and is_new else None


@resource_rule("cache-failover", _GROUP, severity="error")
def cache_failover(group: ResourceView) -> Iterator[Finding]:
    """A replication group needs automatic failover and lacks it, or has no node to fail over to."""
    failover, nodes = group["AutomaticFailoverEnabled"], group["NumCacheClusters"]
    is_clustered = _is_clustered(group)
    if failover.flag is False and (is_clustered or group["MultiAZEnabled"].flag):
        cause = "cluster mode" if is_clustered else "`MultiAZEnabled`"
        yield Finding(failover, f"a group with {cause} needs automatic failover")
    if not all(is_left_out(group[name]) for name in (*_SHARDS, *_SOURCES)):
        return
    if number_in(nodes) == 1 and (failover.flag or is_clustered):
        message = "automatic failover needs a `NumCacheClusters` of at least 2"
        yield Finding(
            nodes, message, certain=not is_clustered or word_in(group["ClusterMode"]) == ""
        )
    elif is_left_out(nodes) and is_clustered and is_left_out(group["ClusterMode"]):
        message = "a group in cluster mode needs `NumNodeGroups`, or `NumCacheClusters` above 1"
        # AWS's guide gives `NumNodeGroups` a default.
        yield Finding(nodes, message, certain=False)


@resource_rule("cache-encryption", _GROUP, severity="error")
def cache_encryption(group: ResourceView) -> Iterator[Finding]:
    """A replication group must say whether it encrypts in transit, or needs to and does not."""
    if not is_left_out(group["GlobalReplicationGroupId"]):
        return
    if word_in(group["Engine"]) == "valkey":
        help = "set it to `true` or `false`"
        yield from required(group, "a group of Valkey", "TransitEncryptionEnabled", help=help)
    if group["AuthToken"].is_set and is_off(group["TransitEncryptionEnabled"]):
        yield Finding(group["AuthToken"].key, "`AuthToken` needs `TransitEncryptionEnabled: true`")


@resource_rule("cache-endpoint", _GROUP, severity="error")
def cache_endpoint(group: ResourceView) -> Iterator[Finding]:
    """The configuration endpoint is read of a replication group that is not in cluster mode."""
    for name, span in group.uses_of_attributes():
        if name.startswith("ConfigurationEndPoint") and _is_clustered(group) is False:
            yield Finding(
                span,
                f"`{group.name}` is not in cluster mode, so it has no `{name}`",
                f"read `{name.replace('Configuration', 'Primary')}`",
                [note("the group", group)],
            )
