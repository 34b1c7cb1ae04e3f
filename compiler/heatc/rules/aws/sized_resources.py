"""Names that are held against dated lists: sizes, and engines and their versions.

A list may be older than the name, so every finding is a warning that gives the list's date.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from heatc.catalog import aws_lists
from heatc.diagnostics.wording import closest, did_you_mean, suggest
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.aws.settings import values_at, word_in
from heatc.rules.rule import Finding, resource_rule

_INSTANCE, _CLUSTER = "AWS::RDS::DBInstance", "AWS::RDS::DBCluster"
_OVERRIDES = "LaunchTemplateConfigs.*.Overrides.*.InstanceType"
_FLEET = "InstanceTypeConfigs.*.InstanceType"
_JOB = ("sagemaker_processing", "JobResources.ClusterConfig.InstanceType")
_SEARCH_NODES = ("InstanceType", "DedicatedMasterType")
# For each type: the list of its sizes, and then the places that name one.
_SIZES = {
    "AWS::AmazonMQ::Broker": ("amazonmq", "HostInstanceType"),
    "AWS::AppStream::Fleet": ("appstream", "InstanceType"),
    "AWS::AppStream::ImageBuilder": ("appstream", "InstanceType"),
    "AWS::AutoScaling::AutoScalingGroup": (
        "ec2",
        "MixedInstancesPolicy.LaunchTemplate.Overrides.*.InstanceType",
    ),
    "AWS::AutoScaling::LaunchConfiguration": ("ec2", "InstanceType"),
    "AWS::DAX::Cluster": ("dax", "NodeType"),
    "AWS::DocDB::DBInstance": ("docdb", "DBInstanceClass"),
    "AWS::EC2::CapacityReservation": ("ec2", "InstanceType"),
    "AWS::EC2::CapacityReservationFleet": ("ec2", "InstanceTypeSpecifications.*.InstanceType"),
    "AWS::EC2::EC2Fleet": ("ec2", _OVERRIDES),
    "AWS::EC2::Instance": ("ec2", "InstanceType"),
    "AWS::EC2::LaunchTemplate": ("ec2", "LaunchTemplateData.InstanceType"),
    "AWS::EC2::SpotFleet": (
        "ec2",
        f"SpotFleetRequestConfigData.{_OVERRIDES}",
        "SpotFleetRequestConfigData.LaunchSpecifications.*.InstanceType",
    ),
    "AWS::EKS::Nodegroup": ("ec2", "InstanceTypes.*"),
    "AWS::EMR::Cluster": (
        "emr",
        *(f"Instances.{role}InstanceFleet.{_FLEET}" for role in ("Core", "Master")),
        *(f"Instances.{role}InstanceGroup.InstanceType" for role in ("Core", "Master")),
        f"Instances.TaskInstanceFleets.*.{_FLEET}",
        "Instances.TaskInstanceGroups.*.InstanceType",
    ),
    "AWS::EMR::InstanceFleetConfig": ("emr", _FLEET),
    "AWS::EMR::InstanceGroupConfig": ("emr", "InstanceType"),
    "AWS::ElastiCache::CacheCluster": ("elasticache", "CacheNodeType"),
    "AWS::ElastiCache::ReplicationGroup": ("elasticache", "CacheNodeType"),
    "AWS::Elasticsearch::Domain": (
        "elasticsearch",
        *(f"ElasticsearchClusterConfig.{name}" for name in _SEARCH_NODES),
    ),
    "AWS::GameLift::Fleet": ("gamelift", "EC2InstanceType"),
    "AWS::GameLift::GameServerGroup": ("ec2", "InstanceDefinitions.*.InstanceType"),
    "AWS::ManagedBlockchain::Node": ("managedblockchain", "NodeConfiguration.InstanceType"),
    "AWS::Neptune::DBInstance": ("neptune", "DBInstanceClass"),
    "AWS::OpenSearchService::Domain": (
        "opensearch",
        *(f"ClusterConfig.{name}" for name in _SEARCH_NODES),
    ),
    _CLUSTER: ("rds_cluster", "DBClusterInstanceClass"),
    _INSTANCE: ("rds", "DBInstanceClass"),
    "AWS::Redshift::Cluster": ("redshift", "NodeType"),
    "AWS::SageMaker::Cluster": (
        "sagemaker_cluster",
        "InstanceGroups.*.InstanceType",
        "RestrictedInstanceGroups.*.InstanceType",
    ),
    "AWS::SageMaker::DataQualityJobDefinition": _JOB,
    "AWS::SageMaker::InferenceExperiment": (
        "sagemaker_hosting",
        "ModelVariants.*.InfrastructureConfig.RealTimeInferenceConfig.InstanceType",
    ),
    "AWS::SageMaker::ModelBiasJobDefinition": _JOB,
    "AWS::SageMaker::ModelExplainabilityJobDefinition": _JOB,
    "AWS::SageMaker::ModelPackage": (
        "sagemaker_transform",
        "ValidationSpecification.ValidationProfiles.*.TransformJobDefinition"
        ".TransformResources.InstanceType",
    ),
    "AWS::SageMaker::ModelQualityJobDefinition": _JOB,
    "AWS::SageMaker::MonitoringSchedule": (
        "sagemaker_processing",
        "MonitoringScheduleConfig.MonitoringJobDefinition.MonitoringResources"
        ".ClusterConfig.InstanceType",
    ),
}
_ENGINES = {
    _INSTANCE: "rds",
    _CLUSTER: "rds_cluster",
    "AWS::ElastiCache::CacheCluster": "elasticache",
    "AWS::ElastiCache::ReplicationGroup": "elasticache",
}


@resource_rule("size-not-listed", *_SIZES)
def size_not_listed(resource: ResourceView) -> Iterator[Finding]:
    """An instance type, a class or a node type is not in the list of those that the service has."""
    service, *paths = _SIZES[resource.type_name]
    for value in (one for path in paths for one in values_at(resource, path)):
        if not (name := value.literal):
            continue
        listed = aws_lists.sizes(service)
        classes = aws_lists.database_classes().classes if service == "rds" else ()
        if name not in listed.names and name not in classes:
            message = f"`{value}` is not among this service's sizes as listed on {listed.date}"
            yield Finding(value, message, suggest(_nearest_size(name, [*listed.names, *classes])))
        elif resource.region and listed.is_lacking(name, resource.region):
            yield Finding(value, f"`{value}` was not offered in {resource.region} on {listed.date}")
        elif service == "rds":
            yield from _class_for_engine(resource, value, name)


def _nearest_size(name: str, names: Sequence[str]) -> str | None:
    """The same with the service's prefix or suffix, else one of the same size, else any."""
    whole = [one for one in names if f".{name.lower()}." in f".{one.lower()}."]
    if len(whole) == 1:
        return whole[0]
    size = "." + name.rpartition(".")[2]
    return closest(name, [one for one in names if one.endswith(size)]) or closest(name, names)


