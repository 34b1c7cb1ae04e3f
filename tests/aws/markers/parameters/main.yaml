Parameters:
  Flag: {Type: Boolean}  # error: bad-parameter
  Untyped: {Default: x}  # error: bad-parameter
  Misspelt: {Type: String, Defualt: x}  # error: unknown-key
  Undocumented: {Type: List<Text>}  # warning: bad-parameter
  Listed: {Type: CommaDelimitedList, Default: [a, b]}  # error: bad-parameter
  Word: {Type: Number, Default: ten}  # error: constraint
  Low: {Type: Number, Default: 1, MinValue: 2}  # error: constraint
  Ports: {Type: List<Number>, Default: "80, http"}  # error: constraint
  Members: {Type: CommaDelimitedList, Default: "a, b", AllowedValues: [a, b]}
  Partly: {Type: String, Default: ab1, AllowedPattern: "[a-z]+"}  # error: constraint
  Either: {Type: String, Default: ab, AllowedPattern: a|ab}
  Java: {Type: String, Default: b, AllowedPattern: "[a-z&&[^a]]"}
  Ranged: {Type: String, MinValue: 2}  # warning: bad-parameter
  Stored: {Type: "AWS::SSM::Parameter::Value<List<AWS::EC2::Subnet::Id>>", Default: /net/subnets}
  with_underscore: {Type: String}  # error: bad-name
Resources:
  Routes:
    Type: AWS::EC2::RouteTable
    Properties:
      VpcId: !Select [0, !Ref Stored]  # error: wrong-kind
