# The form of a template, its sections and its functions.

- code: syntax
  cfn_lint: E0000
  template: |
    Description: a: b
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"a: b": "a, b"}

- code: duplicate-key
  cfn_lint: E0000
  severity: warning
  template: |
    Resources:
      It:
        Type: AWS::SQS::Queue
        Properties:
          DelaySeconds: 1
          DelaySeconds: 2
  twin: {"DelaySeconds: 2": "QueueName: b"}

- code: transform
  cfn_lint: E0001
  template: |
    Transform: AWS::LanguageExtensions
    Resources:
      Fn::ForEach::Queues:
        - Name
        - A
        - Queue${Name}: {Type: "AWS::SQS::Queue"}
  twin: {"- A": "- [A]"}

- code: unknown-key
  cfn_lint: E1001
  template: |
    Descriptions: shop
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Descriptions": "Description"}

- code: bad-version
  cfn_lint: E1001
  template: |
    AWSTemplateFormatVersion: "2010-10-10"
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"10-10-10": "10-09-09"}

- code: bad-structure
  cfn_lint: E1004
  template: |
    Description: [shop]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"[shop]": "shop"}

- code: bad-structure
  cfn_lint: E6003
  template: |
    Outputs:
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Outputs:": "Outputs: {}"}

- code: bad-structure
  cfn_lint: E6003
  severity: warning
  template: |
    Transform: AWS::Serverless-2016-10-31
    Outputs:
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Outputs:": "Outputs: {}"}

- code: bad-structure
  cfn_lint: E8001
  severity: warning
  template: |
    Conditions: []
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"[]": "{}"}

- code: transform
  cfn_lint: E1005
  template: |
    Transform: [5]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"[5]": "[AWS::LanguageExtensions]"}

- code: unknown-attribute
  cfn_lint: E1010
  template: |
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !GetAtt Queue.Name
      Queue:
        Type: AWS::SQS::Queue
  twin: {".Name": ".QueueName"}

- code: missing-key
  cfn_lint: E1011
  template: |
    Mappings:
      Names: {live: {Name: shop}}
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !FindInMap [Names, live, Title]
  twin: {"Title": "Name"}

- code: late-value
  cfn_lint: E1011
  severity: warning
  template: |
    Mappings:
      Names: {live: {Name: shop}}
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !FindInMap [Names, !ImportValue stage, Name]
  twin: {"!ImportValue stage": "live"}

- code: bad-argument
  cfn_lint: E1015
  severity: warning
  template: |
    Resources:
      It:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          AvailabilityZones: !GetAZs us-east-1a
  twin: {"1a": "1"}

- code: type-mismatch
  cfn_lint: E1016
  template: |
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !ImportValue [name]
  twin: {"[name]": "name"}

- code: missing-key
  cfn_lint: E1017
  template: |
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !Select [2, [a, b]]
  twin: {"[2": "[1"}

- code: bad-argument
  cfn_lint: E1018
  template: |
    Parameters:
      Arns: {Type: String}
    Resources:
      It:
        Type: AWS::IAM::Group
        Properties:
          ManagedPolicyArns: !Split [!Ref Arns]
  twin: {"[!Ref": "[\",\", !Ref"}

- code: dynamic-reference
  cfn_lint: E1018
  severity: warning
  template: |
    Parameters:
      Arns: {Type: String}
    Resources:
      It:
        Type: AWS::IAM::Group
        Properties:
          ManagedPolicyArns: !Split [",", "{{resolve:ssm:arns}}"]
  twin: {"\"{{resolve:ssm:arns}}\"": "!Ref Arns"}

- code: unknown-parameter
  cfn_lint: E1019
  template: |
    Parameters:
      Stage: {Type: String}
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !Sub news-${Stages}
  twin: {"Stages": "Stage"}

- code: unknown-parameter
  cfn_lint: E1020
  template: |
    Parameters:
      Stage: {Type: String}
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !Ref Stages
  twin: {"Stages": "Stage"}

- code: type-mismatch
  cfn_lint: E1021
  template: |
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !Base64 [a]
  twin: {"[a]": "a"}

- code: bad-argument
  cfn_lint: E1022
  template: |
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !Join [a, b, c]
  twin: {"b, c": "[b, c]"}

