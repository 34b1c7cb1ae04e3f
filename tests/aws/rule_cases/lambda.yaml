- code: lambda-package
  cfn_lint: E3678
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
  twin:
    ? "arn:aws:iam::111122223333:role/job"
    : "arn:aws:iam::111122223333:role/job\n      Runtime: python3.13"

- code: lambda-package
  cfn_lint: W2533
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"python3.13": "python3.13\n      Handler: index.run"}

- code: lambda-package
  cfn_lint: E3677
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: java21
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"java21": "python3.13"}

- code: lambda-package
  cfn_lint: E3685
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          PackageType: Image
          Handler: index.run
          Code: {ImageUri: "111122223333.dkr.ecr.us-east-1.amazonaws.com/job:1"}
  twin: {"PackageType: Image\n      Handler: index.run": "PackageType: Image"}

- code: lambda-package
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          PackageType: Zip
          Code: {ImageUri: "111122223333.dkr.ecr.us-east-1.amazonaws.com/job:1"}
  twin: {"PackageType: Zip": "PackageType: Image"}

- code: lambda-runtime-retired
  cfn_lint: E2533
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python2.7
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"python2.7": "python3.13"}

- code: lambda-runtime-retired
  cfn_lint: E2531
  severity: warning
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.7
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"python3.7": "python3.13"}

- code: lambda-environment
  cfn_lint: E3663
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Environment: {Variables: {AWS_REGION: eu-west-1}}
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"AWS_REGION": "APP_REGION"}

- code: lambda-environment
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Environment: {Variables: {APP-REGION: eu-west-1}}
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"APP-REGION": "APP_REGION"}

- code: lambda-environment-too-large
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Environment:
            Variables:
              BANNER: !Join
                - "================================================================"
                - !Split [",", ",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,"]
          Code: {ZipFile: "def run(event, context): pass"}
  twin:
    ? "!Split [\",\", \",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,\"]"
    : "[a, b]"

- code: lambda-environment-too-large
  cfn_lint: E3697
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Environment:
            Variables:
              BANNER: >-
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
                ====================================================================================
          Code: {ZipFile: "def run(event, context): pass"}
  twin:
    ? "BANNER: >-\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ====================================================================================\n            ===================================================================================="
    : "BANNER: short"

- code: lambda-snapstart
  cfn_lint: E2530
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.11
          Handler: index.run
          SnapStart: {ApplyOn: PublishedVersions}
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"python3.11": "python3.13"}

- code: lambda-setting
  cfn_lint: E3717
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Timeout: 3600
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"3600": "900"}

- code: lambda-setting
  cfn_lint: E3696
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          LoggingConfig: {LogFormat: Text, SystemLogLevel: WARN}
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"Text": "JSON"}

- code: lambda-setting
  cfn_lint: E3716
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Layers: ["arn:aws:lambda:us-east-1:111122223333:layer:tttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttt:1"]
          Code: {ZipFile: "def run(event, context): pass"}
  twin:
    ? ":tttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttt:"
    : ":tools:"

- code: lambda-setting
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          VpcConfig: {SubnetIds: [subnet-0a1b2c3d4e5f60718]}
          Code: {ZipFile: "def run(event, context): pass"}
  twin:
    ? "subnet-0a1b2c3d4e5f60718]"
    : "subnet-0a1b2c3d4e5f60718], SecurityGroupIds: [sg-0a1b2c3d4e5f60718]"

- code: lambda-event-source
  cfn_lint: E3633
  template: |
    Resources:
      EventSourceMapping:
        Type: AWS::Lambda::EventSourceMapping
        Properties:
          FunctionName: job
          EventSourceArn: arn:aws:kinesis:us-east-1:111122223333:stream/clicks
  twin:
    ? "arn:aws:kinesis:us-east-1:111122223333:stream/clicks"
    : "arn:aws:kinesis:us-east-1:111122223333:stream/clicks\n      StartingPosition: LATEST"

- code: lambda-event-source
  cfn_lint: E3634
  template: |
    Resources:
      EventSourceMapping:
        Type: AWS::Lambda::EventSourceMapping
        Properties:
          FunctionName: job
          EventSourceArn: arn:aws:sqs:us-east-1:111122223333:clicks
          StartingPosition: LATEST
  twin: {"sqs:us-east-1:111122223333:": "kinesis:us-east-1:111122223333:stream/"}

