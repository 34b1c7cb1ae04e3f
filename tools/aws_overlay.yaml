# What AWS's provider schemas leave out or get wrong. Model-labelled, and not tried on AWS.
# `generate_aws_catalog.py` compiles it into the catalog.
#
# A kind ends in `.Arn` if and only if it is an ARN, and `*.Arn` stands for every such kind.
# An attribute `Arn` or `<Type>Arn` has the kind `<Service>.<Type>.Arn` without being listed.

# Lists of kinds that are used more than once.
kinds:
  - &arn ["*.Arn"]
  - &role_arn [IAM.Role.Arn]
  - &role_name [IAM.Role.Name]
  - &role [IAM.Role.Arn, IAM.Role.Name]
  - &user_name [IAM.User.Name]
  - &group_name [IAM.Group.Name]
  - &policy_arn [IAM.ManagedPolicy.Arn]
  # A profile often has the same name as its role.
  - &profile [IAM.InstanceProfile.Arn, IAM.InstanceProfile.Name, IAM.Role.Name]
  - &key [KMS.Alias.Name, KMS.Key.Arn, KMS.Key.Id]
  - &function_arn [Lambda.Alias.Arn, Lambda.Function.Arn, Lambda.Version.Arn]
  - &function [Lambda.Alias.Arn, Lambda.Function.Arn, Lambda.Function.Name, Lambda.Version.Arn]
  - &vpc [EC2.VPC.Id]
  - &subnet [EC2.Subnet.Id]
  - &group_id [EC2.SecurityGroup.Id]
  # Ref gives a security group's name when it has no VpcId, so both fill a name.
  - &security_group [EC2.SecurityGroup.Id, EC2.SecurityGroup.Name]
  - &instance [EC2.Instance.Id]
  - &interface [EC2.NetworkInterface.Id]
  - &route_table [EC2.RouteTable.Id]
  - &allocation [EC2.EIP.AllocationId]
  - &key_pair [EC2.KeyPair.Name]
  - &zone [EC2.AvailabilityZone.Name]
  - &launch_template [EC2.LaunchTemplate.Id]
  - &transit_gateway [EC2.TransitGateway.Id]
  - &bucket_name [S3.Bucket.Name]
  - &topic [SNS.Topic.Arn]
  - &queue_arn [SQS.Queue.Arn]
  - &queue_url [SQS.Queue.Url]
  - &rest_api [ApiGateway.RestApi.Id]
  - &api [ApiGatewayV2.Api.Id]
  - &scaling_group [AutoScaling.AutoScalingGroup.Name]
  - &target_group [ElasticLoadBalancingV2.TargetGroup.Arn]
  - &listener [ElasticLoadBalancingV2.Listener.Arn]
  - &hosted_zone [Route53.HostedZone.Id]
  - &user_pool [Cognito.UserPool.Id]

# The kinds that a schema's `format` stands for, in a property whose name matches `named`.
# Log groups are missing on purpose: they are often named after another resource.
formats:
  AWS::ACM::Certificate.Arn: {named: arn, kinds: *arn}
  AWS::EC2::Image.Id: {named: image|ami, kinds: [EC2.Image.Id]}
  AWS::EC2::SecurityGroup.Id: {named: "^(?!input).*group", kinds: *security_group}
  AWS::EC2::SecurityGroup.Name: {named: "^(?!cache|cluster).*group", kinds: *security_group}
  AWS::EC2::Subnet.Id: {named: subnet, kinds: *subnet}
  AWS::EC2::VPC.Id: {named: vpc, kinds: *vpc}
  AWS::IAM::Role.Arn: {named: role, kinds: *role_arn}
  AWS::KMS::Alias.AliasName: {named: kms|key, kinds: *key}
  AWS::KMS::Key.Arn: {named: kms|key, kinds: *key}
  AWS::KMS::Key.Id: {named: kms|key, kinds: *key}
  AWS::Lambda::Function.Arn: {named: lambda, kinds: *function_arn}
  AWS::S3::Bucket.Name: {named: bucket, kinds: *bucket_name}
  AWS::SNS::Topic.Arn: {named: sns|topic, kinds: *topic}