- code: bad-argument
  cfn_lint: E1024
  differs: "cfn-lint reports a fault inside a function under the outer one, E1022"
  template: |
    Resources:
      It:
        Type: AWS::EC2::PrefixList
        Properties:
          PrefixListName: !Join ["", !Cidr [10.0.0.0/16, 300, 4]]
          AddressFamily: IPv4
          MaxEntries: 1
  twin: {"300": "1"}

- code: dynamic-reference
  cfn_lint: E1027
  template: |
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: "{{resolve:ssm-secure:name}}"
  twin: {"ssm-secure": "ssm"}

- code: unknown-condition
  cfn_lint: E1028
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !If [Life, a, b]
  twin: {"Life": "Live"}

- code: forgotten-sub
  cfn_lint: E1029
  severity: warning
  template: |
    Parameters:
      Stage: {Type: String}
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: news-${Stage}
  twin: {"news-": "!Sub news-"}

- code: forgotten-sub
  cfn_lint: E1029
  severity: warning
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
    Outputs:
      Address: {Value: "${Queue.Arn}"}
  twin: {"Value: ": "Value: !Sub "}

- code: forgotten-sub
  cfn_lint: E1029
  severity: warning
  differs: "cfn-lint also reports a variable that the script sets itself"
  template: |
    Parameters:
      Stage: {Type: String}
    Resources:
      It:
        Type: AWS::SSM::Parameter
        Properties:
          Type: String
          Value: "echo ${Stage}"
  twin: {"echo": "Stage=a; echo"}

- code: transform
  cfn_lint: E1030
  template: |
    Description: shop
    Resources:
      It:
        Type: AWS::SQS::Queue
        Properties:
          DelaySeconds: {"Fn::Length": [a]}
  twin: {"Description: shop": "Transform: AWS::LanguageExtensions"}

- code: transform
  cfn_lint: E1031
  template: |
    Description: shop
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: {"Fn::ToJsonString": [a]}
  twin: {"Description: shop": "Transform: AWS::LanguageExtensions"}

- code: transform
  cfn_lint: E1032
  template: |
    Description: shop
    Resources:
      Fn::ForEach::Queues:
        - Name
        - [A]
        - Queue${Name}: {Type: "AWS::SQS::Queue"}
  twin: {"Description: shop": "Transform: AWS::LanguageExtensions"}

- code: bad-argument
  cfn_lint: E1033
  template: |
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: {"Fn::GetStackOutput": {StackName: a, Output: b}}
  twin: {"Output: b": "OutputName: b"}

- code: dynamic-reference
  cfn_lint: E1050
  template: |
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: "{{resolve:ssm:name:1:2}}"
  twin: {":1:2": ":1"}

- code: dynamic-reference
  cfn_lint: E1050
  severity: warning
  template: |
    Resources:
      It:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: "{{resolve:ssm:name:newest}}"
  twin: {"newest": "2"}

- code: dynamic-reference
  cfn_lint: E1051
  severity: warning
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
    Outputs:
      Name: {Value: "{{resolve:secretsmanager:name}}"}
  twin: {"secretsmanager": "ssm"}

- code: bad-structure
  cfn_lint: E1700
  template: |
    Parameters:
      Stage: {Type: String}
    Rules:
      Live: {Asserts: [{Assert: !Equals [!Ref Stage, a]}]}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Asserts": "Assertions"}

- code: bad-condition
  cfn_lint: E1701
  template: |
    Parameters:
      Stage: {Type: String}
    Rules:
      Live: {Assertions: [{Assert: live}]}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"live": "!Equals [!Ref Stage, a]"}

- code: bad-condition
  cfn_lint: E1702
  template: |
    Parameters:
      Stage: {Type: String}
    Rules:
      Live: {RuleCondition: live, Assertions: [{Assert: !Equals [!Ref Stage, a]}]}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"live": "!Equals [!Ref Stage, b]"}

- code: unknown-key
  cfn_lint: E2001
  template: |
    Parameters:
      Stage: {Type: String, Defaults: a}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Defaults": "Default"}

- code: bad-structure
  cfn_lint: E2001
  template: |
    Parameters:
      Stage: {Type: String, Description: !Sub a}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"!Sub ": ""}

- code: bad-parameter
  cfn_lint: E2001
  severity: warning
  template: |
    Parameters:
      Stage: {Type: String, NoEcho: always}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"always": "\"true\""}

- code: bad-parameter
  cfn_lint: E2001
  severity: warning
  template: |
    Parameters:
      Size: {Type: Number, AllowedPattern: "[0-9]"}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Number": "String"}

