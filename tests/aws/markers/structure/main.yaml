AWSTemplateFormatVersion: 2012-12-12  # error: bad-version
Groups: {}  # error: unknown-key
Mappings:
  Shallow: {a: b}  # error: bad-structure
  Computed: {a: {b: !Ref AWS::Region}}  # error: bad-structure
Resources:
  Untyped: {Properties: {}}  # error: bad-structure
  Misplaced: {Type: AWS::SQS::Queue, DelaySeconds: 1}  # error: unknown-key
  Empty:
    Type: AWS::SQS::Queue
    Properties:  # warning: bad-structure
  Waiting:
    Type: AWS::SQS::Queue
    DependsOn: !Ref Empty  # error: bad-structure
  Anchored:
    Type: AWS::SQS::Queue
    Properties: &shared {DelaySeconds: 1}
  Aliased:
    Type: AWS::SQS::Queue
    Properties: *shared  # warning: yaml-surprise
  Hot:
    Type: AWS::SQS::Queue
    Metadata:
      Name: {get_param: name}  # warning: plain-data
Outputs:
  Valueless: {Description: x}  # error: bad-structure
  BareExport: {Value: x, Export: name}  # error: bad-structure
  Spaced: {Value: x, Export: {Name: !Sub "${AWS::StackName}_x"}}  # error: bad-name
  First: {Value: x, Export: {Name: !Sub "${AWS::StackName}-x"}}
  Second: {Value: x, Export: {Name: !Sub "${AWS::StackName}-x"}}  # error: bad-name
