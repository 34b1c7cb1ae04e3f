- code: sqs-queue-name
  cfn_lint: E3501
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Properties:
          FifoQueue: true
          QueueName: work
  twin: {"work": "work.fifo"}

- code: sqs-queue-name
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Properties:
          FifoQueue: false
          QueueName: work.fifo
  twin: {"false": "true"}

- code: sqs-queue-name
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Properties:
          FifoQueue: true
          QueueName: work.eu.fifo
  twin: {"work.eu.fifo": "work.fifo"}

- code: sqs-queue-name
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Properties:
          FifoQueue: true
          QueueName: !Sub ${AWS::StackName}-work
  twin: {"-work": "-work.fifo"}

- code: sqs-fifo-setting
  cfn_lint: E3501
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Properties:
          FifoQueue: false
          ContentBasedDeduplication: true
  twin: {"FifoQueue: false": "FifoQueue: true"}

- code: sqs-fifo-setting
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Properties:
          FifoQueue: true
          FifoThroughputLimit: perMessageGroupId
  twin: {"FifoThroughputLimit: perMessageGroupId": "ContentBasedDeduplication: true"}

- code: sqs-dead-letter-kind
  cfn_lint: E3502
  template: |
    Resources:
      Failed:
        Type: AWS::SQS::Queue
        Properties: {FifoQueue: false}
      Work:
        Type: AWS::SQS::Queue
        Properties:
          FifoQueue: true
          RedrivePolicy: {deadLetterTargetArn: !GetAtt Failed.Arn, maxReceiveCount: 3}
  twin: {"{FifoQueue: false}": "{FifoQueue: true}"}

- code: sqs-dead-letter-kind
  cfn_lint: E3502
  template: |
    Resources:
      Failed:
        Type: AWS::SQS::Queue
        Properties: {FifoQueue: true}
      Work:
        Type: AWS::SQS::Queue
        Properties:
          DelaySeconds: 5
          RedrivePolicy: {deadLetterTargetArn: !GetAtt Failed.Arn, maxReceiveCount: 3}
  twin: {"      DelaySeconds: 5": "      FifoQueue: true"}

- code: sqs-dead-letter-kind
  template: |
    Resources:
      Failed:
        Type: AWS::SQS::Queue
        Properties: {FifoQueue: true}
      Work:
        Type: AWS::SQS::Queue
        Properties:
          FifoQueue: true
          RedrivePolicy: {deadLetterTargetArn: "arn:aws:sqs:us-east-1:111122223333:failed", maxReceiveCount: 3}
  twin: {"failed": "failed.fifo"}

- code: sns-topic-name
  template: |
    Resources:
      Topic:
        Type: AWS::SNS::Topic
        Properties:
          FifoTopic: true
          TopicName: orders
  twin: {"orders": "orders.fifo"}

- code: sns-subscription
  cfn_lint: W3694
  differs: It does not know that a queue's Ref is a URL
  template: |
    Resources:
      Orders: {Type: AWS::SNS::Topic}
      Work: {Type: AWS::SQS::Queue}
      Feed:
        Type: AWS::SNS::Subscription
        Properties:
          TopicArn: !Ref Orders
          Protocol: sqs
          Endpoint: !Ref Work
  twin: {"!Ref Work": "!GetAtt Work.Arn"}

- code: sns-subscription
  cfn_lint: W3694
  template: |
    Resources:
      Orders: {Type: AWS::SNS::Topic}
      Work: {Type: AWS::SQS::Queue}
      Feed:
        Type: AWS::SNS::Subscription
        Properties:
          TopicArn: !Ref Orders
          Protocol: lambda
          Endpoint: !GetAtt Work.Arn
  twin: {"Protocol: lambda": "Protocol: sqs"}

- code: sns-subscription
  template: |
    Resources:
      Orders: {Type: AWS::SNS::Topic}
      Work: {Type: AWS::SQS::Queue, Properties: {FifoQueue: true}}
      Feed:
        Type: AWS::SNS::Subscription
        Properties:
          TopicArn: !Ref Orders
          Protocol: sqs
          Endpoint: !GetAtt Work.Arn
  twin: {"Queue, Properties: {FifoQueue: true}}": "Queue}"}

- code: sns-subscription
  template: |
    Resources:
      Orders: {Type: AWS::SNS::Topic}
      Work: {Type: AWS::SQS::Queue}
      Feed:
        Type: AWS::SNS::Subscription
        Properties:
          TopicArn: !Ref Orders
          Protocol: https
          Endpoint: http://example.com/hook
  twin: {"http://": "https://"}