- code: bad-parameter
  cfn_lint: E2002
  template: |
    Parameters:
      Size: {Type: Integer}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Integer": "Number"}

- code: bad-parameter
  cfn_lint: E2002
  template: |
    Parameters:
      Names: {Type: "List<AWS::SSM::Parameter::Value<String>>"}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"List<AWS::SSM::Parameter::Value": "AWS::SSM::Parameter::Value<List"}

- code: bad-name
  cfn_lint: E2003
  differs: "cfn-lint reports the name as E2001"
  template: |
    Parameters:
      the-stage: {Type: String}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"the-stage": "Stage"}

- code: constraint
  cfn_lint: E2015
  template: |
    Parameters:
      Size: {Type: Number, Default: 7, MaxValue: 5}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"7": "4"}

- code: unknown-key
  cfn_lint: E3001
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Depends: []
  twin: {"Depends": "DependsOn"}

- code: unknown-property
  cfn_lint: E3002
  template: |
    Resources:
      It:
        Type: AWS::SQS::Queue
        Properties:
          Delay: 5
  twin: {"Delay": "DelaySeconds"}

- code: missing-property
  cfn_lint: E3003
  template: |
    Resources:
      It:
        Type: AWS::SSM::Parameter
        Properties:
          Type: String
          Name: a
  twin: {"Name": "Value"}

- code: cycle
  cfn_lint: E3004
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        DependsOn: Topic
      Topic:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: !GetAtt Queue.QueueName
  twin: {"!GetAtt Queue.QueueName": "a"}

- code: unknown-resource
  cfn_lint: E3005
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        DependsOn: Topics
      Topic:
        Type: AWS::SNS::Topic
  twin: {"Topics": "Topic"}

- code: depends-on-disabled
  cfn_lint: E3005
  severity: warning
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        DependsOn: Topic
      Topic:
        Type: AWS::SNS::Topic
        Condition: Live
  twin: {"DependsOn: Topic": "DependsOn: Topic\n    Condition: Live"}

- code: unknown-type
  cfn_lint: E3006
  template: |
    Resources:
      It:
        Type: AWS::SQS::Queues
  twin: {"Queues": "Queue"}

