- code: malformed-id
  cfn_lint: E1151
  template: |
    Resources:
      RouteTable:
        Type: AWS::EC2::RouteTable
        Properties:
          VpcId: subnet-0a1b2c3d4e5f60718
  twin: {"subnet-": "vpc-"}

- code: malformed-id
  cfn_lint: E1151
  template: |
    Resources:
      RouteTable:
        Type: AWS::EC2::RouteTable
        Properties:
          VpcId: vpc-0a1b2c
  twin: {"0a1b2c": "0a1b2c3d4e5f60718"}

- code: malformed-id
  cfn_lint: E1152
  template: |
    Resources:
      Instance:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: ubuntu-24.04
          SubnetId: subnet-0a1b2c3d4e5f60718
          SecurityGroupIds: [sg-0a1b2c3d4e5f60718]
  twin: {"ubuntu-24.04": "ami-0a1b2c3d4e5f60718"}

- code: malformed-id
  cfn_lint: E1154
  template: |
    Resources:
      Instance:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: ami-0a1b2c3d4e5f60718
          SubnetId: private-a
          SecurityGroupIds: [sg-0a1b2c3d4e5f60718]
  twin: {"private-a": "subnet-0a1b2c3d4e5f60718"}

- code: malformed-id
  cfn_lint: E1150
  differs: Its schema takes any text that can be a name here, a VPC's id too
  template: |
    Resources:
      Instance:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: ami-0a1b2c3d4e5f60718
          SubnetId: subnet-0a1b2c3d4e5f60718
          SecurityGroupIds: [vpc-0a1b2c3d4e5f60718]
  twin: {"vpc-": "sg-"}

- code: malformed-id
  cfn_lint: E1150
  severity: warning
  differs: Its schema takes any group's name here, though EC2 does so only in a default VPC
  template: |
    Resources:
      Instance:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: ami-0a1b2c3d4e5f60718
          SubnetId: subnet-0a1b2c3d4e5f60718
          SecurityGroupIds: [web]
  twin: {"web": "sg-0a1b2c3d4e5f60718"}

- code: malformed-id
  cfn_lint: E1153
  template: |
    Resources:
      SecurityGroup:
        Type: AWS::EC2::SecurityGroup
        Properties:
          GroupDescription: Web servers
          GroupName: web?
  twin: {"GroupName: web?": "GroupName: web"}

- code: malformed-id
  cfn_lint: E1155
  template: |
    Resources:
      FlowLog:
        Type: AWS::EC2::FlowLog
        Properties:
          ResourceId: vpc-0a1b2c3d4e5f60718
          ResourceType: VPC
          TrafficType: ALL
          DeliverLogsPermissionArn: arn:aws:iam::111122223333:role/logs
          LogGroupName: /app web
  twin: {"/app web": "/app/web"}

- code: malformed-id
  cfn_lint: E1156
  template: |
    Resources:
      StateMachine:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: flow
          Definition: {StartAt: Done, States: {Done: {Type: Succeed}}}
  twin: {"flow": "arn:aws:iam::111122223333:role/flow"}

- code: malformed-id
  cfn_lint: E1156
  template: |
    Resources:
      StateMachine:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: arn:aws:iam::111122223333:user/flow
          Definition: {StartAt: Done, States: {Done: {Type: Succeed}}}
  twin: {":user/": ":role/"}

- code: malformed-id
  cfn_lint: E1156
  template: |
    Resources:
      StateMachine:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: arn:aws:iam::1111:role/flow
          Definition: {StartAt: Done, States: {Done: {Type: Succeed}}}
  twin: {"1111": "111122223333"}

- code: malformed-id
  template: |
    Resources:
      StateMachine:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:policy/flow
          Definition: {StartAt: Done, States: {Done: {Type: Succeed}}}
  twin: {":policy/": ":role/"}

- code: malformed-id
  cfn_lint: E1157
  template: |
    Resources:
      LogGroup:
        Type: AWS::Logs::LogGroup
        Properties:
          KmsKeyId: arn:aws:sns:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
  twin: {":sns:": ":kms:"}

- code: malformed-id
  cfn_lint: E1162
  template: |
    Resources:
      Volume:
        Type: AWS::EC2::Volume
        Properties:
          AvailabilityZone: !Select [0, !GetAZs ""]
          Size: 8
          Encrypted: true
          KmsKeyId: files
  twin: {"files": "alias/files"}

- code: malformed-id
  cfn_lint: E1158
  template: |
    Resources:
      Subscription:
        Type: AWS::SNS::Subscription
        Properties:
          TopicArn: arn:aws:sqs:us-east-1:111122223333:alerts
          Protocol: email
          Endpoint: team@example.com
  twin: {":sqs:": ":sns:"}

- code: malformed-id
  cfn_lint: E1159
  template: |
    Resources:
      DomainName:
        Type: AWS::ApiGateway::DomainName
        Properties:
          DomainName: api.example.com
          CertificateArn: arn:aws:acm:us-east-1:111122223333:cert/1234abcd
  twin: {":cert/": ":certificate/"}

- code: malformed-id
  cfn_lint: E1160
  template: |
    Resources:
      UserPool:
        Type: AWS::Cognito::UserPool
        Properties:
          LambdaConfig:
            PreTokenGenerationConfig:
              LambdaVersion: V2_0
              LambdaArn: arn:aws:lambda:us-east-1:111122223333:layer:claims
  twin: {":layer:": ":function:"}

- code: malformed-id
  cfn_lint: E1161
  template: |
    Resources:
      Trail:
        Type: AWS::CloudTrail::Trail
        Properties:
          IsLogging: true
          S3BucketName: s3://audit
  twin: {"s3://audit": "audit"}

- code: malformed-id
  cfn_lint: E1161
  template: |
    Resources:
      Trail:
        Type: AWS::CloudTrail::Trail
        Properties:
          IsLogging: true
          S3BucketName: arn:aws:s3:::audit
  twin: {"arn:aws:s3:::audit": "audit"}

- code: malformed-id
  template: |
    Resources:
      InstanceProfile:
        Type: AWS::IAM::InstanceProfile
        Properties:
          Roles: ["arn:aws:iam::111122223333:role/web"]
  twin: {"[\"arn:aws:iam::111122223333:role/web\"]": "[web]"}

- code: malformed-id
  cfn_lint: E1165
  template: |
    Resources:
      TaskDefinition:
        Type: AWS::ECS::TaskDefinition
        Properties:
          ExecutionRoleArn: web role
          ContainerDefinitions: [{Name: web, Image: nginx, Memory: 512}]
  twin: {"Arn: web role": "Arn: web"}

- code: kms-alias-reserved
  template: |
    Resources:
      Alias:
        Type: AWS::KMS::Alias
        Properties:
          AliasName: alias/aws/files
          TargetKeyId: 1234abcd-12ab-34cd-56ef-1234567890ab
  twin: {"alias/aws/files": "alias/files"}

- code: constraint
  cfn_lint: E1164
  template: |
    Resources:
      Alias:
        Type: AWS::KMS::Alias
        Properties:
          AliasName: files
          TargetKeyId: 1234abcd-12ab-34cd-56ef-1234567890ab
  twin: {"files": "alias/files"}
