database-cluster-member:
  summary: An instance of a cluster has a setting that is the cluster's, or one that differs from it
  why: >-
    The password, backups, protection from deletion and IAM authentication are set on the cluster,
    and the engines must be the same. `AllocatedStorage`, and encryption that the cluster lacks, are
    warnings, as AWS only says that they do not apply.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Writer:
          Type: AWS::RDS::DBInstance
          Properties:
            DBClusterIdentifier: shop
            Engine: aurora-mysql
            DBInstanceClass: db.r6g.large
            BackupRetentionPeriod: 7
  replace:
    "BackupRetentionPeriod: 7": "PromotionTier: 1"

database-settings:
  summary: The settings of a database instance or cluster do not go together
  why: >-
    A key needs encryption, a monitoring role and its interval need each other, backups are kept for
    at most 35 days, and a Multi-AZ database has no fixed zone. A database that is restored or
    replicated takes most of these from its source, and is not held to them.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "KmsKeyId: alias/shop": "KmsKeyId: alias/shop\n      StorageEncrypted: true"

database-cluster-kind:
  summary: "A cluster's settings do not suit its kind: Aurora, Aurora Serverless or Multi-AZ"
  why: >-
    The engines `mysql` and `postgres` make a Multi-AZ cluster, which needs a class and storage of
    its own. An Aurora cluster has neither. `ScalingConfiguration` is for the engine mode
    `serverless`, and `ServerlessV2ScalingConfiguration` for the other.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Shop:
          Type: AWS::RDS::DBCluster
          Properties:
            Engine: postgres
            MasterUsername: keeper
            ManageMasterUserPassword: true
  replace:
    "Engine: postgres": "Engine: aurora-postgresql"

cache-failover:
  summary: A replication group needs automatic failover and lacks it, or has no node to fail over to
  why: >-
    Cluster mode and `MultiAZEnabled` both need automatic failover, and that needs a replica.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Cache:
          Type: AWS::ElastiCache::ReplicationGroup
          Properties:
            ReplicationGroupDescription: sessions
            CacheNodeType: cache.t4g.micro
            Engine: redis
            AutomaticFailoverEnabled: true
            NumCacheClusters: 1
  replace:
    "Clusters: 1": "Clusters: 2"

cache-encryption:
  summary: A replication group must say whether it encrypts in transit, or needs to and does not
  why: >-
    For Valkey, `TransitEncryptionEnabled` has no default. An `AuthToken` is only taken over an
    encrypted connection.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Cache:
          Type: AWS::ElastiCache::ReplicationGroup
          Properties:
            ReplicationGroupDescription: sessions
            CacheNodeType: cache.t4g.micro
            Engine: valkey
  replace:
    "Engine: valkey": "Engine: valkey\n      TransitEncryptionEnabled: true"

cache-endpoint:
  summary: The configuration endpoint is read of a replication group that is not in cluster mode
  why: >-
    Only a group in cluster mode has one. For any other the attribute is missing, and the stack
    fails once the group has been made.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "ConfigurationEndPoint": "PrimaryEndPoint"