# The kinds of every property and attribute with this name.
names:
  VpcId: *vpc
  VPCId: *vpc
  SubnetId: *subnet
  SubnetIds: *subnet
  SecurityGroupIds: *security_group
  VpcSecurityGroupIds: *group_id

# ref, attributes, any_attribute: types, in the notation of grammar/types.lark.
# any_attribute_prefix: what the name of a free attribute starts with.
# name_property: the property that fixes the physical name, where it cannot be derived.
# ref_is_name: Ref gives that property's value, unchanged.
# echoes: attributes that give a property's value.
# stable, unstable: attributes that an in-place update never changes, or can change.
# secret: attributes that must be masked.
# local_paths: properties that a packaging client takes a path for, beyond those that cfn-lint lists.
# takes: the kinds of the string, or list of strings, at a dotted path.
# any_case: dotted paths whose allowed words are taken in any case.
# set: keys of the schema at a dotted path ("" is the top); null removes a key.
types:
  AWS::ApiGateway::Account:
    takes: {CloudWatchRoleArn: *role_arn}
  AWS::ApiGateway::ApiKey: {name_property: Name}
  AWS::ApiGateway::Authorizer:
    takes: {RestApiId: *rest_api, ProviderARNs: [Cognito.UserPool.Arn]}
  AWS::ApiGateway::BasePathMapping:
    takes: {RestApiId: [ApiGateway.RestApi.Id, ApiGatewayV2.Api.Id]}
  AWS::ApiGateway::Deployment:
    ref: id<ApiGateway.Deployment.Id>
    takes: {RestApiId: *rest_api}
  AWS::ApiGateway::DomainName: {ref_is_name: true}
  AWS::ApiGateway::GatewayResponse:
    takes: {RestApiId: *rest_api}
  AWS::ApiGateway::Method:
    takes: {RestApiId: *rest_api, ResourceId: [ApiGateway.Resource.Id]}
  AWS::ApiGateway::Model:
    takes: {RestApiId: *rest_api}
  AWS::ApiGateway::RequestValidator:
    takes: {RestApiId: *rest_api}
  AWS::ApiGateway::Resource:
    ref: id<ApiGateway.Resource.Id>
    attributes: {ResourceId: id<ApiGateway.Resource.Id>}
    takes: {RestApiId: *rest_api, ParentId: [ApiGateway.Resource.Id]}
  AWS::ApiGateway::RestApi:
    ref: id<ApiGateway.RestApi.Id>
    attributes: {RestApiId: id<ApiGateway.RestApi.Id>, RootResourceId: id<ApiGateway.Resource.Id>}
    stable: [RootResourceId]
  AWS::ApiGateway::Stage:
    takes: {RestApiId: *rest_api, DeploymentId: [ApiGateway.Deployment.Id]}
  AWS::ApiGatewayV2::Api:
    ref: id<ApiGatewayV2.Api.Id>
    attributes: {ApiId: id<ApiGatewayV2.Api.Id>}
    stable: [ApiEndpoint]
    local_paths: [BodyS3Location]
  AWS::ApiGatewayV2::Authorizer:
    takes: {ApiId: *api}
  AWS::ApiGatewayV2::Deployment:
    takes: {ApiId: *api}
  AWS::ApiGatewayV2::DomainName: {ref_is_name: true}
  AWS::ApiGatewayV2::Integration:
    takes: {ApiId: *api}
  AWS::ApiGatewayV2::Route:
    takes: {ApiId: *api}
  AWS::ApiGatewayV2::Stage:
    takes: {ApiId: *api}
  AWS::AppSync::ApiKey: {secret: [ApiKey]}
  AWS::Athena::WorkGroup: {ref_is_name: true}
  AWS::AutoScaling::AutoScalingGroup:
    ref: id<AutoScaling.AutoScalingGroup.Name>
    ref_is_name: true
    takes:
      AvailabilityZones: *zone
      InstanceId: *instance
      LaunchConfigurationName: [AutoScaling.LaunchConfiguration.Name]
      LaunchTemplate.LaunchTemplateId: *launch_template
      LoadBalancerNames: [ElasticLoadBalancing.LoadBalancer.Name]
      TargetGroupARNs: *target_group
      VPCZoneIdentifier: *subnet
  AWS::AutoScaling::LaunchConfiguration:
    ref: id<AutoScaling.LaunchConfiguration.Name>
    ref_is_name: true
    takes: {IamInstanceProfile: *profile, KeyName: *key_pair, SecurityGroups: *security_group}
    set: {BlockDeviceMappings: {exactly_one: null}}
  AWS::AutoScaling::LifecycleHook:
    takes: {AutoScalingGroupName: *scaling_group, NotificationTargetARN: *arn}
  AWS::AutoScaling::ScalingPolicy:
    ref: id<AutoScaling.ScalingPolicy.Arn>
  AWS::Batch::JobDefinition:
    ref: id<Batch.JobDefinition.Arn>
    unstable: [JobDefinitionArn]
    takes: {ContainerProperties.ExecutionRoleArn: *role, ContainerProperties.JobRoleArn: *role}
  AWS::CertificateManager::Certificate:
    ref: id<CertificateManager.Certificate.Arn>
  AWS::CloudFormation::CustomResource:
    any_attribute: any
    attributes: {Id: any}
    unstable: [Id]
    takes: {ServiceToken: *arn}
    set: {"": {values: null, open: true}}
  AWS::CloudFormation::Stack:
    ref: id<CloudFormation.Stack.Arn>
    any_attribute: string
    any_attribute_prefix: Outputs.
    takes: {NotificationARNs: *topic}
    set: {Parameters: {values: {type: string}}}
  AWS::CloudFront::Distribution:
    ref: id<CloudFront.Distribution.Id>
    attributes: {Id: id<CloudFront.Distribution.Id>}
    stable: [DomainName]
  AWS::CloudTrail::Trail:
    ref_is_name: true
    takes: {S3BucketName: *bucket_name, CloudWatchLogsLogGroupArn: [Logs.LogGroup.Arn]}
  AWS::CloudWatch::Alarm:
    ref: id<CloudWatch.Alarm.Name>
    ref_is_name: true
    takes: &alarm_actions {AlarmActions: *arn, InsufficientDataActions: *arn, OKActions: *arn}
  AWS::CloudWatch::CompositeAlarm:
    ref: id<CloudWatch.Alarm.Name>
    ref_is_name: true
    attributes: {Arn: id<CloudWatch.Alarm.Arn>}
    takes: *alarm_actions
  AWS::CloudWatch::Dashboard: {ref_is_name: true}
  AWS::CodeBuild::Project:
    name_property: Name
    ref_is_name: true
    takes: {ServiceRole: *role}
    # Templates write these in any case, as in `CodePipeline` and `Zip`.
    any_case: [Artifacts.Packaging, Artifacts.Type, SecondaryArtifacts.Packaging, SecondaryArtifacts.Type,
               SecondarySources.Type, Source.Type]
  AWS::CodeCommit::Repository:
    unstable: [Arn]
  AWS::CodeDeploy::Application: {ref_is_name: true}
  AWS::CodeDeploy::DeploymentGroup:
    name_property: DeploymentGroupName
    takes: {ServiceRoleArn: *role_arn}
  AWS::CodePipeline::Pipeline:
    ref_is_name: true
    takes: {RoleArn: *role_arn, ArtifactStore.Location: *bucket_name}
  AWS::Cognito::UserPool:
    ref: id<Cognito.UserPool.Id>
    attributes: {UserPoolId: id<Cognito.UserPool.Id>}
    stable: [ProviderName, ProviderURL]
  AWS::Cognito::UserPoolClient:
    ref: id<Cognito.UserPoolClient.Id>
    secret: [ClientSecret]
    takes: {UserPoolId: *user_pool}
  AWS::Cognito::UserPoolDomain:
    takes: {UserPoolId: *user_pool}
  AWS::Cognito::UserPoolGroup:
    takes: {UserPoolId: *user_pool}
  AWS::DynamoDB::GlobalTable:
    ref: id<DynamoDB.Table.Name>
    ref_is_name: true
    attributes: {Arn: id<DynamoDB.Table.Arn>, StreamArn: id<DynamoDB.Stream.Arn>}
  AWS::DynamoDB::Table:
    ref: id<DynamoDB.Table.Name>
    ref_is_name: true
    attributes: {StreamArn: id<DynamoDB.Stream.Arn>}
  AWS::EC2::CustomerGateway:
    ref: id<EC2.CustomerGateway.Id>
  AWS::EC2::DHCPOptions:
    ref: id<EC2.DHCPOptions.Id>
  AWS::EC2::EIP:
    ref: id<EC2.EIP.Address>
    attributes: {AllocationId: id<EC2.EIP.AllocationId>, PublicIp: id<EC2.EIP.Address>}
    takes: {InstanceId: *instance}
  AWS::EC2::EIPAssociation:
    takes: {AllocationId: *allocation, InstanceId: *instance, NetworkInterfaceId: *interface}
  AWS::EC2::EgressOnlyInternetGateway:
    ref: id<EC2.EgressOnlyInternetGateway.Id>
  AWS::EC2::FlowLog:
    takes: {DeliverLogsPermissionArn: *role_arn, LogDestination: *arn}
  AWS::EC2::Instance:
    ref: id<EC2.Instance.Id>
    attributes: {InstanceId: id<EC2.Instance.Id>, AvailabilityZone: id<EC2.AvailabilityZone.Name>}
    stable: [PrivateIp, VpcId]
    takes:
      AvailabilityZone: *zone
      IamInstanceProfile: *profile
      ImageId: [EC2.Image.Id]
      KeyName: *key_pair
      LaunchTemplate.LaunchTemplateId: *launch_template
      NetworkInterfaces.NetworkInterfaceId: *interface
      SecurityGroups: *security_group
      Volumes.VolumeId: [EC2.Volume.Id]
    set: {BlockDeviceMappings: {at_least_one: null}}
  AWS::EC2::InternetGateway:
    ref: id<EC2.InternetGateway.Id>
    attributes: {InternetGatewayId: id<EC2.InternetGateway.Id>}
  AWS::EC2::KeyPair: {ref: id<EC2.KeyPair.Name>, name_property: KeyName, ref_is_name: true}
  AWS::EC2::LaunchTemplate:
    ref: id<EC2.LaunchTemplate.Id>
    name_property: LaunchTemplateName
    attributes: {LaunchTemplateId: id<EC2.LaunchTemplate.Id>}
    takes:
      LaunchTemplateData.IamInstanceProfile.Arn: [IAM.InstanceProfile.Arn]
      LaunchTemplateData.IamInstanceProfile.Name: [IAM.InstanceProfile.Name, IAM.Role.Name]
      LaunchTemplateData.KeyName: *key_pair
    set: {LaunchTemplateData.BlockDeviceMappings: {at_least_one: null}}
  AWS::EC2::NatGateway:
    ref: id<EC2.NatGateway.Id>
    attributes: {NatGatewayId: id<EC2.NatGateway.Id>}
    takes: {AllocationId: *allocation, SecondaryAllocationIds: *allocation}
  AWS::EC2::NetworkAcl:
    ref: id<EC2.NetworkAcl.Id>
    attributes: {Id: id<EC2.NetworkAcl.Id>}
  AWS::EC2::NetworkAclEntry:
    takes: {NetworkAclId: [EC2.NetworkAcl.Id]}
  AWS::EC2::NetworkInterface:
    ref: id<EC2.NetworkInterface.Id>
    attributes: {Id: id<EC2.NetworkInterface.Id>}
    stable: [PrimaryPrivateIpAddress, VpcId]
  AWS::EC2::NetworkInterfaceAttachment:
    takes: {InstanceId: *instance, NetworkInterfaceId: *interface}
  AWS::EC2::Route:
    # GatewayId is left free: EC2 takes the ids of many kinds of target there.
    takes:
      InstanceId: *instance
      NatGatewayId: [EC2.NatGateway.Id]
      NetworkInterfaceId: *interface
      RouteTableId: *route_table
      TransitGatewayId: *transit_gateway
      VpcPeeringConnectionId: [EC2.VPCPeeringConnection.Id]
  AWS::EC2::RouteTable:
    ref: id<EC2.RouteTable.Id>
    attributes: {RouteTableId: id<EC2.RouteTable.Id>}
  AWS::EC2::SecurityGroup:
    ref: id<EC2.SecurityGroup.Id>
    name_property: GroupName
    attributes: {GroupId: id<EC2.SecurityGroup.Id>}
    stable: [GroupId]
  AWS::EC2::SecurityGroupEgress:
    takes: {GroupId: *security_group}
  AWS::EC2::SecurityGroupIngress:
    takes: {GroupId: *security_group}
  AWS::EC2::SpotFleet:
    takes: {SpotFleetRequestConfigData.IamFleetRole: *role_arn}
    set: {SpotFleetRequestConfigData.LaunchSpecifications.BlockDeviceMappings: {at_least_one: null}}
  AWS::EC2::Subnet:
    ref: id<EC2.Subnet.Id>
    attributes: {AvailabilityZone: id<EC2.AvailabilityZone.Name>}
    echoes: {AvailabilityZone: AvailabilityZone, CidrBlock: CidrBlock, VpcId: VpcId}
    takes: {AvailabilityZone: *zone}
  AWS::EC2::SubnetNetworkAclAssociation:
    takes: {NetworkAclId: [EC2.NetworkAcl.Id]}
  AWS::EC2::SubnetRouteTableAssociation:
    takes: {RouteTableId: *route_table}
  AWS::EC2::TransitGateway:
    ref: id<EC2.TransitGateway.Id>
    attributes: {Id: id<EC2.TransitGateway.Id>}
  AWS::EC2::TransitGatewayAttachment:
    takes: {TransitGatewayId: *transit_gateway}
  AWS::EC2::TransitGatewayRouteTable:
    ref: id<EC2.TransitGatewayRouteTable.Id>
    takes: {TransitGatewayId: *transit_gateway}
  AWS::EC2::TransitGatewayVpcAttachment:
    takes: {TransitGatewayId: *transit_gateway}
  AWS::EC2::VPC:
    ref: id<EC2.VPC.Id>
    attributes:
      DefaultNetworkAcl: id<EC2.NetworkAcl.Id>
      DefaultSecurityGroup: id<EC2.SecurityGroup.Id>
    echoes: {CidrBlock: CidrBlock}
    stable: [DefaultNetworkAcl, DefaultSecurityGroup]
  AWS::EC2::VPCDHCPOptionsAssociation:
    takes: {DhcpOptionsId: [EC2.DHCPOptions.Id]}
  AWS::EC2::VPCEndpoint:
    ref: id<EC2.VPCEndpoint.Id>
    takes: {RouteTableIds: *route_table}
  AWS::EC2::VPCGatewayAttachment:
    takes: {InternetGatewayId: [EC2.InternetGateway.Id], VpnGatewayId: [EC2.VPNGateway.Id]}
  AWS::EC2::VPCPeeringConnection:
    ref: id<EC2.VPCPeeringConnection.Id>
    takes: {PeerVpcId: *vpc}
  AWS::EC2::VPNConnection:
    takes: {CustomerGatewayId: [EC2.CustomerGateway.Id], VpnGatewayId: [EC2.VPNGateway.Id]}
  AWS::EC2::VPNGateway:
    ref: id<EC2.VPNGateway.Id>
  AWS::EC2::Volume:
    ref: id<EC2.Volume.Id>
    attributes: {VolumeId: id<EC2.Volume.Id>}
    takes: {AvailabilityZone: *zone}
  AWS::EC2::VolumeAttachment:
    takes: {InstanceId: *instance, VolumeId: [EC2.Volume.Id]}
  AWS::ECR::Repository:
    ref: id<ECR.Repository.Name>
    ref_is_name: true
    stable: [RepositoryUri]
  AWS::ECS::Cluster: {ref: id<ECS.Cluster.Name>, ref_is_name: true}
  AWS::ECS::Service:
    ref: id<ECS.Service.Arn>
    name_property: ServiceName
    echoes: {Name: ServiceName}
    takes:
      Cluster: [ECS.Cluster.Arn, ECS.Cluster.Name]
      LoadBalancers.TargetGroupArn: *target_group
      NetworkConfiguration.AwsvpcConfiguration.Subnets: *subnet
      Role: *role
  AWS::ECS::TaskDefinition:
    ref: id<ECS.TaskDefinition.Arn>
    takes: {ExecutionRoleArn: *role, TaskRoleArn: *role}
  AWS::EFS::AccessPoint:
    ref: id<EFS.AccessPoint.Id>
    takes: {FileSystemId: [EFS.FileSystem.Arn, EFS.FileSystem.Id]}
  AWS::EFS::FileSystem:
    ref: id<EFS.FileSystem.Id>
    attributes: {FileSystemId: id<EFS.FileSystem.Id>}
  AWS::EFS::MountTarget:
    takes: {FileSystemId: [EFS.FileSystem.Arn, EFS.FileSystem.Id]}
  AWS::EKS::Addon:
    takes: {ClusterName: [EKS.Cluster.Name]}
  AWS::EKS::Cluster:
    ref: id<EKS.Cluster.Name>
    ref_is_name: true
    attributes: {ClusterSecurityGroupId: id<EC2.SecurityGroup.Id>}
    stable: [ClusterSecurityGroupId, Endpoint, OpenIdConnectIssuerUrl]
    takes: {RoleArn: *role_arn}
  AWS::EKS::Nodegroup:
    name_property: NodegroupName
    takes: {ClusterName: [EKS.Cluster.Name], NodeRole: *role_arn, Subnets: *subnet}
  AWS::ElastiCache::ReplicationGroup: {name_property: ReplicationGroupId}
  AWS::ElastiCache::SubnetGroup: {name_property: CacheSubnetGroupName}
  AWS::ElasticLoadBalancing::LoadBalancer:
    ref: id<ElasticLoadBalancing.LoadBalancer.Name>
    ref_is_name: true
    stable: [CanonicalHostedZoneNameID, DNSName]
    takes: {AvailabilityZones: *zone, Instances: *instance, Subnets: *subnet}
  AWS::ElasticLoadBalancingV2::Listener:
    ref: id<ElasticLoadBalancingV2.Listener.Arn>
    takes:
      DefaultActions.TargetGroupArn: *target_group
      LoadBalancerArn: [ElasticLoadBalancingV2.LoadBalancer.Arn]
  AWS::ElasticLoadBalancingV2::ListenerCertificate:
    takes: {ListenerArn: *listener}
  AWS::ElasticLoadBalancingV2::ListenerRule:
    ref: id<ElasticLoadBalancingV2.ListenerRule.Arn>
    takes: {Actions.TargetGroupArn: *target_group, ListenerArn: *listener}
  AWS::ElasticLoadBalancingV2::LoadBalancer:
    ref: id<ElasticLoadBalancingV2.LoadBalancer.Arn>
    name_property: Name
    echoes: {LoadBalancerName: Name}
    stable: [CanonicalHostedZoneID, DNSName, LoadBalancerFullName]
    takes: {SubnetMappings.AllocationId: *allocation, Subnets: *subnet}
  AWS::ElasticLoadBalancingV2::TargetGroup:
    # The rule `elb-name` says what is wrong, also of a name that is only partly known.
    set: {Name: {constraints: null}}
    ref: id<ElasticLoadBalancingV2.TargetGroup.Arn>
    name_property: Name
    echoes: {TargetGroupName: Name}
    stable: [TargetGroupFullName]
  AWS::Elasticsearch::Domain: {name_property: DomainName}
  AWS::Events::EventBus: {ref: id<Events.EventBus.Name>, ref_is_name: true}
  AWS::Events::Rule:
    name_property: Name
    takes:
      EventBusName: [Events.EventBus.Arn, Events.EventBus.Name]
      RoleArn: *role_arn
      Targets.Arn: *arn
      Targets.DeadLetterConfig.Arn: *queue_arn
      Targets.RoleArn: *role_arn
  AWS::IAM::AccessKey:
    secret: [SecretAccessKey]
    takes: {UserName: *user_name}
  AWS::IAM::Group:
    ref: id<IAM.Group.Name>
    ref_is_name: true
    unstable: [Arn]
    takes: {ManagedPolicyArns: *policy_arn}
  AWS::IAM::GroupPolicy:
    takes: {GroupName: *group_name}
  AWS::IAM::InstanceProfile:
    ref: id<IAM.InstanceProfile.Name>
    ref_is_name: true
    takes: {Roles: *role_name}
  AWS::IAM::ManagedPolicy:
    ref: id<IAM.ManagedPolicy.Arn>
    name_property: ManagedPolicyName
    attributes: {PolicyArn: id<IAM.ManagedPolicy.Arn>}
    takes: &principals {Groups: *group_name, Roles: *role_name, Users: *user_name}
  AWS::IAM::Policy:
    takes: *principals
  AWS::IAM::Role:
    ref: id<IAM.Role.Name>
    ref_is_name: true
    takes: {ManagedPolicyArns: *policy_arn, PermissionsBoundary: *policy_arn}
  AWS::IAM::RolePolicy:
    takes: {RoleName: *role_name}
  AWS::IAM::ServerCertificate:
    unstable: [Arn]
  AWS::IAM::User:
    ref: id<IAM.User.Name>
    ref_is_name: true
    unstable: [Arn]
    takes: {Groups: *group_name, ManagedPolicyArns: *policy_arn, PermissionsBoundary: *policy_arn}
  AWS::IAM::UserPolicy:
    takes: {UserName: *user_name}
  AWS::IAM::UserToGroupAddition:
    takes: {GroupName: *group_name, Users: *user_name}
  AWS::KMS::Alias:
    ref: id<KMS.Alias.Name>
    ref_is_name: true
    takes: {TargetKeyId: [KMS.Key.Arn, KMS.Key.Id]}
  AWS::KMS::Key:
    ref: id<KMS.Key.Id>
    attributes: {KeyId: id<KMS.Key.Id>}
  AWS::KMS::ReplicaKey:
    ref: id<KMS.Key.Id>
    attributes: {Arn: id<KMS.Key.Arn>, KeyId: id<KMS.Key.Id>}
  AWS::Kinesis::Stream: {ref: id<Kinesis.Stream.Name>, ref_is_name: true}
  AWS::Kinesis::StreamConsumer:
    ref: id<Kinesis.StreamConsumer.Arn>
  AWS::KinesisFirehose::DeliveryStream:
    ref: id<KinesisFirehose.DeliveryStream.Name>
    ref_is_name: true
  AWS::Lambda::Alias:
    ref: id<Lambda.Alias.Arn>
    takes: {FunctionName: *function}
  AWS::Lambda::EventInvokeConfig:
    takes: {FunctionName: *function}
  AWS::Lambda::EventSourceMapping:
    takes: {EventSourceArn: *arn, FunctionName: *function}
  AWS::Lambda::Function:
    ref: id<Lambda.Function.Name>
    ref_is_name: true
    takes:
      Code.S3Bucket: *bucket_name
      DeadLetterConfig.TargetArn: [SNS.Topic.Arn, SQS.Queue.Arn]
      Layers: [Lambda.LayerVersion.Arn]
      Role: *role_arn
  AWS::Lambda::LayerVersion:
    ref: id<Lambda.LayerVersion.Arn>
  AWS::Lambda::Permission:
    takes: {FunctionName: *function, SourceArn: *arn}
  AWS::Lambda::Url:
    stable: [FunctionUrl]
    takes: {TargetFunctionArn: *function}
  AWS::Lambda::Version:
    ref: id<Lambda.Version.Arn>
    attributes: {FunctionArn: id<Lambda.Version.Arn>}
    stable: [Version]
    takes: {FunctionName: *function}
  AWS::Logs::LogGroup: {ref: id<Logs.LogGroup.Name>, ref_is_name: true}
  AWS::Logs::SubscriptionFilter:
    takes: {DestinationArn: *arn, RoleArn: *role_arn}
  # Unlike most ports, this one is given as a number.
  AWS::MemoryDB::Cluster: {attributes: {ClusterEndpoint.Port: integer}}
  AWS::RDS::DBCluster:
    ref: id<RDS.DBCluster.Id>
    stable: [DBClusterResourceId, Endpoint.Address, ReadEndpoint.Address]
    takes: {DBSubnetGroupName: [RDS.DBSubnetGroup.Name]}
  AWS::RDS::DBInstance:
    ref: id<RDS.DBInstance.Id>
    stable: [DbiResourceId, Endpoint.Address]
    takes: {DBSubnetGroupName: [RDS.DBSubnetGroup.Name], MonitoringRoleArn: *role_arn}
    # A replica inherits these settings, and is not certain to refuse them.
    set: {"": {excludes: null}}
  AWS::RDS::DBSubnetGroup:
    ref: id<RDS.DBSubnetGroup.Name>
  AWS::Route53::HostedZone:
    ref: id<Route53.HostedZone.Id>
    attributes: {Id: id<Route53.HostedZone.Id>}
    stable: [NameServers]
  AWS::Route53::RecordSet:
    takes: {AliasTarget.HostedZoneId: *hosted_zone, HostedZoneId: *hosted_zone}
  AWS::Route53::RecordSetGroup:
    takes: {HostedZoneId: *hosted_zone, RecordSets.AliasTarget.HostedZoneId: *hosted_zone}
  AWS::S3::Bucket:
    ref: id<S3.Bucket.Name>
    ref_is_name: true
    stable: [DomainName, DualStackDomainName, RegionalDomainName, WebsiteURL]
    takes:
      LoggingConfiguration.DestinationBucketName: *bucket_name
      NotificationConfiguration.LambdaConfigurations.Function: *function_arn
      NotificationConfiguration.QueueConfigurations.Queue: *queue_arn
      NotificationConfiguration.TopicConfigurations.Topic: *topic
      ReplicationConfiguration.Role: *role_arn
      ReplicationConfiguration.Rules.Destination.Bucket: *arn
  AWS::S3::BucketPolicy:
    takes: {Bucket: [S3.Bucket.Name]}
  AWS::SNS::Subscription:
    takes: {TopicArn: *topic}
  AWS::SNS::Topic:
    ref: id<SNS.Topic.Arn>
    name_property: TopicName
  AWS::SNS::TopicInlinePolicy:
    takes: {TopicArn: *topic}
  AWS::SNS::TopicPolicy:
    takes: {Topics: *topic}
  AWS::SQS::Queue:
    ref: id<SQS.Queue.Url>
    name_property: QueueName
    attributes: {QueueUrl: id<SQS.Queue.Url>}
    takes: {RedrivePolicy.deadLetterTargetArn: *queue_arn}
  AWS::SQS::QueueInlinePolicy:
    takes: {Queue: *queue_url}
  AWS::SQS::QueuePolicy:
    takes: {Queues: *queue_url}
  AWS::SSM::Parameter:
    ref_is_name: true
    echoes: {Type: Type, Value: Value}
  AWS::Scheduler::Schedule:
    takes: {Target.Arn: *arn, Target.RoleArn: *role_arn}
  AWS::SecretsManager::Secret:
    ref: id<SecretsManager.Secret.Arn>
    name_property: Name
    attributes: {Id: id<SecretsManager.Secret.Arn>}
  AWS::SecretsManager::SecretTargetAttachment:
    ref: id<SecretsManager.Secret.Arn>
  AWS::ServiceCatalog::CloudFormationProvisionedProduct:
    any_attribute: string
    any_attribute_prefix: Outputs.
  AWS::StepFunctions::Activity:
    ref: id<StepFunctions.Activity.Arn>
    name_property: Name
  AWS::StepFunctions::StateMachine:
    ref: id<StepFunctions.StateMachine.Arn>
    name_property: StateMachineName
    echoes: {Name: StateMachineName}
    takes: {RoleArn: *role_arn}
