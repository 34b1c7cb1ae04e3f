Transform: Count  # warning: not-checked
Settings: {any: thing}
Resources:
  Many:
    Type: AWS::SQS::Queue
    Count: 3  # warning: unknown-key
  Invented:
    Type: AWS::S3::Object  # warning: unknown-type
  First:  # warning: cycle
    Type: AWS::SQS::Queue
    DependsOn: Second
  Second:
    Type: AWS::SQS::Queue
    DependsOn: [First, Many2]
