"""Database instances and clusters: the settings that each kind needs or refuses."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.wording import listing
from heatc.model.views import ResourceView
from heatc.rules.aws.settings import (
    is_given,
    is_left_out,
    is_off,
    number_in,
    refused,
    required,
    within,
    word_in,
)
from heatc.rules.rule import Finding, note, resource_rule

_INSTANCE, _CLUSTER = "AWS::RDS::DBInstance", "AWS::RDS::DBCluster"
# With any of these a database is restored or replicated, and takes most settings from its source.
_SOURCES = (
    "DBClusterSnapshotIdentifier",
    "DBSnapshotIdentifier",
    "SnapshotIdentifier",
    "SourceDBClusterIdentifier",
    "SourceDBInstanceAutomatedBackupsArn",
    "SourceDBInstanceIdentifier",
    "SourceDbClusterResourceId",
    "SourceDbiResourceId",
)
_ONLY_FOR_AURORA = (
    "AvailabilityZones",
    "BacktrackWindow",
    "Domain",
    "DomainIAMRoleName",
    "EnableGlobalWriteForwarding",
    "EnableHttpEndpoint",
    "GlobalClusterIdentifier",
    "ServerlessV2ScalingConfiguration",
)
_REPLICA_MODES = ("mounted", "open-read-only")
_MONITORING_INTERVALS = (0, 1, 5, 10, 15, 30, 60)
_LONGEST_RETENTION = 35


def _starts_empty(database: ResourceView) -> bool:
    return all(database[name].is_unset for name in _SOURCES)


@resource_rule("database-cluster-member", _INSTANCE, severity="error")
def database_cluster_member(instance: ResourceView) -> Iterator[Finding]:
    """An instance of a cluster has a setting that is the cluster's, or one that differs from it."""
    engine, who = word_in(instance["Engine"]), "an instance of a cluster"
    cluster = instance.source_of(instance["DBClusterIdentifier"], _CLUSTER)
    theirs = "" if cluster is None else word_in(cluster["Engine"])
    if cluster is not None and engine and theirs and engine != theirs:
        yield Finding(
            instance["Engine"],
            f"the engine is `{engine}`, but that of `{cluster.name}` is `{theirs}`",
            related=[note("the cluster's engine", cluster["Engine"])],
            # The first is the older name of the second.
            certain={engine, theirs} != {"aurora", "aurora-mysql"},
        )
    is_member = is_given(instance["DBClusterIdentifier"]) and not engine.startswith("custom-")
    if not (is_member or engine.startswith("aurora")) or not _starts_empty(instance):
        return
    help = "set it on the cluster"
    names = ("BackupRetentionPeriod", "DeletionProtection", "EnableIAMDatabaseAuthentication")
    yield from refused(instance, who, *names, "MasterUserPassword", help=help)
    help = "leave it out; a cluster's storage is its own"
    yield from refused(instance, who, "AllocatedStorage", help=help, certain=False)
    wanted = instance["StorageEncrypted"]
    if cluster is not None and wanted.flag and is_off(cluster["StorageEncrypted"]):
        inherits = ("GlobalClusterIdentifier", "ReplicationSourceIdentifier", "KmsKeyId")
        if _starts_empty(cluster) and all(is_left_out(cluster[name]) for name in inherits):
            message = f"the instance asks for encryption, but `{cluster.name}` does not"
            related = [note("the cluster", cluster["StorageEncrypted"])]
            yield Finding(wanted, message, "set it on the cluster", related, certain=False)


@resource_rule("database-settings", _INSTANCE, severity="error")
def database_settings(instance: ResourceView) -> Iterator[Finding]:
    """The settings of a database instance or cluster do not go together."""
    yield from _monitoring(instance)
    engine, mode = word_in(instance["Engine"]), instance["ReplicaMode"]
    if engine.startswith(("oracle", "custom-oracle", "db2")) and mode.literal:
        if word_in(mode) not in _REPLICA_MODES:
            yield Finding(mode, f"`ReplicaMode` is {listing(_REPLICA_MODES, 'or')}, not `{mode}`")
    if not instance["DBClusterIdentifier"].is_unset or engine.startswith("aurora"):
        return
    yield from within(
        instance["BackupRetentionPeriod"], "`BackupRetentionPeriod`", 0, _LONGEST_RETENTION
    )
    if not _starts_empty(instance):
        return
    # RDS Custom always encrypts.
    if engine and not engine.startswith("custom-") and is_off(instance["StorageEncrypted"]):
        help = "set `StorageEncrypted: true`"
        yield from refused(instance, "a database that is not encrypted", "KmsKeyId", help=help)
    if instance["MultiAZ"].flag:
        yield from refused(instance, "a database with `MultiAZ`", "AvailabilityZone")
    yield from _password(instance)


