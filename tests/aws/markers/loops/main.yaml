Transform: AWS::LanguageExtensions
Parameters:
  One: {Type: String, Default: a}
Resources:
  Fn::ForEach::Twice:
    - X
    - [a, a]
    - Queue${X}: {Type: AWS::SQS::Queue}  # error: transform
  Fn::ForEach::Short: [X, [a]]  # error: transform
  Fn::ForEach::NoList:
    - X
    - !Ref One  # error: transform
    - Topic${X}: {Type: AWS::SNS::Topic}
  Fn::ForEach::NoParameter:
    - X
    - !Ref Many  # error: transform
    - Other${X}: {Type: AWS::SNS::Topic}
  Nameless:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: {Ref: !Ref AWS::NoValue}  # warning: not-checked
  Fn::ForEach::Delays:
    - Delay
    - [10, 1000, 2000]
    - Slow${Delay}:
        Type: AWS::SQS::Queue
        Properties:
          DelaySeconds: !Ref Delay  # error: constraint
