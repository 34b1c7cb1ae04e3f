# What holds for any of AWS's types; API Gateway, schedules, state machines and pipelines.

physical-name-twice:
  summary: Two resources of one type have the same physical name
  why: >-
    The second create fails, as the name is taken. Nested stacks count too. Two settings or
    attachments with the same identifier give a warning, since one may only overwrite the other.
  files:
    main.yaml: |
      Resources:
        Orders:
          Type: AWS::SQS::Queue
          Properties: {QueueName: orders}
        Returns:
          Type: AWS::SQS::Queue
          Properties: {QueueName: "orders"}
  replace:
    '"orders"': returns

item-twice:
  summary: A list whose items must differ has one twice
  why: >-
    CloudFormation holds a resource's properties against its type's schema, which says that the
    items of this list are unique. Where a repeat may get through, this is a warning.
  files:
    main.yaml: |
      Resources:
        Site:
          Type: AWS::S3::Bucket
          Properties:
            CorsConfiguration:
              CorsRules:
                - AllowedMethods: [GET, GET]
                  AllowedOrigins: ["https://example.com"]
  replace:
    "GET, GET": GET, HEAD

too-many-different-items:
  summary: A list has more different items than its service takes
  why: An alarm has at most five different actions for each of its states.
  files:
    main.yaml: |
      Resources:
        Busy:
          Type: AWS::CloudWatch::Alarm
          Properties:
            Namespace: Shop
            MetricName: Orders
            Statistic: Sum
            Period: 60
            EvaluationPeriods: 1
            Threshold: 100
            ComparisonOperator: GreaterThanThreshold
            AlarmActions:
              - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:a
              - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:b
              - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:c
              - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:d
              - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:e
              - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:f
  replace:
    "        - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:f\n": ""

tag-key-twice:
  summary: A resource has two tags with the same key
  why: >-
    IAM refuses that, and for a role or a user even keys that differ only in case. Other services
    refuse it or keep one of the two, so there it is a warning.
  files:
    main.yaml: |
      Resources:
        Deployer:
          Type: AWS::IAM::User
          Properties:
            Tags:
              - {Key: team, Value: shop}
              - {Key: Team, Value: stock}
  replace:
    Team: owner

tag-not-allowed:
  summary: A tag's key is reserved for AWS, or its key or its value is too long
  why: >-
    Keys that start with `aws:` are AWS's own. A key has at most 128 characters, and a value 256.
    For a service whose limits may differ, this is a warning.
  files:
    main.yaml: |
      Resources:
        Site:
          Type: AWS::S3::Bucket
          Properties:
            Tags: [{Key: "aws:team", Value: shop}]
  replace:
    "aws:team": team

forgotten-sub:
  summary: A text names a parameter or a resource as `${Name}`, but is not in a `Fn::Sub`
  why: >-
    Only `Fn::Sub` replaces variables, so the service gets the text as it is written. A name that
    the resource defines itself, as a script or a state machine may, is not reported.
  files:
    main.yaml: |
      Parameters:
        Stage: {Type: String}
      Resources:
        News:
          Type: AWS::SNS::Topic
          Properties:
            DisplayName: news-${Stage}
  replace:
    "news-": "!Sub news-"

faulty-init:
  summary: "`AWS::CloudFormation::Init` has a key or a value that `cfn-init` does not understand"
  why: >-
    CloudFormation does not read this metadata. On the instance, `cfn-init` passes over the fault or
    stops at it.
  files:
    main.yaml: |
      Parameters:
        Image: {Type: "AWS::EC2::Image::Id"}
      Resources:
        Web:
          Type: AWS::EC2::Instance
          Properties: {ImageId: !Ref Image}
          Metadata:
            AWS::CloudFormation::Init:
              config:
                files:
                  /etc/motd: {contents: Welcome}
  replace:
    contents: content

api-without-name:
  summary: A REST API has no name, and no OpenAPI definition to take one from
  why: API Gateway needs a name, and CloudFormation does not make one up for a REST API.
  files:
    main.yaml: |
      Resources:
        Api:
          Type: AWS::ApiGateway::RestApi
          Properties: {Description: shop}
  replace:
    Description: Name

part-of-another-api:
  summary: A method, a resource or a stage uses a part of another REST API than its own
  why: >-
    The id of a deployment, an authorizer, a validator or a resource means something only within its
    own API.
  files:
    main.yaml: |
      Resources:
        Shop:
          Type: AWS::ApiGateway::RestApi
          Properties: {Name: shop}
        Stock:
          Type: AWS::ApiGateway::RestApi
          Properties: {Name: stock}
        Orders:
          Type: AWS::ApiGateway::Resource
          Properties:
            RestApiId: !Ref Shop
            ParentId: !GetAtt Stock.RootResourceId
            PathPart: orders
  replace:
    Stock.Root: Shop.Root

