Parameters:
  Left: {Type: String, Default: "off"}
  Right: {Type: String, Default: "off"}
  Subnets: {Type: List<AWS::EC2::Subnet::Id>}
Rules:
  OneOfThem:
    Assertions:
      - Assert: !Contains [[!Ref Left, !Ref Right], "on"]  # warning: failed-rule
        AssetDescription: switch one on  # warning: unknown-key
  AsksTheCloud:
    Assertions:
      - Assert: !EachMemberEquals [!ValueOf [Subnets, VpcId], vpc-1]
  Never:
    Assertions:
      - Assert: !EachMemberIn [[a, b], [a]]  # error: failed-rule
  Empty: {}  # error: bad-structure
Resources:
  Queue: {Type: AWS::SQS::Queue}
