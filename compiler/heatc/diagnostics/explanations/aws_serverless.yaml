# Lambda, DynamoDB, SQS and SNS. `core.yaml` gives the form.

lambda-package:
  summary: A function's code, `Runtime` and `Handler` do not suit its `PackageType`
  why: >-
    An archive or inline code needs both `Runtime` and `Handler`, and inline code is for Node.js and
    Python only. A container image needs `PackageType: Image`, and takes neither of them, nor
    `Layers`.
  files:
    main.yaml: |
      Resources:
        Function:
          Type: AWS::Lambda::Function
          Properties:
            Role: arn:aws:iam::111122223333:role/job
            Handler: index.run
            Code: {ZipFile: "def run(event, context): pass"}
  replace:
    "arn:aws:iam::111122223333:role/job": "arn:aws:iam::111122223333:role/job\n      Runtime: python3.13"

lambda-runtime-retired:
  summary: Lambda no longer creates functions with this runtime
  why: >-
    Some time after it deprecates a runtime, Lambda refuses new functions with it. The days come
    from a dated list, and only those that had passed on that date count. While Lambda still updates
    the functions that have the runtime, this is a warning.
  files:
    main.yaml: |
      Resources:
        Function:
          Type: AWS::Lambda::Function
          Properties:
            Role: arn:aws:iam::111122223333:role/job
            Runtime: python2.7
            Handler: index.run
            Code: {ZipFile: "def run(event, context): pass"}
  replace:
    "python2.7": "python3.13"

lambda-runtime-deprecated:
  summary: A function's runtime gets no more patches
  why: >-
    Lambda still creates the function, but will stop doing so. The days come from a dated list.
  off_by_default: true
  files:
    main.yaml: |
      Resources:
        Function:
          Type: AWS::Lambda::Function
          Properties:
            Role: arn:aws:iam::111122223333:role/job
            Runtime: python3.9
            Handler: index.run
            Code: {ZipFile: "def run(event, context): pass"}
    heatc.toml: |
      [severity]
      lambda-runtime-deprecated = "warning"
  replace:
    "python3.9": "python3.13"

lambda-environment:
  summary: A function's variable is reserved, or has a name that Lambda refuses
  why: >-
    Lambda sets the region, the credentials and its own `AWS_LAMBDA_` variables itself, and the code
    can read them. Other names have only letters, digits and `_`.
  files:
    main.yaml: |
      Resources:
        Function:
          Type: AWS::Lambda::Function
          Properties:
            Role: arn:aws:iam::111122223333:role/job
            Runtime: python3.13
            Handler: index.run
            Environment: {Variables: {AWS_REGION: eu-west-1}}
            Code: {ZipFile: "def run(event, context): pass"}
  replace:
    "AWS_REGION": "APP_REGION"

lambda-environment-too-large:
  summary: A function's variables take more than 4 KB
  why: >-
    Lambda measures the names and the values together, as JSON. What is not known yet counts for
    nothing.
  files:
    main.yaml: |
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
  replace:
    "!Split [\",\", \",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,\"]": "[a, b]"

lambda-snapstart:
  summary: A function asks for SnapStart, which its runtime does not have
  why: >-
    SnapStart works from Java 11, Python 3.12 and .NET 8 on. Whether a region has it is not checked.
  files:
    main.yaml: |
      Resources:
        Function:
          Type: AWS::Lambda::Function
          Properties:
            Role: arn:aws:iam::111122223333:role/job
            Runtime: python3.11
            Handler: index.run
            SnapStart: {ApplyOn: PublishedVersions}
            Code: {ZipFile: "def run(event, context): pass"}
  replace:
    "python3.11": "python3.13"

lambda-setting:
  summary: A function's timeout, logging, layers or network is one that Lambda refuses
  why: >-
    A timeout of more than 1,800 seconds needs a capacity provider. Log levels need logs in JSON.
    Subnets and security groups go together.
  files:
    main.yaml: |
      Resources:
        Function:
          Type: AWS::Lambda::Function
          Properties:
            Role: arn:aws:iam::111122223333:role/job
            Runtime: python3.13
            Handler: index.run
            Timeout: 3600
            Code: {ZipFile: "def run(event, context): pass"}
  replace:
    "3600": "900"

lambda-event-source:
  summary: An event source mapping does not suit its source
  why: >-
    A stream needs `StartingPosition`, and a queue cannot have one. A batch of more than 10 messages
    needs a batching window and a standard queue.
  files:
    main.yaml: |
      Resources:
        EventSourceMapping:
          Type: AWS::Lambda::EventSourceMapping
          Properties:
            FunctionName: job
            EventSourceArn: arn:aws:kinesis:us-east-1:111122223333:stream/clicks
  replace:
    "arn:aws:kinesis:us-east-1:111122223333:stream/clicks": "arn:aws:kinesis:us-east-1:111122223333:stream/clicks\n      StartingPosition: LATEST"

lambda-outlasts-visibility:
  summary: A function may run for longer than its queue hides a message
  why: >-
    Lambda refuses such a mapping, as the message would be delivered again while the function still
    works on it. A queue hides a message for 30 seconds unless it says otherwise.
  files:
    main.yaml: |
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
  replace:
    "Timeout: 45": "Timeout: 120"

