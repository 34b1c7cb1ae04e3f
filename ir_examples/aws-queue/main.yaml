Description: A CloudFormation template, through the same IR.

Parameters:
  Tier: {Type: String, AllowedValues: [test, live]}

Conditions:
  Live: !Equals [!Ref Tier, live]

Resources:
  Inbox:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub '${AWS::StackName}-inbox'
      DelaySeconds: !If [Live, 20, !Ref AWS::NoValue]

  Feed:
    Type: AWS::SNS::Topic
    Properties:
      Subscription:
        - {Protocol: sqs, Endpoint: !GetAtt Inbox.Arn}

Outputs:
  InboxUrl:
    Value: !Ref Inbox
