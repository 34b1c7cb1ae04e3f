- code: database-cluster-member
  cfn_lint: E3719
  template: |
    Resources:
      Writer:
        Type: AWS::RDS::DBInstance
        Properties:
          DBClusterIdentifier: shop
          Engine: aurora-mysql
          DBInstanceClass: db.r6g.large
          BackupRetentionPeriod: 7
  twin:
    "BackupRetentionPeriod: 7": "PromotionTier: 1"

- code: database-cluster-member
  cfn_lint: E3682
  template: |
    Resources:
      Writer:
        Type: AWS::RDS::DBInstance
        Properties:
          DBClusterIdentifier: shop
          Engine: aurora-mysql
          DBInstanceClass: db.r6g.large
          DeletionProtection: true
  twin:
    "DeletionProtection: true": "PromotionTier: 1"

- code: database-cluster-member
  cfn_lint: E3682
  differs: cfn-lint also refuses a switch that is off, and `CopyTagsToSnapshot`, which RDS takes
  template: |
    Resources:
      Writer:
        Type: AWS::RDS::DBInstance
        Properties:
          DBClusterIdentifier: shop
          Engine: aurora-mysql
          DBInstanceClass: db.r6g.large
          DeletionProtection: true
          CopyTagsToSnapshot: true
  twin:
    "DeletionProtection: true": "DeletionProtection: false"

- code: database-cluster-member
  cfn_lint: E3707
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-postgresql
      Writer:
        Type: AWS::RDS::DBInstance
        Properties:
          DBClusterIdentifier: !Ref Shop
          Engine: aurora-mysql
          DBInstanceClass: db.r6g.large
  twin:
    "aurora-postgresql": "aurora-mysql"

- code: database-cluster-member
  cfn_lint: E3709
  severity: warning
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          StorageEncrypted: false
      Writer:
        Type: AWS::RDS::DBInstance
        Properties:
          DBClusterIdentifier: !Ref Shop
          Engine: aurora-mysql
          DBInstanceClass: db.r6g.large
          StorageEncrypted: true
  twin:
    "StorageEncrypted: false": "StorageEncrypted: true"

- code: database-settings
  cfn_lint: E3720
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
          KmsKeyId: alias/shop
  twin:
    "KmsKeyId: alias/shop": "KmsKeyId: alias/shop\n      StorageEncrypted: true"

- code: database-settings
  cfn_lint: E3719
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
          BackupRetentionPeriod: 36
  twin:
    "Period: 36": "Period: 35"

- code: database-settings
  cfn_lint: E3689
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          MonitoringInterval: 60
  twin:
    "Interval: 60": "Interval: 0"

- code: database-settings
  cfn_lint: E3689
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          MonitoringInterval: 0
          MonitoringRoleArn: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/watch
  twin:
    "Interval: 0": "Interval: 60"

- code: database-settings
  cfn_lint: E3721
  template: |
    Resources:
      Copy:
        Type: AWS::RDS::DBInstance
        Properties:
          Engine: oracle-ee
          DBInstanceClass: db.m5.large
          SourceDBInstanceIdentifier: shop
          ReplicaMode: read-only
  twin:
    "read-only": "open-read-only"

- code: database-settings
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
          MultiAZ: true
          AvailabilityZone: !Sub ${AWS::Region}a
  twin:
    "MultiAZ: true": "MultiAZ: false"

- code: database-settings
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
          MasterUserPassword: "{{resolve:ssm-secure:/shop/password}}"
  twin:
    "MasterUserPassword: \"{{resolve:ssm-secure:/shop/password}}\"": "Port: \"5432\""

- code: database-cluster-kind
  cfn_lint: E3692
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: postgres
          MasterUsername: keeper
          ManageMasterUserPassword: true
  twin:
    "Engine: postgres": "Engine: aurora-postgresql"

- code: database-cluster-kind
  cfn_lint: E3692
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: mysql
          DBClusterInstanceClass: db.m6gd.large
          AllocatedStorage: 100
          StorageType: io1
  twin:
    "io1": "gp3"

- code: database-cluster-kind
  cfn_lint: E3693
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          StorageType: gp3
  twin:
    "gp3": "aurora-iopt1"

- code: database-cluster-kind
  cfn_lint: E3693
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          PubliclyAccessible: true
  twin:
    "PubliclyAccessible": "DeletionProtection"

