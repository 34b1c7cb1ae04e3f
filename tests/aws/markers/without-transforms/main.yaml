Resources:
  Fn::ForEach::Queues:  # error: transform
    - X
    - [a]
    - Queue${X}: {Type: AWS::SQS::Queue}
  Job:
    Type: AWS::Serverless::Function  # error: transform
Outputs:
  Queue: {Value: !Ref Queuea}
  Role: {Value: !GetAtt JobRole.Arn}