lambda-permission-principal:
  summary: A permission is for one service, and its source belongs to another
  why: >-
    The stack deploys, but the source cannot invoke the function.
  files:
    main.yaml: |
      Resources:
        Alerts: {Type: AWS::SNS::Topic}
        Invoke:
          Type: AWS::Lambda::Permission
          Properties:
            FunctionName: job
            Action: lambda:InvokeFunction
            Principal: sqs.amazonaws.com
            SourceArn: !Ref Alerts
  replace:
    "sqs.amazonaws": "sns.amazonaws"

dynamodb-capacity:
  summary: A table's throughput does not suit its billing mode
  why: >-
    A table is provisioned unless it says `PAY_PER_REQUEST`. It and each global index then need
    `ProvisionedThroughput`, which an on-demand table cannot have.
  files:
    main.yaml: |
      Resources:
        Table:
          Type: AWS::DynamoDB::Table
          Properties:
            BillingMode: PAY_PER_REQUEST
            ProvisionedThroughput: {ReadCapacityUnits: 5, WriteCapacityUnits: 5}
            AttributeDefinitions:
              - {AttributeName: id, AttributeType: S}
            KeySchema:
              - {AttributeName: id, KeyType: HASH}
  replace:
    "BillingMode: PAY_PER_REQUEST\n      ProvisionedThroughput: {ReadCapacityUnits: 5, WriteCapacityUnits: 5}": "BillingMode: PAY_PER_REQUEST"

dynamodb-attributes:
  summary: A table's `AttributeDefinitions` are not exactly the attributes of its keys
  why: >-
    DynamoDB has no schema for items. It wants the type of each attribute in a key of the table or
    of an index, and refuses any other.
  files:
    main.yaml: |
      Resources:
        Table:
          Type: AWS::DynamoDB::Table
          Properties:
            BillingMode: PAY_PER_REQUEST
            AttributeDefinitions:
              - {AttributeName: id, AttributeType: S}
              - {AttributeName: price, AttributeType: "N"}
            KeySchema:
              - {AttributeName: id, KeyType: HASH}
  replace:
    "Type: S}\n        - {AttributeName: price, AttributeType: \"N\"}": "Type: S}"

dynamodb-keys:
  summary: A table's key or index is not one that DynamoDB can build
  why: >-
    A key is one `HASH` attribute and at most one `RANGE`. A local index shares the table's `HASH`
    key, and needs a table with a `RANGE` key. `NonKeyAttributes` goes with `INCLUDE`. Each index
    has its own name.
  files:
    main.yaml: |
      Resources:
        Table:
          Type: AWS::DynamoDB::Table
          Properties:
            BillingMode: PAY_PER_REQUEST
            AttributeDefinitions:
              - {AttributeName: id, AttributeType: S}
            KeySchema:
              - {AttributeName: id, KeyType: RANGE}
  replace:
    "RANGE": "HASH"

sqs-queue-name:
  summary: A queue's name is not one that SQS takes
  why: >-
    It has up to 80 letters, digits, `-` and `_`. It ends in `.fifo` if, and only if, the queue is
    FIFO.
  files:
    main.yaml: |
      Resources:
        Queue:
          Type: AWS::SQS::Queue
          Properties:
            FifoQueue: true
            QueueName: work
  replace:
    "work": "work.fifo"

sqs-fifo-setting:
  summary: A queue's FIFO settings do not go together
  why: >-
    Only a FIFO queue drops duplicates, and a limit for each message group needs duplicates to be
    sought in each group.
  files:
    main.yaml: |
      Resources:
        Queue:
          Type: AWS::SQS::Queue
          Properties:
            FifoQueue: false
            ContentBasedDeduplication: true
  replace:
    "FifoQueue: false": "FifoQueue: true"

sqs-dead-letter-kind:
  summary: Only one of a queue and its dead-letter queue is FIFO
  why: >-
    SQS moves messages only between queues of the same kind.
  files:
    main.yaml: |
      Resources:
        Failed:
          Type: AWS::SQS::Queue
          Properties: {FifoQueue: false}
        Work:
          Type: AWS::SQS::Queue
          Properties:
            FifoQueue: true
            RedrivePolicy: {deadLetterTargetArn: !GetAtt Failed.Arn, maxReceiveCount: 3}
  replace:
    "{FifoQueue: false}": "{FifoQueue: true}"

sns-topic-name:
  summary: A topic's name is not one that SNS takes
  why: >-
    It has up to 256 letters, digits, `-` and `_`. It ends in `.fifo` if, and only if, the topic is
    FIFO.
  files:
    main.yaml: |
      Resources:
        Topic:
          Type: AWS::SNS::Topic
          Properties:
            FifoTopic: true
            TopicName: orders
  replace:
    "orders": "orders.fifo"

sns-subscription:
  summary: A subscription's endpoint does not suit its protocol or its topic
  why: >-
    `sqs` and `lambda` take an ARN, and `Ref` of a queue or a function gives none. A FIFO queue
    needs a FIFO topic, and a FIFO topic delivers only to queues.
  files:
    main.yaml: |
      Resources:
        Orders: {Type: AWS::SNS::Topic}
        Work: {Type: AWS::SQS::Queue}
        Feed:
          Type: AWS::SNS::Subscription
          Properties:
            TopicArn: !Ref Orders
            Protocol: sqs
            Endpoint: !Ref Work
  replace:
    "!Ref Work": "!GetAtt Work.Arn"