authorizer-of-another-type:
  summary: A method's `AuthorizationType` does not suit the type of its authorizer
  why: >-
    `CUSTOM` goes with a `TOKEN` or a `REQUEST` authorizer, and `COGNITO_USER_POOLS` with one of that
    type.
  files:
    main.yaml: |
      Parameters:
        Api: {Type: String}
        Path: {Type: String}
        PoolArn: {Type: String}
      Resources:
        Users:
          Type: AWS::ApiGateway::Authorizer
          Properties:
            RestApiId: !Ref Api
            Name: users
            Type: COGNITO_USER_POOLS
            IdentitySource: method.request.header.Authorization
            ProviderARNs: [!Ref PoolArn]
        Get:
          Type: AWS::ApiGateway::Method
          Properties:
            RestApiId: !Ref Api
            ResourceId: !Ref Path
            HttpMethod: GET
            AuthorizationType: CUSTOM
            AuthorizerId: !Ref Users
  replace:
    CUSTOM: COGNITO_USER_POOLS

authorizer-caches-too-long:
  summary: A Lambda authorizer's results are cached for more than an hour, or for a negative time
  why: API Gateway takes an `AuthorizerResultTtlInSeconds` from 0 to 3600.
  files:
    main.yaml: |
      Parameters:
        Api: {Type: String}
        Uri: {Type: String}
      Resources:
        Tokens:
          Type: AWS::ApiGateway::Authorizer
          Properties:
            RestApiId: !Ref Api
            Name: tokens
            Type: TOKEN
            IdentitySource: method.request.header.Authorization
            AuthorizerUri: !Ref Uri
            AuthorizerResultTtlInSeconds: 7200
  replace:
    "7200": "3600"

method-setting-path:
  summary: The `ResourcePath` of a method's settings does not start with a slash
  why: >-
    The path starts with a `/`, and each slash of the resource's own path is written `~1`. `/*` stands
    for every resource.
  files:
    main.yaml: |
      Parameters:
        Api: {Type: String}
        Deployment: {Type: String}
      Resources:
        Live:
          Type: AWS::ApiGateway::Stage
          Properties:
            RestApiId: !Ref Api
            DeploymentId: !Ref Deployment
            MethodSettings:
              - {ResourcePath: "*", HttpMethod: "*", MetricsEnabled: true}
  replace:
    'ResourcePath: "*"': 'ResourcePath: "/*"'

bad-schedule:
  summary: A schedule's expression is malformed
  why: >-
    EventBridge's `cron` has six fields, of which the last is the year, and one of the two days is `?`.
    In a rule's `rate`, the unit is singular after 1 and plural otherwise.
  files:
    main.yaml: |
      Resources:
        Nightly:
          Type: AWS::Events::Rule
          Properties:
            ScheduleExpression: cron(15 3 * * *)
  replace:
    "* * *": "* * ? *"

schedule-on-custom-bus:
  summary: A rule with a schedule is on another event bus than the default one
  why: EventBridge runs schedules only on the default bus.
  files:
    main.yaml: |
      Resources:
        Hourly:
          Type: AWS::Events::Rule
          Properties:
            EventBusName: shop
            ScheduleExpression: rate(1 hour)
  replace:
    shop: default

bad-state:
  summary: A state machine's definition does not follow the States Language
  why: >-
    Step Functions checks the fields of each state when the machine is created. heatc reads
    `Definition` and `DefinitionString`, and passes over the parts that are substituted later.
  files:
    main.yaml: |
      Parameters:
        RoleArn: {Type: String}
      Resources:
        Flow:
          Type: AWS::StepFunctions::StateMachine
          Properties:
            RoleArn: !Ref RoleArn
            Definition:
              StartAt: Rest
              States:
                Rest: {Type: Wait, Second: 5, End: true}
  replace:
    "Second:": "Seconds:"

bad-transition:
  summary: A state leads to one that is not there, or is never reached, or nothing ends the machine
  why: >-
    Step Functions refuses each of these. A state in a branch leads only to states of that branch,
    and no two states of a machine share a name.
  files:
    main.yaml: |
      Parameters:
        RoleArn: {Type: String}
      Resources:
        Flow:
          Type: AWS::StepFunctions::StateMachine
          Properties:
            RoleArn: !Ref RoleArn
            Definition:
              StartAt: Rest
              States:
                Rest: {Type: Wait, Seconds: 5, Next: Dome}
                Done: {Type: Succeed}
  replace:
    Dome: Done