- code: database-cluster-kind
  cfn_lint: E3686
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          ScalingConfiguration: {MinCapacity: 1, MaxCapacity: 4}
  twin:
    "ScalingConfiguration": "ServerlessV2ScalingConfiguration"

- code: database-cluster-kind
  cfn_lint: E3686
  template: |
    Resources:
      Shop:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          EngineMode: serverless
          ServerlessV2ScalingConfiguration: {MinCapacity: 1, MaxCapacity: 4}
  twin:
    "serverless": "provisioned"

- code: cache-failover
  template: |
    Resources:
      Cache:
        Type: AWS::ElastiCache::ReplicationGroup
        Properties:
          ReplicationGroupDescription: sessions
          CacheNodeType: cache.t4g.micro
          Engine: redis
          AutomaticFailoverEnabled: true
          NumCacheClusters: 1
  twin:
    "Clusters: 1": "Clusters: 2"

- code: cache-failover
  cfn_lint: E3026
  template: |
    Resources:
      Sharded:
        Type: AWS::ElastiCache::ParameterGroup
        Properties:
          CacheParameterGroupFamily: redis7
          Description: sharded
          Properties: {cluster-enabled: "yes"}
      Cache:
        Type: AWS::ElastiCache::ReplicationGroup
        Properties:
          ReplicationGroupDescription: sessions
          CacheNodeType: cache.t4g.micro
          Engine: redis
          CacheParameterGroupName: !Ref Sharded
          NumNodeGroups: 2
          AutomaticFailoverEnabled: false
  twin:
    "Enabled: false": "Enabled: true"

- code: cache-failover
  cfn_lint: E3026
  template: |
    Resources:
      Sharded:
        Type: AWS::ElastiCache::ParameterGroup
        Properties:
          CacheParameterGroupFamily: redis7
          Description: sharded
          Properties: {cluster-enabled: "yes"}
      Cache:
        Type: AWS::ElastiCache::ReplicationGroup
        Properties:
          ReplicationGroupDescription: sessions
          CacheNodeType: cache.t4g.micro
          Engine: redis
          CacheParameterGroupName: !Ref Sharded
          NumCacheClusters: 1
  twin:
    "NumCacheClusters: 1": "NumNodeGroups: 1"

- code: cache-encryption
  cfn_lint: E3704
  template: |
    Resources:
      Cache:
        Type: AWS::ElastiCache::ReplicationGroup
        Properties:
          ReplicationGroupDescription: sessions
          CacheNodeType: cache.t4g.micro
          Engine: valkey
  twin:
    "Engine: valkey": "Engine: valkey\n      TransitEncryptionEnabled: true"

- code: cache-encryption
  template: |
    Resources:
      Cache:
        Type: AWS::ElastiCache::ReplicationGroup
        Properties:
          ReplicationGroupDescription: sessions
          CacheNodeType: cache.t4g.micro
          Engine: redis
          AuthToken: "{{resolve:secretsmanager:cache}}"
          TransitEncryptionEnabled: false
  twin:
    "Enabled: false": "Enabled: true"

- code: cache-endpoint
  cfn_lint: E3733
  template: |
    Resources:
      Cache:
        Type: AWS::ElastiCache::ReplicationGroup
        Properties:
          ReplicationGroupDescription: sessions
          CacheNodeType: cache.t4g.micro
          Engine: redis
          NumCacheClusters: 2
    Outputs:
      Address: {Value: !GetAtt Cache.ConfigurationEndPoint.Address}
  twin:
    "ConfigurationEndPoint": "PrimaryEndPoint"

- code: cache-endpoint
  severity: warning
  template: |
    Parameters:
      Size: {Type: String}
    Conditions:
      Large: !Equals [!Ref Size, large]
      Small: !Not [!Condition Large]
    Resources:
      Cache:
        Type: AWS::ElastiCache::ReplicationGroup
        Properties:
          ReplicationGroupDescription: sessions
          CacheNodeType: cache.t4g.micro
          Engine: redis
          NumNodeGroups: !If [Large, 3, 1]
    Outputs:
      Address: {Value: !If [Large, !GetAtt Cache.PrimaryEndPoint.Address, !Sub "${Cache.ConfigurationEndPoint.Address}"]}
  twin:
    "[Large, !GetAtt Cache.Primary": "[Small, !GetAtt Cache.Primary"
