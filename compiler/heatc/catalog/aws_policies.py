"""The schemas of `CreationPolicy` and `UpdatePolicy`, which the provider schemas leave out."""

from __future__ import annotations

from collections.abc import Mapping

from heatc.ir.schema import Schema

_TEXT: Schema = {"type": "string"}
_FLAG: Schema = {"type": "boolean"}
_COUNT: Schema = {"type": "integer", "constraints": [{"range": [0, None]}]}
_PERCENT: Schema = {"type": "integer", "constraints": [{"range": [0, 100]}]}
_ANY: Schema = {"type": "any"}


def _map(**fields: Schema) -> Schema:
    return {"type": "map", "fields": fields}


def _one_of(*names: str) -> Schema:
    return {"type": "string", "constraints": [{"allowed": list(names)}]}


def _between(least: int, most: int) -> Schema:
    return {"type": "integer", "constraints": [{"range": [least, most]}]}


_TWO_DAYS = 172_800
_PROCESS = _one_of(
    *("AddToLoadBalancer", "AlarmNotification", "AZRebalance", "HealthCheck", "InstanceRefresh"),
    *("Launch", "ReplaceUnhealthy", "ScheduledActions", "Terminate"),
)
_REFRESH = _map(
    Strategy=_one_of("ReplaceRootVolume", "Rolling"),
    Preferences=_map(
        AlarmSpecification=_map(Alarms={"type": "list", "items": _TEXT}),
        BakeTime=_between(0, _TWO_DAYS),
        CheckpointDelay=_between(0, _TWO_DAYS),
        CheckpointPercentages={"type": "list", "items": _PERCENT},
        InstanceWarmup=_COUNT,
        MaxHealthyPercentage=_between(100, 200),
        MinHealthyPercentage=_PERCENT,
        ScaleInProtectedInstances=_one_of("Ignore", "Refresh", "Wait"),
        SkipMatching=_FLAG,
        StandbyInstances=_one_of("Ignore", "Terminate", "Wait"),
    ),
)
_SIGNAL = _map(Count=_COUNT, Timeout=_TEXT)
_UPGRADE = _map(EnableVersionUpgrade=_FLAG)

CREATION_POLICIES: Mapping[str, Schema] = {
    "AWS::AppStream::Fleet": _map(StartFleet=_ANY),
    "AWS::AutoScaling::AutoScalingGroup": _map(
        AutoScalingCreationPolicy=_map(MinSuccessfulInstancesPercent=_PERCENT),
        ResourceSignal=_SIGNAL,
    ),
    "AWS::CloudFormation::WaitCondition": _map(ResourceSignal=_SIGNAL),
    "AWS::EC2::Instance": _map(ResourceSignal=_SIGNAL),
}
UPDATE_POLICIES: Mapping[str, Schema] = {
    "AWS::AppStream::Fleet": _map(StartAfterUpdate=_ANY, StopBeforeUpdate=_ANY),
    "AWS::AutoScaling::AutoScalingGroup": _map(
        AutoScalingInstanceRefresh=_REFRESH,
        AutoScalingReplacingUpdate=_map(WillReplace=_FLAG),
        AutoScalingRollingUpdate=_map(
            MaxBatchSize=_COUNT,
            MinActiveInstancesPercent=_PERCENT,
            MinInstancesInService=_COUNT,
            MinSuccessfulInstancesPercent=_PERCENT,
            PauseTime=_TEXT,
            SuspendProcesses={"type": "list", "items": _PROCESS},
            WaitOnResourceSignals=_FLAG,
        ),
        AutoScalingScheduledAction=_map(IgnoreUnmodifiedGroupSizeProperties=_FLAG),
    ),
    "AWS::ElastiCache::ReplicationGroup": _map(UseOnlineResharding=_FLAG),
    "AWS::Elasticsearch::Domain": _UPGRADE,
    "AWS::Lambda::Alias": _map(
        CodeDeployLambdaAliasUpdate=_map(
            AfterAllowTrafficHook=_TEXT,
            ApplicationName=_TEXT,
            BeforeAllowTrafficHook=_TEXT,
            DeploymentGroupName=_TEXT,
        )
    ),
    "AWS::OpenSearchService::Domain": _UPGRADE,
}
