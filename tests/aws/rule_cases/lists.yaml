- code: size-not-listed
  cfn_lint: E3628
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::EC2::LaunchTemplate
        Properties:
          LaunchTemplateData: {InstanceType: t3.mikro}
  twin:
    "t3.mikro": "t3.micro"

- code: size-not-listed
  cfn_lint: E3025
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::RDS::DBInstance
        Properties:
          Engine: postgres
          DBInstanceClass: t4g.micro
          AllocatedStorage: "20"
  twin:
    "t4g.micro": "db.t4g.micro"

- code: size-not-listed
  cfn_lint: E3062
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::RDS::DBInstance
        Properties:
          Engine: aurora-mysql
          EngineVersion: "8.0"
          DBInstanceClass: db.t4g.micro
  twin:
    "db.t4g.micro": "db.t4g.medium"

- code: size-not-listed
  cfn_lint: E3694
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: mysql
          DBClusterInstanceClass: db.t3.micro
          AllocatedStorage: 100
          StorageType: gp3
  twin:
    "db.t3.micro": "db.m6gd.large"

- code: size-not-listed
  cfn_lint: E3617
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::ManagedBlockchain::Node
        Properties:
          NetworkId: n-1
          NodeConfiguration: {AvailabilityZone: us-east-1a, InstanceType: bc.t3.tiny}
  twin:
    "bc.t3.tiny": "bc.t3.small"

- code: size-not-listed
  cfn_lint: E3620
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::DocDB::DBInstance
        Properties:
          DBClusterIdentifier: shop
          DBInstanceClass: db.t3.micro
  twin:
    "db.t3.micro": "db.t3.medium"

- code: size-not-listed
  cfn_lint: E3621
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::AppStream::Fleet
        Properties:
          Name: desks
          InstanceType: stream.standard.tiny
  twin:
    "stream.standard.tiny": "stream.standard.small"

- code: size-not-listed
  cfn_lint: E3635
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::Neptune::DBInstance
        Properties:
          DBInstanceClass: db.t3.micro
  twin:
    "db.t3.micro": "db.t3.medium"

- code: size-not-listed
  cfn_lint: E3641
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::GameLift::Fleet
        Properties:
          Name: game
          BuildId: build-1
          EC2InstanceType: c5.tiny
  twin:
    "c5.tiny": "c5.large"

- code: size-not-listed
  cfn_lint: E3647
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::ElastiCache::CacheCluster
        Properties:
          Engine: redis
          NumCacheNodes: 1
          VpcSecurityGroupIds: [sg-0123456789abcdef0]
          CacheNodeType: t3.micro
  twin:
    "t3.micro": "cache.t3.micro"

- code: size-not-listed
  cfn_lint: E3652
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::Elasticsearch::Domain
        Properties:
          ElasticsearchClusterConfig: {InstanceType: m5.large.search}
  twin:
    "m5.large.search": "m5.large.elasticsearch"

- code: size-not-listed
  cfn_lint: E3653
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::OpenSearchService::Domain
        Properties:
          ClusterConfig: {InstanceType: m5.large.elasticsearch}
  twin:
    "m5.large.elasticsearch": "m5.large.search"

- code: size-not-listed
  cfn_lint: E3667
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::Redshift::Cluster
        Properties:
          ClusterType: single-node
          DBName: shop
          MasterUsername: keeper
          ManageMasterPassword: true
          NodeType: ra3.small
  twin:
    "ra3.small": "ra3.large"

- code: size-not-listed
  cfn_lint: E3670
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::AmazonMQ::Broker
        Properties:
          BrokerName: shop
          DeploymentMode: SINGLE_INSTANCE
          EngineType: RABBITMQ
          PubliclyAccessible: false
          HostInstanceType: mq.t3.small
  twin:
    "mq.t3.small": "mq.t3.micro"

- code: size-not-listed
  cfn_lint: E3672
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::DAX::Cluster
        Properties:
          IAMRoleARN: arn:aws:iam::123456789012:role/dax
          ReplicationFactor: 1
          NodeType: dax.t3.micro
  twin:
    "dax.t3.micro": "dax.t3.small"

- code: size-not-listed
  cfn_lint: E3675
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::EMR::InstanceGroupConfig
        Properties:
          InstanceCount: 1
          InstanceRole: TASK
          JobFlowId: j-1
          InstanceType: t3.micro
  twin:
    "t3.micro": "m5.xlarge"

