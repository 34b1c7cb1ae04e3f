alarm-periods:
  summary: An alarm's period is not one that CloudWatch has, or its periods do not add up
  why: >-
    A period is 10, 20 or 30 seconds, or whole minutes. Together the periods cover at most seven
    days, or one day if each is under an hour. `DatapointsToAlarm` counts some of the
    `EvaluationPeriods`.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Busy:
          Type: AWS::CloudWatch::Alarm
          Properties:
            Namespace: Shop
            MetricName: Orders
            Statistic: Sum
            ComparisonOperator: GreaterThanThreshold
            Threshold: 100
            Period: 45
            EvaluationPeriods: 3
  replace:
    "Period: 45": "Period: 60"

log-subscriptions:
  summary: A log group has more subscription filters than the five that it can take
  why: >-
    CloudWatch Logs refuses the sixth with `LimitExceededException`.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Parameters:
        To: {Type: String}
      Resources:
        First:
          Type: AWS::Logs::SubscriptionFilter
          Properties: {LogGroupName: web, FilterPattern: a, DestinationArn: !Ref To}
        Second:
          Type: AWS::Logs::SubscriptionFilter
          Properties: {LogGroupName: web, FilterPattern: b, DestinationArn: !Ref To}
        Third:
          Type: AWS::Logs::SubscriptionFilter
          Properties: {LogGroupName: web, FilterPattern: c, DestinationArn: !Ref To}
        Fourth:
          Type: AWS::Logs::SubscriptionFilter
          Properties: {LogGroupName: web, FilterPattern: d, DestinationArn: !Ref To}
        Fifth:
          Type: AWS::Logs::SubscriptionFilter
          Properties: {LogGroupName: web, FilterPattern: e, DestinationArn: !Ref To}
        Sixth:
          Type: AWS::Logs::SubscriptionFilter
          Properties: {LogGroupName: web, FilterPattern: f, DestinationArn: !Ref To}
  replace:
    "web, FilterPattern: f": "jobs, FilterPattern: f"

backup-cold-storage:
  summary: A backup is deleted less than 90 days after it moves to cold storage
  why: >-
    AWS Backup keeps what is in cold storage for at least that long, and refuses a plan that would
    not.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Plan:
          Type: AWS::Backup::BackupPlan
          Properties:
            BackupPlan:
              BackupPlanName: nightly
              BackupPlanRule:
                - RuleName: nightly
                  TargetBackupVault: Default
                  Lifecycle: {MoveToColdStorageAfterDays: 30, DeleteAfterDays: 100}
  replace:
    "Days: 100": "Days: 120"

certificate-domain:
  summary: A certificate is validated through a domain that is not its own or one above it
  why: >-
    The mail that asks for approval goes to the `ValidationDomain`, so that must own the name.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Shop:
          Type: AWS::CertificateManager::Certificate
          Properties:
            DomainName: shop.example.com
            DomainValidationOptions: [{DomainName: shop.example.com, ValidationDomain: example.org}]
  replace:
    "example.org": "example.com"

build-location:
  summary: A project's source, artifacts or cache are in S3, but it does not say where
  why: >-
    CodeBuild needs the bucket in `Location`.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Parameters:
        Role: {Type: String}
      Resources:
        Build:
          Type: AWS::CodeBuild::Project
          Properties:
            ServiceRole: !Ref Role
            Source: {Type: GITHUB, Location: "https://example.com/shop.git"}
            Artifacts: {Type: S3}
            Environment:
              Type: LINUX_CONTAINER
              ComputeType: BUILD_GENERAL1_SMALL
              Image: aws/codebuild/standard:7.0
  replace:
    "{Type: S3}": "{Type: S3, Location: builds}"

detector-features:
  summary: A detector has both `Features` and the older `DataSources`
  why: >-
    GuardDuty takes one of the two ways to say what it watches.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Watch:
          Type: AWS::GuardDuty::Detector
          Properties:
            Enable: true
            Features: [{Name: S3_DATA_EVENTS, Status: ENABLED}]
            DataSources: {S3Logs: {Enable: true}}
  replace:
    "DataSources: {S3Logs: {Enable: true}}": "FindingPublishingFrequency: ONE_HOUR"

file-system-capacity:
  summary: A file system's capacity is not one that its type can have
  why: >-
    Each type of FSx has its smallest size: 32 GiB for Windows, 64 for OpenZFS, 1,024 for ONTAP and
    1,200 for Lustre.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Scratch:
          Type: AWS::FSx::FileSystem
          Properties:
            FileSystemType: LUSTRE
            SubnetIds: [subnet-0123456789abcdef0]
            StorageCapacity: 100
  replace:
    "Capacity: 100": "Capacity: 1200"

ssm-document:
  summary: A document's content cannot be read, or has no known `schemaVersion`
  why: >-
    Documents for commands, automation, sessions, policies and packages name the schema that they
    are written to. Text that heatc cannot parse is a warning.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Greet:
          Type: AWS::SSM::Document
          Properties:
            DocumentType: Command
            Content:
              schemaVersion: "2.1"
              mainSteps: [{name: greet, action: "aws:runShellScript", inputs: {runCommand: [date]}}]
  replace:
    "\"2.1\"": "\"2.2\""
