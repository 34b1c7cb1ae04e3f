# What the provider schemas do not say of updates. Model-labelled, and not tried on AWS.
# `generate_aws_catalog.py` compiles it into the catalog. Names leave out the leading `AWS::`.

# Properties of which AWS's template reference says that an update fails or is not supported.
immutable:
  CloudFormation::Stack: [TimeoutInMinutes]
  CloudFormation::WaitCondition: [Count, Handle, Timeout]
  CodeStar::GitHubRepository: [Code]
  Cognito::UserPool: [UsernameConfiguration]
  Config::ConfigurationRecorder: [Name]
  DAX::Cluster: [ClusterName]
  EC2::Volume: [AvailabilityZone, Encrypted, KmsKeyId, MultiAttachEnabled, SnapshotId]
  ElastiCache::SecurityGroup: [Description]
  EVS::Environment: [ConnectivityInfo, InitialVlans]
  FMS::ResourceSet: [Name]
  GameLift::GameServerGroup: [VpcSubnets]
  GlobalAccelerator::Accelerator: [IpAddresses]
  IoTAnalytics::Datastore: [FileFormatConfiguration]
  KMS::Key: [KeySpec, KeyUsage, MultiRegion, Origin]
  Lightsail::Disk: [AvailabilityZone, SizeInGb]
  Lightsail::Distribution: [IpAddressType]
  Lightsail::Instance: [AvailabilityZone, BlueprintId, BundleId]
  Lightsail::LoadBalancer: [InstancePort, IpAddressType]
  MediaConnect::Bridge: [Name]
  PaymentCryptography::Key: [Exportable, KeyAttributes]
  SDB::Domain: [Description]
  ServiceDiscovery::HttpNamespace: [Tags]
  ServiceDiscovery::PrivateDnsNamespace: [Tags]
  ServiceDiscovery::PublicDnsNamespace: [Tags]
  VerifiedPermissions::Policy: [Definition.TemplateLinked]
  WAFv2::RuleGroup: [Capacity]
  WorkSpaces::Workspace:
    [BundleId, RootVolumeEncryptionEnabled, UserVolumeEncryptionEnabled, VolumeEncryptionKey]

# For types whose identifier is an ARN or an id: the name, and then what it is unique within.
unique:
  AccessAnalyzer::Analyzer: [AnalyzerName]
  AmazonMQ::Broker: [BrokerName]
  Amplify::Branch: [BranchName, AppId]
  Amplify::Domain: [DomainName, AppId]
  AppMesh::GatewayRoute: [GatewayRouteName, MeshName, VirtualGatewayName]
  AppMesh::Route: [RouteName, MeshName, VirtualRouterName]
  AppMesh::VirtualGateway: [VirtualGatewayName, MeshName]
  AppMesh::VirtualNode: [VirtualNodeName, MeshName]
  AppMesh::VirtualRouter: [VirtualRouterName, MeshName]
  AppMesh::VirtualService: [VirtualServiceName, MeshName]
  AppRunner::Service: [ServiceName]
  AppSync::DataSource: [Name, ApiId]
  Batch::ComputeEnvironment: [ComputeEnvironmentName]
  Batch::JobQueue: [JobQueueName]
  CloudFormation::StackSet: [StackSetName]
  CodeArtifact::Domain: [DomainName]
  CodeArtifact::Repository: [RepositoryName, DomainName]
  CodeBuild::ReportGroup: [Name]
  DAX::Cluster: [ClusterName]
  DocDB::DBCluster: [DBClusterIdentifier]
  DocDB::DBInstance: [DBInstanceIdentifier]
  EventSchemas::Schema: [SchemaName, RegistryName]
  IAM::SAMLProvider: [Name]
  Kinesis::StreamConsumer: [ConsumerName, StreamARN]
  Lambda::Alias: [Name, FunctionName]
  MSK::Cluster: [ClusterName]
  MSK::Configuration: [Name]
  MSK::ServerlessCluster: [ClusterName]
  NetworkFirewall::Firewall: [FirewallName]
  NetworkFirewall::RuleGroup: [RuleGroupName, Type]
  OpenSearchServerless::Collection: [Name]
  S3Outposts::Bucket: [BucketName, OutpostId]
  SageMaker::EndpointConfig: [EndpointConfigName]
  SageMaker::Model: [ModelName]
  SageMaker::NotebookInstance: [NotebookInstanceName]
  SageMaker::Project: [ProjectName]
  ServiceDiscovery::PrivateDnsNamespace: [Name, Vpc]
  SSO::PermissionSet: [Name, InstanceArn]
  Transfer::User: [UserName, ServerId]
  VpcLattice::Service: [Name]
  VpcLattice::TargetGroup: [Name]
  WAFv2::IPSet: [Name, Scope]
  WAFv2::RegexPatternSet: [Name, Scope]
  WAFv2::RuleGroup: [Name, Scope]
  WAFv2::WebACL: [Name, Scope]

# Types whose name is only a label, or is shared by revisions. Any other's may have to be unique.
shared_names:
  - AmazonMQ::Configuration
  - AppConfig::DeploymentStrategy
  - AppRunner::AutoScalingConfiguration
  - AppRunner::ObservabilityConfiguration
  - ApplicationAutoScaling::ScalingPolicy
  - Athena::NamedQuery
  - DataPipeline::Pipeline
  - EMR::*
  - GreengrassV2::Deployment
  - ImageBuilder::*
  - IVS::*
  - Route53::HostedZone
  - WAF::*
  - WAFRegional::*