- code: size-not-listed
  cfn_lint: E3644
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::SageMaker::Cluster
        Properties:
          InstanceGroups: [{InstanceGroupName: a, InstanceCount: 1, ExecutionRole: "arn:aws:iam::123456789012:role/ml", LifeCycleConfig: {OnCreate: a.sh, SourceS3Uri: "s3://models/a"}, InstanceType: ml.m5.tiny}]
  twin:
    "ml.m5.tiny": "ml.m5.large"

- code: size-not-listed
  cfn_lint: E3640
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::SageMaker::DataQualityJobDefinition
        Properties:
          RoleArn: arn:aws:iam::123456789012:role/ml
          DataQualityAppSpecification: {ImageUri: check}
          DataQualityJobInput: {}
          DataQualityJobOutputConfig: {MonitoringOutputs: [{S3Output: {LocalPath: /out, S3Uri: "s3://models/a"}}]}
          JobResources: {ClusterConfig: {InstanceCount: 1, VolumeSizeInGB: 20, InstanceType: ml.m5.tiny}}
  twin:
    "ml.m5.tiny": "ml.m5.large"

- code: size-not-listed
  cfn_lint: E3642
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::SageMaker::InferenceExperiment
        Properties:
          Name: trial
          Type: ShadowMode
          EndpointName: shop
          RoleArn: arn:aws:iam::123456789012:role/ml
          ModelVariants: [{ModelName: a, VariantName: a, InfrastructureConfig: {InfrastructureType: RealTimeInference, RealTimeInferenceConfig: {InstanceCount: 1, InstanceType: ml.m5.tiny}}}]
  twin:
    "ml.m5.tiny": "ml.m5.large"

- code: size-not-listed
  cfn_lint: E3643
  severity: warning
  template: |
    Resources:
      Sized:
        Type: AWS::SageMaker::ModelPackage
        Properties:
          ValidationSpecification: {ValidationRole: "arn:aws:iam::123456789012:role/ml", ValidationProfiles: [{ProfileName: a, TransformJobDefinition: {TransformInput: {DataSource: {S3DataSource: {S3DataType: S3Prefix, S3Uri: "s3://models/a"}}}, TransformOutput: {S3OutputPath: "s3://models/b"}, TransformResources: {InstanceCount: 1, InstanceType: ml.m5.tiny}}}]}
  twin:
    "ml.m5.tiny": "ml.m5.large"

- code: size-not-listed
  cfn_lint: E3628
  severity: warning
  region: eu-north-1
  template: |
    Resources:
      Sized:
        Type: AWS::EC2::LaunchTemplate
        Properties:
          LaunchTemplateData: {InstanceType: t2.micro}
  twin:
    "t2.micro": "t3.micro"

- code: engine-not-listed
  cfn_lint: E3691
  severity: warning
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBInstance
        Properties:
          Engine: postgres
          DBInstanceClass: db.m6g.large
          AllocatedStorage: "20"
          MasterUsername: keeper
          ManageMasterUserPassword: true
          EngineVersion: 8.0.39
  twin:
    "8.0.39": "\"17\""

- code: engine-not-listed
  cfn_lint: E3690
  severity: warning
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-postgres # of Aurora
  twin:
    "aurora-postgres #": "aurora-postgresql #"

- code: engine-not-listed
  cfn_lint: W3690
  severity: warning
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-postgresql
          EngineVersion: "10.7"
  twin:
    "\"10.7\"": "\"17\""

- code: engine-not-listed
  cfn_lint: E3695
  severity: warning
  template: |
    Resources:
      Cache:
        Type: AWS::ElastiCache::CacheCluster
        Properties:
          Engine: redis
          EngineVersion: "7.2"
          NumCacheNodes: 1
          VpcSecurityGroupIds: [sg-0123456789abcdef0]
          CacheNodeType: cache.t3.micro
  twin:
    "\"7.2\"": "\"7.1\""

- code: service-closed
  cfn_lint: E3710
  severity: warning
  template: |
    Resources:
      Book:
        Type: AWS::QLDB::Ledger
        Properties:
          PermissionsMode: STANDARD
  twin:
    "AWS::QLDB::Ledger": "AWS::S3::Bucket"
    "PermissionsMode: STANDARD": "VersioningConfiguration: {Status: Enabled}"

- code: name-not-listed
  cfn_lint: E3030
  severity: warning
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.31
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"python3.31": "python3.13"}

- code: name-not-listed
  cfn_lint: E3030
  severity: warning
  template: |
    Resources:
      Shared:
        Type: AWS::Lambda::LayerVersion
        Properties:
          Content: {S3Bucket: builds, S3Key: shared.zip}
          CompatibleRuntimes: [python3.13, nodejs22]
  twin: {"nodejs22": "nodejs22.x"}