- code: bad-name
  cfn_lint: E3007
  template: |
    Parameters:
      Queue: {Type: String}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Queue: {": "Name: {"}

- code: faulty-init
  cfn_lint: E3009
  severity: warning
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Metadata:
          AWS::CloudFormation::Init:
            config:
              commands:
                start: {cmd: run}
  twin: {"cmd": "command"}

- code: faulty-init
  severity: warning
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Metadata:
          AWS::CloudFormation::Init:
            configSets: {default: [set-up]}
            setup: {}
  twin: {"set-up": "setup"}

- code: type-mismatch
  cfn_lint: E3012
  template: |
    Resources:
      It:
        Type: AWS::SQS::Queue
        Properties:
          DelaySeconds: soon
  twin: {"soon": "\"5\""}

- code: bad-structure
  severity: warning
  template: |
    Resources:
      It:
        Type: AWS::SQS::Queue
        Properties:
          DelaySeconds:
  twin: {"DelaySeconds:": "DelaySeconds: 5"}

- code: unknown-condition
  cfn_lint: E3015
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Condition: Life
  twin: {"Life": "Live"}

- code: policy-not-supported
  cfn_lint: E3016
  severity: warning
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        UpdatePolicy: {UseOnlineResharding: true}
  twin: {"UpdatePolicy": "Metadata"}

- code: policy-constraint
  cfn_lint: E3016
  severity: warning
  template: |
    Resources:
      It:
        Type: AWS::AutoScaling::AutoScalingGroup
        Properties:
          MinSize: "1"
          MaxSize: "2"
          LaunchConfigurationName: web
          AvailabilityZones: !GetAZs ""
        UpdatePolicy:
          AutoScalingRollingUpdate: {SuspendProcesses: [Health]}
  twin: {"Health": "HealthCheck"}

- code: resource-rule
  cfn_lint: E3014
  template: |
    Parameters:
      Pool: {Type: String}
    Resources:
      It:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/16
          Ipv4IpamPoolId: !Ref Pool
          Ipv4NetmaskLength: 16
  twin: {"CidrBlock: 10.0.0.0/16": "EnableDnsSupport: true"}

- code: missing-property
  cfn_lint: E3058
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          Name: orders
  twin: {"Name: orders": "EventPattern: {source: [a]}"}

- code: resource-rule
  cfn_lint: E3021
  template: |
    Resources:
      It:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/16
          Ipv4NetmaskLength: 16
  twin: {"Ipv4NetmaskLength: 16": "EnableDnsSupport: true"}

- code: resource-rule
  cfn_lint: E3020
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
          ThresholdMetricId: band
  twin: {"ThresholdMetricId: band": "Unit: Count"}

- code: bad-structure
  cfn_lint: E3028
  severity: warning
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Metadata:
          Owner:
  twin: {"Owner:": "Owner: shop"}

- code: constraint
  cfn_lint: E3030
  template: |
    Resources:
      It:
        Type: AWS::SSM::Parameter
        Properties:
          Type: Text
          Value: a
  twin: {"Text": "String"}

- code: constraint
  cfn_lint: E3031
  template: |
    Resources:
      It:
        Type: AWS::Events::EventBus
        Properties:
          Name: a b
  twin: {"a b": "a-b"}

- code: constraint
  cfn_lint: E3032
  template: |
    Resources:
      It:
        Type: AWS::ECR::Repository
        Properties:
          ImageTagMutability: MUTABLE_WITH_EXCLUSION
          ImageTagMutabilityExclusionFilters: []
  twin: {"[]": "[{ImageTagMutabilityExclusionFilterType: WILDCARD, ImageTagMutabilityExclusionFilterValue: a}]"}

- code: constraint
  cfn_lint: E3033
  template: |
    Resources:
      It:
        Type: AWS::Logs::LogGroup
        Properties:
          LogGroupName: ""
  twin: {"\"\"": "a"}

- code: constraint
  cfn_lint: E3034
  template: |
    Resources:
      It:
        Type: AWS::SQS::Queue
        Properties:
          DelaySeconds: 901
  twin: {"901": "900"}

- code: bad-structure
  cfn_lint: E3035
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        DeletionPolicy: Keep
  twin: {"Keep": "Retain"}

- code: no-snapshots
  cfn_lint: E3035
  severity: warning
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        DeletionPolicy: Snapshot
  twin: {"Snapshot": "Retain"}

- code: bad-structure
  cfn_lint: E3036
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        UpdateReplacePolicy: Keep
  twin: {"Keep": "Retain"}

- code: transform
  cfn_lint: E3038
  template: |
    Description: shop
    Resources:
      Work:
        Type: AWS::Serverless::Function
        Properties:
          InlineCode: pass
          Handler: index.run
          Runtime: python3.13
  twin: {"Description: shop": "Transform: AWS::Serverless-2016-10-31"}

- code: attribute-as-property
  cfn_lint: E3040
  severity: warning
  differs: "cfn-lint runs this rule only when it is asked to"
  template: |
    Resources:
      It:
        Type: AWS::SQS::Queue
        Properties:
          Arn: a
  twin: {"Arn": "QueueName"}

- code: unknown-property
  cfn_lint: E3043
  files:
    part.yaml: |
      Parameters:
        Stage: {Type: String, Default: b}
      Resources:
        Queue:
          Type: AWS::SQS::Queue
  template: |
    Resources:
      It:
        Type: AWS::CloudFormation::Stack
        Properties:
          TemplateURL: part.yaml
          Parameters: {Stages: a}
  twin: {"Stages": "Stage"}

- code: policy-unknown-property
  cfn_lint: E3055
  severity: warning
  template: |
    Resources:
      It:
        Type: AWS::CloudFormation::WaitCondition
        CreationPolicy:
          ResourceSignal: {Counts: 1}
  twin: {"Counts": "Count"}

- code: unknown-key
  cfn_lint: E3066
  template: |
    Description: shop
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        IgnoreGlobals: "*"
  twin: {"IgnoreGlobals: \"*\"": "DependsOn: []"}

- code: transform
  cfn_lint: E3724
  template: |
    Transform: AWS::Serverless-2016-10-31
    Globals:
      Function: {Timeouts: 5}
    Resources:
      Work:
        Type: AWS::Serverless::Function
        Properties:
          InlineCode: pass
          Handler: index.run
          Runtime: python3.13
  twin: {"Timeouts": "Timeout"}

- code: unknown-key
  cfn_lint: E4001
  severity: warning
  template: |
    Metadata:
      AWS::CloudFormation::Interface: {Groups: []}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Groups": "ParameterGroups"}

- code: bad-structure
  cfn_lint: E4002
  severity: warning
  template: |
    Metadata:
      Owner:
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Owner:": "Owner: shop"}

- code: not-for-a-module
  cfn_lint: E5001
  severity: warning
  template: |
    Resources:
      Site:
        Type: Shop::Web::Site::MODULE
        Properties: {Tags: [a]}
  twin: {"Tags": "Names"}

- code: unknown-key
  cfn_lint: E6001
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
    Outputs:
      Name: {Value: a, About: b}
  twin: {"About": "Description"}

- code: bad-structure
  cfn_lint: E6002
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
    Outputs:
      Name: {Description: a}
  twin: {"Description": "Value"}

- code: bad-structure
  cfn_lint: E6003
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
    Outputs:
      Name: {Value: a, Description: !Ref Queue}
  twin: {"!Ref ": ""}

- code: unknown-condition
  cfn_lint: E6005
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
    Outputs:
      Name: {Value: a, Condition: Life}
  twin: {"Life": "Live"}

- code: type-mismatch
  cfn_lint: E6101
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
    Outputs:
      Name: {Value: [a]}
  twin: {"[a]": "a"}

- code: type-mismatch
  cfn_lint: E6102
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
    Outputs:
      Name: {Value: a, Export: {Name: [b]}}
  twin: {"[b]": "b"}

- code: exported-twice
  cfn_lint: E6103
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
    Outputs:
      First: {Value: a, Export: {Name: shop}}
      Second: {Value: b, Export: {Name: "shop"}}
  twin: {"\"shop\"": "stock"}

- code: bad-name
  cfn_lint: E7001
  template: |
    Mappings:
      By-Stage: {live: {Size: 1}}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"By-": "By"}

- code: bad-name
  cfn_lint: E7001
  template: |
    Mappings:
      Sizes: {live_1: {Size: 1}}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"_1": "-1.a"}

