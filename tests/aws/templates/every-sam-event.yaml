Transform: AWS::Serverless-2016-10-31
Parameters:
  Certificate: {Type: String}
  Zone: {Type: AWS::Route53::HostedZone::Id}
  Tier: {Type: String, Default: live, AllowedValues: [test, live]}
Conditions:
  Live: !Equals [!Ref Tier, live]
Globals:
  Function:
    Runtime: python3.13
    Handler: app.run
    CodeUri: src/
    Tracing: Active
    Architectures: [arm64]
    Tags: {Tier: !Ref Tier}
  Api:
    Cors: "'*'"
Resources:
  Files: {Type: AWS::S3::Bucket}
  Feed:
    Type: AWS::SNS::Topic
    Connectors:
      Delivers:
        Properties: {Destination: {Id: Dead}, Permissions: [Write]}
  Dead: {Type: AWS::SQS::Queue}
  Stream: {Type: AWS::Kinesis::Stream, Properties: {ShardCount: 1}}
  Users: {Type: AWS::Cognito::UserPool}
  Logs: {Type: AWS::Logs::LogGroup}
  Table:
    Type: AWS::Serverless::SimpleTable
    Properties:
      PrimaryKey: {Name: id, Type: String}
  Gate:
    Type: AWS::Serverless::Function
  OnSignUp:
    Type: AWS::Serverless::Function
    Properties:
      Events:
        Join: {Type: Cognito, Properties: {UserPool: !Ref Users, Trigger: PreSignUp}}
  Rest:
    Type: AWS::Serverless::Api
    Properties:
      StageName: !Ref Tier
      EndpointConfiguration: {Type: REGIONAL}
      TracingEnabled: true
      BinaryMediaTypes: [image~1png]
      MethodSettings: [{ResourcePath: /*, HttpMethod: "*", LoggingLevel: INFO}]
      GatewayResponses:
        DEFAULT_4XX: {ResponseParameters: {Headers: {Origin: "'*'"}}}
      Auth:
        DefaultAuthorizer: Pool
        ApiKeyRequired: true
        UsagePlan: {CreateUsagePlan: PER_API, Quota: {Limit: 5, Period: DAY}}
        ResourcePolicy: {IpRangeWhitelist: [10.0.0.0/8]}
        Authorizers:
          Pool: {UserPoolArn: !GetAtt Users.Arn}
          Token: {FunctionArn: !GetAtt Gate.Arn}
      Domain:
        DomainName: api.example.com
        CertificateArn: !Ref Certificate
        BasePath: [/v1]
        Route53: {HostedZoneId: !Ref Zone, IpV6: true}
  Http:
    Type: AWS::Serverless::HttpApi
    Properties:
      CorsConfiguration: {AllowOrigins: ["*"]}
      Auth:
        Authorizers:
          Token:
            FunctionArn: !GetAtt Gate.Arn
            AuthorizerPayloadFormatVersion: 2.0
            EnableFunctionDefaultPermissions: true
      Domain:
        DomainName: http.example.com
        CertificateArn: !Ref Certificate
        Route53: {HostedZoneId: !Ref Zone}
  Job:
    Type: AWS::Serverless::Function
    Properties:
      AutoPublishAlias: live
      DeploymentPreference: {Type: Linear10PercentEvery1Minute, Hooks: {PreTraffic: !Ref Gate}}
      ProvisionedConcurrencyConfig: {ProvisionedConcurrentExecutions: 1}
      FunctionUrlConfig: {AuthType: NONE}
      DeadLetterQueue: {Type: SQS, TargetArn: !GetAtt Dead.Arn}
      EventInvokeConfig:
        DestinationConfig:
          OnSuccess: {Type: SQS}
          OnFailure: {Type: SNS}
      Policies:
        - !If [Live, AmazonS3ReadOnlyAccess, !Ref AWS::NoValue]
        - SQSSendMessagePolicy: {QueueName: !GetAtt Dead.QueueName}
        - Statement: [{Effect: Allow, Action: "s3:*", Resource: "*"}]
      Events:
        Upload: {Type: S3, Properties: {Bucket: !Ref Files, Events: "s3:ObjectCreated:*"}}
        News: {Type: SNS, Properties: {Topic: !Ref Feed, SqsSubscription: true}}
        Direct: {Type: SNS, Properties: {Topic: !Ref Feed, FilterPolicy: {kind: [a]}}}
        Records:
          Type: Kinesis
          Properties:
            Stream: !GetAtt Stream.Arn
            StartingPosition: LATEST
            DestinationConfig: {OnFailure: {Type: SQS, Destination: !GetAtt Dead.Arn}}
        Bus:
          Type: EventBridgeRule
          Properties: {Pattern: {source: [app]}, DeadLetterConfig: {Type: SQS}}
        Later: {Type: ScheduleV2, Properties: {ScheduleExpression: rate(1 day)}}
        Lines: {Type: CloudWatchLogs, Properties: {LogGroupName: !Ref Logs, FilterPattern: x}}
        Things: {Type: IoTRule, Properties: {Sql: SELECT * FROM 'a'}}
        Voice: {Type: AlexaSkill}
        Get: {Type: Api, Properties: {RestApiId: !Ref Rest, Path: "/{id}", Method: get}}
        Any: {Type: HttpApi, Properties: {ApiId: !Ref Http, Path: /, Method: any}}
  Sometimes:
    Type: AWS::Serverless::Function
    Condition: Live
    Properties:
      Events:
        Post: {Type: Api, Properties: {Path: /, Method: post}}
        Other: {Type: HttpApi, Properties: {Path: /other, Method: post}}
  Flow:
    Type: AWS::Serverless::StateMachine
    Properties:
      AutoPublishAlias: live
      Definition:
        StartAt: Work
        States:
          Work: {Type: Task, Resource: !GetAtt Job.Arn, End: true}
      Events:
        Tick: {Type: Schedule, Properties: {Schedule: rate(1 hour)}}
        Start: {Type: Api, Properties: {RestApiId: !Ref Rest, Path: /start, Method: post}}
  Graph:
    Type: AWS::Serverless::GraphQLApi
    Properties:
      Auth: {Type: API_KEY}
      ApiKeys: {First: {}}
      SchemaUri: schema.graphql
      DataSources:
        DynamoDb:
          Items: {TableName: !Ref Table, TableArn: !GetAtt Table.Arn}
      Functions:
        read: {Runtime: {Name: APPSYNC_JS, Version: 1.0.0}, DataSource: Items, CodeUri: read.js}
      Resolvers:
        Query:
          item: {Runtime: {Name: APPSYNC_JS, Version: 1.0.0}, Pipeline: [read]}
Outputs:
  Url: {Value: !GetAtt JobUrl.FunctionUrl}
  Stage: {Value: !Ref Rest.Stage}
  Version: {Value: !Ref Job.Version}
  Graph: {Value: !GetAtt Graph.GraphQLUrl}