source-action-misplaced:
  summary: A pipeline's first stage has an action that is no source, or a later one has a source
  why: CodePipeline wants every source in the first stage, and nothing else there.
  files:
    main.yaml: |
      Parameters:
        RoleArn: {Type: String}
      Resources:
        Release:
          Type: AWS::CodePipeline::Pipeline
          Properties:
            RoleArn: !Ref RoleArn
            ArtifactStore: {Type: S3, Location: releases}
            Stages:
              - Name: Get
                Actions:
                  - Name: Get
                    ActionTypeId: {Category: Source, Owner: AWS, Provider: ECR, Version: "1"}
                    OutputArtifacts: [{Name: Image}]
              - Name: Test
                Actions:
                  - Name: Test
                    ActionTypeId: {Category: Source, Owner: Custom, Provider: Probe, Version: "1"}
  replace:
    "Source, Owner: Custom": "Test, Owner: Custom"

artifact-twice:
  summary: Two actions of a pipeline write an artifact of the same name
  why: The name of each output artifact must be unique in its pipeline.
  files:
    main.yaml: |
      Parameters:
        RoleArn: {Type: String}
      Resources:
        Release:
          Type: AWS::CodePipeline::Pipeline
          Properties:
            RoleArn: !Ref RoleArn
            ArtifactStore: {Type: S3, Location: releases}
            Stages:
              - Name: Get
                Actions:
                  - Name: Get
                    ActionTypeId: {Category: Source, Owner: AWS, Provider: ECR, Version: "1"}
                    OutputArtifacts: [{Name: Image}]
              - Name: Test
                Actions:
                  - Name: Test
                    ActionTypeId: {Category: Invoke, Owner: AWS, Provider: Lambda, Version: "1"}
                    OutputArtifacts: [{Name: "Image"}]
  replace:
    '"Image"': Report

artifact-not-produced:
  summary: An action reads an artifact that no earlier action writes
  why: >-
    Each input artifact must be an output of an earlier stage, or of an action of the same stage with
    a lower `RunOrder`.
  files:
    main.yaml: |
      Parameters:
        RoleArn: {Type: String}
      Resources:
        Release:
          Type: AWS::CodePipeline::Pipeline
          Properties:
            RoleArn: !Ref RoleArn
            ArtifactStore: {Type: S3, Location: releases}
            Stages:
              - Name: Get
                Actions:
                  - Name: Get
                    ActionTypeId: {Category: Source, Owner: AWS, Provider: ECR, Version: "1"}
                    OutputArtifacts: [{Name: Image}]
              - Name: Test
                Actions:
                  - Name: Test
                    ActionTypeId: {Category: Invoke, Owner: AWS, Provider: Lambda, Version: "1"}
                    InputArtifacts: [{Name: Images}]
  replace:
    Images: Image

artifact-count:
  summary: An action has more or fewer artifacts than its provider takes
  why: Each of CodePipeline's providers takes a fixed range of input and of output artifacts.
  files:
    main.yaml: |
      Parameters:
        RoleArn: {Type: String}
      Resources:
        Release:
          Type: AWS::CodePipeline::Pipeline
          Properties:
            RoleArn: !Ref RoleArn
            ArtifactStore: {Type: S3, Location: releases}
            Stages:
              - Name: Get
                Actions:
                  - Name: Get
                    ActionTypeId: {Category: Source, Owner: AWS, Provider: ECR, Version: "1"}
                    OutputArtifacts: [{Name: Image}]
              - Name: Ask
                Actions:
                  - Name: Ask
                    ActionTypeId: {Category: Approval, Owner: AWS, Provider: Manual, Version: "1"}
                    InputArtifacts: [{Name: Image}]
  replace:
    "InputArtifacts: [{Name: Image}]": "RunOrder: 1"

action-configuration:
  summary: A CloudFormation action names a file outside its inputs, or a role that is no ARN
  why: The pipeline may be created, but the action fails when it runs.
  files:
    main.yaml: |
      Parameters:
        RoleArn: {Type: String}
      Resources:
        Release:
          Type: AWS::CodePipeline::Pipeline
          Properties:
            RoleArn: !Ref RoleArn
            ArtifactStore: {Type: S3, Location: releases}
            Stages:
              - Name: Get
                Actions:
                  - Name: Get
                    ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                    OutputArtifacts: [{Name: Code}]
              - Name: Ship
                Actions:
                  - Name: Ship
                    ActionTypeId: {Category: Deploy, Owner: AWS, Provider: CloudFormation, Version: "1"}
                    InputArtifacts: [{Name: Code}]
                    Configuration: {TemplatePath: "Build::app.yaml"}
  replace:
    "Build::": "Code::"