def _class_for_engine(instance: ResourceView, value: ValueView, name: str) -> Iterator[Finding]:
    listed, engine = aws_lists.database_classes(), word_in(instance["Engine"])
    version = instance["EngineVersion"].literal or ""
    classes = listed.of(engine, version)
    if classes and name not in classes:
        what = f"{engine} {version}" if name in listed.of(engine) else engine
        message = f"`{value}` is not among the classes for `{what}` as listed on {listed.date}"
        yield Finding(value, message, suggest(_nearest_size(name, classes)))


@resource_rule("engine-not-listed", *_ENGINES)
def engine_not_listed(resource: ResourceView) -> Iterator[Finding]:
    """A database's or a cache's engine, or its version, is not listed or has been retired."""
    if not (engine := word_in(resource["Engine"])):
        return
    listed, given = aws_lists.engines(_ENGINES[resource.type_name]), resource["EngineVersion"]
    if engine not in listed.versions:
        message = f"`{engine}` is not among this type's engines as listed on {listed.date}"
        yield Finding(resource["Engine"], message, did_you_mean(engine, listed.versions))
        return
    version, retired = given.literal, listed.retired.get(engine, ())
    if not version or not listed.versions[engine]:
        return
    offered = [one for one in listed.versions[engine] if one not in retired]
    if version in retired:
        message = f"version `{given}` of `{engine}` had been retired by {listed.date}"
    # The start of a version stands for the default one of that line, and YAML drops a last zero.
    elif not any(f"{one}.".startswith(f"{version}.") for one in listed.versions[engine]):
        message = f"`{given}` is not among the versions of `{engine}` as listed on {listed.date}"
    else:
        return
    yield Finding(
        given, message, suggest(_nearest_version(version, offered), "the nearest is `{}`")
    )


def _numbers(version: str) -> list[tuple[int, str]]:
    """Parts in an order in which 9 comes before 10."""
    return [(len(part), part) for part in version.split(".")]


def _nearest_version(version: str, offered: Sequence[str]) -> str | None:
    """The next one up that is not the mere start of others, or else the newest."""
    lines = {one.rpartition(".")[0] for one in offered}
    whole = sorted((one for one in offered if one not in lines), key=_numbers)
    later = [one for one in whole if _numbers(one) > _numbers(version)]
    return next(iter(later or whole[-1:]), None)
