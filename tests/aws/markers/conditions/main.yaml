Parameters:
  Tier: {Type: String, AllowedValues: [test, live]}
  Flag: {Type: String, Default: "true"}
Conditions:
  Live: !Equals [!Ref Tier, live]
  AsText: !Equals [!Ref Flag, true]
  Both: !And [!Condition Live, !Not [!Condition AsText]]
  Never: !Equals [!Ref Tier, prod]  # warning: never-equal
  BareName: !Not [Live]  # error: bad-condition
  Lonely: !And [!Condition Live]  # error: bad-argument
  Early: !Equals [!Ref Queue, x]  # error: late-value
  EarlyInText: !Equals [!Sub "${Queue.Arn}", x]  # error: late-value
  Unnamed: !Not [!Condition Lvie]  # error: unknown-condition
Resources:
  Queue:
    Type: AWS::SQS::Queue
    Condition: Unnamed
  Inline:
    Type: AWS::SQS::Queue
    Condition: !Equals [a, b]  # error: bad-condition