- code: bad-name
  cfn_lint: E7001
  template: |
    Mappings:
      Sizes: {live: {Max-Size: 1}}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Max-": "Max"}

- code: bad-name
  cfn_lint: E7001
  severity: warning
  template: |
    Transform: AWS::LanguageExtensions
    Mappings:
      Sizes: {live: {Max-Size: 1}}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"Max-": "Max"}

- code: yaml-surprise
  cfn_lint: E7001
  template: |
    Mappings:
      Sizes: {123456789012: {Size: 1}}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"123456789012": "\"123456789012\""}

- code: bad-structure
  cfn_lint: E7001
  template: |
    Mappings:
      Sizes: {live: {Size: null}}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"null": "\"\""}

- code: bad-structure
  cfn_lint: E7001
  severity: warning
  template: |
    Mappings:
      Sizes: {live: {}}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
  twin: {"{}": "{Size: 1}"}

- code: bad-condition
  cfn_lint: E8001
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
      Wanted: wanted
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Condition: Wanted
  twin: {"wanted": "!Condition Live"}

- code: late-value
  cfn_lint: E8003
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
      Wanted: !Equals [!ImportValue stage, test]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Condition: Wanted
  twin: {"!ImportValue stage": "!Ref Stage"}

- code: bad-condition
  cfn_lint: E8003
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
      Wanted: !Equals [!Ref Stage, [test]]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Condition: Wanted
  twin: {"[test]": "test"}

- code: bad-argument
  cfn_lint: E8004
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
      Wanted: !And [!Condition Live]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Condition: Wanted
  twin: {"Live]": "Live, !Equals [!Ref \"AWS::Region\", us-east-1]]"}

- code: bad-condition
  cfn_lint: E8005
  severity: warning
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
      Wanted: !Not [!Ref Stage]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Condition: Wanted
  twin: {"[!Ref Stage]": "[!Condition Live]"}

- code: bad-argument
  cfn_lint: E8006
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
      Wanted: !Or [!Condition Live]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Condition: Wanted
  twin: {"Live]": "Live, !Equals [!Ref Stage, test]]"}

- code: unknown-condition
  cfn_lint: E8007
  template: |
    Parameters:
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
      Wanted: !Not [!Condition Life]
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Condition: Wanted
  twin: {"Life": "Live"}

- code: policy-type-mismatch
  cfn_lint: E3016
  severity: warning
  template: |
    Resources:
      Search:
        Type: AWS::OpenSearchService::Domain
        UpdatePolicy: {EnableVersionUpgrade: [true]}
  twin: {"[true]": "true"}