- code: lambda-event-source
  template: |
    Resources:
      EventSourceMapping:
        Type: AWS::Lambda::EventSourceMapping
        Properties:
          FunctionName: job
          EventSourceArn: arn:aws:kinesis:us-east-1:111122223333:stream/clicks
          StartingPosition: AT_TIMESTAMP
  twin: {"AT_TIMESTAMP": "LATEST"}

- code: lambda-outlasts-visibility
  cfn_lint: E3505
  template: |
    Resources:
      Work:
        Type: AWS::SQS::Queue
        Properties: {VisibilityTimeout: 45}
      Job:
        Type: AWS::Lambda::Function
        Properties:
          Timeout: 60
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
      Feed:
        Type: AWS::Lambda::EventSourceMapping
        Properties:
          FunctionName: !Ref Job
          EventSourceArn: !GetAtt Work.Arn
          BatchSize: 10
  twin: {"Timeout: 45": "Timeout: 120"}

- code: lambda-outlasts-visibility
  cfn_lint: E3505
  template: |
    Resources:
      Work:
        Type: AWS::SQS::Queue
        Properties: {DelaySeconds: 1}
      Job:
        Type: AWS::Lambda::Function
        Properties:
          Timeout: 60
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
      Feed:
        Type: AWS::Lambda::EventSourceMapping
        Properties:
          FunctionName: !Ref Job
          EventSourceArn: !GetAtt Work.Arn
          BatchSize: 10
  twin: {"{DelaySeconds: 1}": "{VisibilityTimeout: 120}"}

- code: lambda-outlasts-visibility
  cfn_lint: E3505
  template: |
    Resources:
      Work:
        Type: AWS::SQS::Queue
        Properties: {VisibilityTimeout: 45}
      Job:
        Type: AWS::Lambda::Function
        Properties:
          Timeout: 60
          FunctionName: job
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
      Feed:
        Type: AWS::Lambda::EventSourceMapping
        Properties:
          FunctionName: !Ref Job
          EventSourceArn: !GetAtt Work.Arn
          BatchSize: 10
  twin: {"Timeout: 45": "Timeout: 120"}

- code: lambda-event-source
  cfn_lint: E3705
  template: |
    Resources:
      Work:
        Type: AWS::SQS::Queue
        Properties: {VisibilityTimeout: 120, FifoQueue: true}
      Job:
        Type: AWS::Lambda::Function
        Properties:
          Timeout: 60
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
      Feed:
        Type: AWS::Lambda::EventSourceMapping
        Properties:
          FunctionName: !Ref Job
          EventSourceArn: !GetAtt Work.Arn
          BatchSize: 11
  twin: {"Size: 11": "Size: 10"}

- code: lambda-event-source
  template: |
    Resources:
      Work:
        Type: AWS::SQS::Queue
        Properties: {VisibilityTimeout: 120}
      Job:
        Type: AWS::Lambda::Function
        Properties:
          Timeout: 60
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
      Feed:
        Type: AWS::Lambda::EventSourceMapping
        Properties:
          FunctionName: !Ref Job
          EventSourceArn: !GetAtt Work.Arn
          BatchSize: 11
  twin: {"Size: 11": "Size: 10"}

- code: lambda-event-source
  template: |
    Resources:
      Work:
        Type: AWS::SQS::Queue
        Properties: {VisibilityTimeout: 120}
      Job:
        Type: AWS::Lambda::Function
        Properties:
          Timeout: 60
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.13
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
      Feed:
        Type: AWS::Lambda::EventSourceMapping
        Properties:
          FunctionName: !Ref Job
          EventSourceArn: !GetAtt Work.Arn
          StartingPosition: LATEST
  twin: {"StartingPosition: LATEST": "BatchSize: 10"}

- code: lambda-permission-principal
  cfn_lint: W3664
  severity: warning
  template: |
    Resources:
      Alerts: {Type: AWS::SNS::Topic}
      Invoke:
        Type: AWS::Lambda::Permission
        Properties:
          FunctionName: job
          Action: lambda:InvokeFunction
          Principal: sqs.amazonaws.com
          SourceArn: !Ref Alerts
  twin: {"sqs.amazonaws": "sns.amazonaws"}

- code: lambda-runtime-deprecated
  cfn_lint: W2531
  severity: warning
  template: |
    Resources:
      Function:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::111122223333:role/job
          Runtime: python3.9
          Handler: index.run
          Code: {ZipFile: "def run(event, context): pass"}
  twin: {"python3.9": "python3.14"}
