# One name, item or tag key used twice.

- code: physical-name-twice
  cfn_lint: E3019
  template: |
    Resources:
      First:
        Type: AWS::ECR::Repository
        Properties:
          RepositoryName: web
      Second:
        Type: AWS::ECR::Repository
        Properties:
          RepositoryName: "web"
  twin: {"\"web\"": "api"}

- code: physical-name-twice
  cfn_lint: E3019
  template: |
    Resources:
      First:
        Type: AWS::IAM::Group
        Properties:
          GroupName: !Sub ${AWS::StackName}-staff
      Second:
        Type: AWS::IAM::Group
        Properties:
          GroupName: !Sub "${AWS::StackName}-staff"
  twin: {"staff\"": "guests\""}

- code: physical-name-twice
  cfn_lint: E3019
  differs: "cfn-lint compares names only as they are written"
  template: |
    Mappings:
      Names: {live: {Group: staff}}
    Resources:
      First:
        Type: AWS::IAM::Group
        Properties:
          GroupName: staff
      Second:
        Type: AWS::IAM::Group
        Properties:
          GroupName: !FindInMap [Names, live, Group]
  twin: {"Group: staff": "Group: guests"}

- code: physical-name-twice
  cfn_lint: E3019
  severity: warning
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
    Resources:
      First:
        Type: AWS::IAM::Group
        Properties:
          GroupName: staff
      Second:
        Type: AWS::IAM::Group
        Properties:
          GroupName: !If [Live, staff, guests]
  twin: {"Live, staff": "Live, admins"}

- code: physical-name-twice
  cfn_lint: E3019
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
    Resources:
      First:
        Type: AWS::IAM::Group
        Properties:
          GroupName: !If [Live, staff, guests]
      Second:
        Type: AWS::IAM::Group
        Properties:
          GroupName: !If [Live, "staff", "guests"]
  twin: {"\"staff\", \"guests\"": "guests, staff"}

- code: physical-name-twice
  template: |
    Parameters:
      Front: {Type: String}
      Back: {Type: String}
    Resources:
      First:
        Type: AWS::EC2::SecurityGroup
        Properties:
          GroupName: web
          GroupDescription: a
          VpcId: !Ref Front
      Second:
        Type: AWS::EC2::SecurityGroup
        Properties:
          GroupName: web
          GroupDescription: b
          VpcId: !Ref "Front"
  twin: {"\"Front\"": "Back"}

- code: physical-name-twice
  template: |
    Resources:
      First:
        Type: AWS::Events::Rule
        Properties:
          Name: orders
          EventPattern: {source: [a]}
      Second:
        Type: AWS::Events::Rule
        Properties:
          Name: orders
          EventPattern: {source: [b]}
          State: ENABLED
  twin: {"State: ENABLED": "EventBusName: shop"}

- code: physical-name-twice
  files:
    part.yaml: |
      Parameters:
        Stage: {Type: String}
      Resources:
        It:
          Type: AWS::SQS::Queue
          Properties:
            QueueName: !Sub jobs-${Stage}
        Own:
          Type: AWS::SQS::Queue
          Properties:
            QueueName: !Ref AWS::StackName
  template: |
    Resources:
      First:
        Type: AWS::CloudFormation::Stack
        Properties:
          TemplateURL: part.yaml
          Parameters: {Stage: live}
      Second:
        Type: AWS::CloudFormation::Stack
        Properties:
          TemplateURL: part.yaml
          Parameters: {Stage: "live"}
  twin: {"\"live\"": "test"}

- code: physical-name-twice
  cfn_lint: E3019
  severity: warning
  template: |
    Resources:
      First:
        Type: AWS::AutoScaling::WarmPool
        Properties:
          AutoScalingGroupName: web
      Second:
        Type: AWS::AutoScaling::WarmPool
        Properties:
          AutoScalingGroupName: "web"
  twin: {"\"web\"": "api"}

- code: item-twice
  cfn_lint: E3037
  template: |
    Parameters:
      Read: {Type: String}
      Write: {Type: String}
    Resources:
      It:
        Type: AWS::IAM::Group
        Properties:
          ManagedPolicyArns: [!Ref Read, !Ref "Read"]
  twin: {"\"Read\"": "Write"}

- code: item-twice
  cfn_lint: E3002
  severity: warning
  template: |
    Resources:
      It:
        Type: AWS::ECS::TaskDefinition
        Properties:
          ContainerDefinitions:
            - Name: web
              Image: web
              Memory: 128
              Environment: [{Name: PORT, Value: "1"}, {Name: "PORT", Value: "2"}]
  twin: {"\"PORT\"": "HOST"}

- code: too-many-different-items
  cfn_lint: E3065
  template: |
    Resources:
      It:
        Type: AWS::CloudWatch::Alarm
        Properties:
          ComparisonOperator: GreaterThanThreshold
          EvaluationPeriods: 1
          Threshold: 1
          Period: 60
          MetricName: a
          Namespace: a
          Statistic: Sum
          OKActions:
            - arn:aws:sns:us-east-1:123456789012:topic-a
            - arn:aws:sns:us-east-1:123456789012:topic-b
            - arn:aws:sns:us-east-1:123456789012:topic-c
            - arn:aws:sns:us-east-1:123456789012:topic-d
            - arn:aws:sns:us-east-1:123456789012:topic-e
            - arn:aws:sns:us-east-1:123456789012:topic-f
  twin: {"topic-f": "topic-a"}

- code: tag-key-twice
  cfn_lint: E3024
  template: |
    Resources:
      It:
        Type: AWS::IAM::User
        Properties:
          Tags: [{Key: team, Value: a}, {Key: "team", Value: b}]
  twin: {"\"team\"": "owner"}

- code: tag-key-twice
  cfn_lint: E3024
  severity: warning
  template: |
    Resources:
      It:
        Type: AWS::SQS::Queue
        Properties:
          Tags: [{Key: team, Value: a}, {Key: "team", Value: b}]
  twin: {"\"team\"": "Team"}

- code: tag-not-allowed
  cfn_lint: E3024
  template: |
    Resources:
      It:
        Type: AWS::S3::Bucket
        Properties:
          Tags: [{Key: "aws:team", Value: a}]
  twin: {"aws:": "shop:"}

- code: tag-not-allowed
  cfn_lint: E3024
  severity: warning
  template: |
    Resources:
      It:
        Type: AWS::SSM::Parameter
        Properties:
          Type: String
          Value: a
          Tags: {"aws:team": a}
  twin: {"aws:": "shop:"}
