Parameters:
  Name: {Type: String}
  Names: {Type: CommaDelimitedList}
Mappings:
  Sizes:
    small: {Delay: 1}
Resources:
  Net:
    Type: AWS::EC2::VPC
    Properties: {CidrBlock: 10.0.0.0/16}
Outputs:
  Misspelt:
    Value: !Subb x  # error: bad-argument
  HeatsOwn:
    Value: {Fn::Replace: [{a: b}, a]}  # error: bad-argument
  FromRules:
    Value: !Contains [[a], a]  # error: bad-argument
  NoTransform:
    Value: !Length [a]  # error: transform
  RefToAttribute:
    Value: !Ref Net.CidrBlock  # error: unknown-parameter
  RefComputed:
    Value: {Ref: !Ref Name}  # error: bad-argument
  NoAttribute:
    Value: !GetAtt Net  # error: bad-argument
  ShellVariable:
    Value: !Sub |
      #!/bin/sh
      echo ${!HOME} ${Name} ${ AWS::Region }
      echo ${PORT:-80}  # error: bad-argument
  UnknownVariable:
    Value: !Sub |
      first ${Name}
      then ${Nmae}  # error: unknown-parameter
  PolicyVariable:
    Value: !Sub home/${aws:username}  # error: unknown-parameter
  FaultInUnusedVariable:
    Value: !Sub [plain, {Spare: !Ref Nothing}]  # error: unknown-parameter
  ListAlone:
    Value: !Sub ${Names}  # error: type-mismatch
  ComputedDelimiter:
    Value: !Join [!Ref Name, [a, b]]  # error: bad-argument
  JoinOfText:
    Value: !Join [",", !Ref Name]  # error: type-mismatch
  SelectFromMap:
    Value: !Select [a, {a: b}]  # error: bad-argument
  Negative:
    Value: !Select [-1, !Ref Names]  # error: bad-argument
  PastTheBlocks:
    Value: !Select [4, !Cidr [!GetAtt Net.CidrBlock, 4, 8]]  # error: missing-key
  NoSize:
    Value: !Select [0, !Cidr [10.0.0.0/16, 4]]  # warning: bad-argument
  NoMapping:
    Value: !FindInMap [Size, small, Delay, {DefaultValue: 1}]  # error: missing-key
  NoRowHasIt:
    Value: !FindInMap [Sizes, !Ref Name, Dealy]  # error: missing-key
  BareDefault:
    Value: !FindInMap [Sizes, small, Delay, 1]  # error: bad-argument
  ZonesOfNothing:
    Value: !Select [0, {Fn::GetAZs: !Ref Region}]  # error: unknown-parameter
  HalfAnOutput:
    Value: {Fn::GetStackOutput: {StackName: base}}  # error: bad-argument
  TestAsValue:
    Value: !Equals [a, b]  # warning: bad-condition
