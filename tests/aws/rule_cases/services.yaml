- code: alarm-periods
  cfn_lint: E3615
  template: |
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
  twin:
    "Period: 45": "Period: 60"

- code: alarm-periods
  template: |
    Resources:
      Busy:
        Type: AWS::CloudWatch::Alarm
        Properties:
          Namespace: Shop
          MetricName: Orders
          Statistic: Sum
          ComparisonOperator: GreaterThanThreshold
          Threshold: 100
          Period: 86400
          EvaluationPeriods: 8
  twin:
    "Periods: 8": "Periods: 7"

- code: alarm-periods
  template: |
    Resources:
      Busy:
        Type: AWS::CloudWatch::Alarm
        Properties:
          Namespace: Shop
          MetricName: Orders
          Statistic: Sum
          ComparisonOperator: GreaterThanThreshold
          Threshold: 100
          Period: 20
          EvaluationPeriods: 3
          DatapointsToAlarm: 4
  twin:
    "ToAlarm: 4": "ToAlarm: 3"

- code: log-subscriptions
  cfn_lint: E2529
  template: |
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
  twin:
    "web, FilterPattern: f": "jobs, FilterPattern: f"

- code: backup-cold-storage
  cfn_lint: E3504
  template: |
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
  twin:
    "Days: 100": "Days: 120"

- code: certificate-domain
  cfn_lint: E3503
  template: |
    Resources:
      Shop:
        Type: AWS::CertificateManager::Certificate
        Properties:
          DomainName: shop.example.com
          DomainValidationOptions: [{DomainName: shop.example.com, ValidationDomain: example.org}]
  twin:
    "example.org": "example.com"

- code: build-location
  cfn_lint: E3636
  template: |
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
  twin:
    "{Type: S3}": "{Type: S3, Location: builds}"

- code: detector-features
  cfn_lint: E3063
  template: |
    Resources:
      Watch:
        Type: AWS::GuardDuty::Detector
        Properties:
          Enable: true
          Features: [{Name: S3_DATA_EVENTS, Status: ENABLED}]
          DataSources: {S3Logs: {Enable: true}}
  twin:
    "DataSources: {S3Logs: {Enable: true}}": "FindingPublishingFrequency: ONE_HOUR"

- code: file-system-capacity
  cfn_lint: E3725
  template: |
    Resources:
      Scratch:
        Type: AWS::FSx::FileSystem
        Properties:
          FileSystemType: LUSTRE
          SubnetIds: [subnet-0123456789abcdef0]
          StorageCapacity: 100
  twin:
    "Capacity: 100": "Capacity: 1200"

- code: ssm-document
  cfn_lint: E3051
  template: |
    Resources:
      Greet:
        Type: AWS::SSM::Document
        Properties:
          DocumentType: Command
          Content:
            schemaVersion: "2.1"
            mainSteps: [{name: greet, action: "aws:runShellScript", inputs: {runCommand: [date]}}]
  twin:
    "\"2.1\"": "\"2.2\""

- code: ssm-document
  cfn_lint: E3051
  template: |
    Resources:
      Greet:
        Type: AWS::SSM::Document
        Properties:
          DocumentType: Automation
          Content: '{"description": "greets"}'
  twin:
    "Automation": "ApplicationConfigurationSchema"

- code: ssm-document
  cfn_lint: E3051
  severity: warning
  template: |
    Resources:
      Greet:
        Type: AWS::SSM::Document
        Properties:
          Content: '{"schemaVersion": "2.2"'
  twin:
    "\"2.2\"'": "\"2.2\"}'"