def _password(database: ResourceView) -> Iterator[Finding]:
    if database["ManageMasterUserPassword"].flag and database["MasterUserPassword"].is_set:
        message = "RDS makes the password with `ManageMasterUserPassword`, so none can be given"
        yield Finding(database["MasterUserPassword"].key, message)


def _monitoring(database: ResourceView) -> Iterator[Finding]:
    interval, role = database["MonitoringInterval"], database["MonitoringRoleArn"]
    seconds = number_in(interval)
    if seconds is not None and seconds not in _MONITORING_INTERVALS:
        choices = listing(_MONITORING_INTERVALS, "or")
        yield Finding(interval, f"`MonitoringInterval` is {choices}, not {seconds}")
    elif seconds:
        yield from required(database, "a database with a `MonitoringInterval`", "MonitoringRoleArn")
    elif is_given(role) and (seconds == 0 or is_left_out(interval)):
        yield Finding(
            role.key,
            "`MonitoringRoleArn` needs a `MonitoringInterval` above 0",
            certain=_starts_empty(database),
        )


@resource_rule("database-settings", _CLUSTER, severity="error")
def cluster_settings(cluster: ResourceView) -> Iterator[Finding]:
    """The settings of a database instance or cluster do not go together."""
    yield from _monitoring(cluster)
    if _starts_empty(cluster):
        yield from _password(cluster)


@resource_rule("database-cluster-kind", _CLUSTER, severity="error")
def database_cluster_kind(cluster: ResourceView) -> Iterator[Finding]:
    """A cluster's settings do not suit its kind: Aurora, Aurora Serverless or Multi-AZ."""
    engine, mode = word_in(cluster["Engine"]), word_in(cluster["EngineMode"])
    if mode == "serverless":
        who = "a cluster whose `EngineMode` is `serverless`"
        help = "for Aurora Serverless v2, leave `EngineMode` out"
        yield from refused(cluster, who, "ServerlessV2ScalingConfiguration", help=help)
    elif mode or is_left_out(cluster["EngineMode"]):
        who = "a cluster whose `EngineMode` is not `serverless`"
        help = "for Aurora Serverless v2, use `ServerlessV2ScalingConfiguration`"
        yield from refused(cluster, who, "ScalingConfiguration", help=help)
    if engine.startswith("aurora"):
        yield from _aurora(cluster)
    elif engine in ("mysql", "postgres"):
        yield from _multi_zone(cluster)


def _storage_type(cluster: ResourceView, who: str, *choices: str) -> Iterator[Finding]:
    given = cluster["StorageType"]
    if word_in(given) not in ("", *choices):
        yield Finding(
            given, f"the `StorageType` of {who} is {listing(choices, 'or')}, not `{given}`"
        )


def _aurora(cluster: ResourceView) -> Iterator[Finding]:
    who = "an Aurora cluster"
    yield from refused(cluster, who, "AllocatedStorage", "Iops")
    help = "set it on the cluster's instances"
    yield from refused(cluster, who, "DBClusterInstanceClass", "PubliclyAccessible", help=help)
    if cluster["PubliclyAccessible"].flag is False:
        message = f"{who} takes no `PubliclyAccessible`"
        yield Finding(cluster["PubliclyAccessible"].key, message, help, certain=False)
    yield from _storage_type(cluster, who, "aurora", "aurora-iopt1")


def _multi_zone(cluster: ResourceView) -> Iterator[Finding]:
    who = "a Multi-AZ cluster"
    help = f"the engine `{cluster['Engine']}` makes one; Aurora's engines start with `aurora-`"
    yield from required(cluster, who, "DBClusterInstanceClass", help=help)
    yield from refused(cluster, who, *_ONLY_FOR_AURORA, help=help)
    if word_in(cluster["EngineMode"]) not in ("", "provisioned"):
        yield from refused(cluster, who, "EngineMode", help=help)
    yield from _storage_type(cluster, who, "io1", "io2", "gp3")
    if not _starts_empty(cluster):
        return
    if is_left_out(cluster["ReplicationSourceIdentifier"]):
        yield from required(cluster, who, "AllocatedStorage", help=help)
    elif is_given(cluster["ReplicationSourceIdentifier"]):
        yield from refused(cluster, "a Multi-AZ cluster that is a replica", "AllocatedStorage")
    if is_left_out(cluster["StorageType"]) or word_in(cluster["StorageType"]) in ("io1", "io2"):
        yield from required(cluster, who, "Iops", help="or set `StorageType: gp3`")
