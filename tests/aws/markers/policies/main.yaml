Parameters:
  Tier: {Type: String}
Conditions:
  Live: !Equals [!Ref Tier, live]
Resources:
  Chosen:
    Type: AWS::SQS::Queue
    DeletionPolicy: !If [Live, RetainExceptOnCreate, !Ref AWS::NoValue]
  Lower:
    Type: AWS::SQS::Queue
    DeletionPolicy: retain  # error: bad-structure
  OnlyForDeletion:
    Type: AWS::SQS::Queue
    UpdateReplacePolicy: RetainExceptOnCreate  # error: bad-structure
  NoSnapshots:
    Type: AWS::SQS::Queue
    DeletionPolicy: Snapshot  # warning: resource-rule
  NoUpdates:
    Type: AWS::SQS::Queue
    UpdatePolicy: {UseOnlineResharding: true}  # warning: resource-rule
  Gate:
    Type: AWS::CloudFormation::WaitCondition
    CreationPolicy:
      ResourceSignal:
        Count: many  # warning: type-mismatch
        TimeOut: PT5M  # warning: unknown-property
