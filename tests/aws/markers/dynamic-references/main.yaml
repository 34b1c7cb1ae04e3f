Parameters:
  Stage: {Type: String}
  Provider: {Type: String}
Conditions:
  Live: !Equals [!Ref Stage, live]
Resources:
  Sound:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: "{{resolve:ssm:/app/delay:3}}"
      MaximumMessageSize: !Sub "{{resolve:ssm:/${Stage}/size}}"
      QueueName: "{{resolve:secretsmanager:arn:aws:secretsmanager:eu-west-1:123456789012:secret:q:SecretString:name}}"
  Login:
    Type: AWS::IAM::User
    Properties:
      LoginProfile:
        Password: !Sub "{{resolve:ssm-secure:/${Stage}/password}}"
  Built:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName: !Sub "{{resolve:ssm-secure:/${Stage}/title}}"  # error: dynamic-reference
      TopicName: !Join ["", ["{{resolve:ssm-secure:", !Ref Stage, "}}"]]  # error: dynamic-reference
  Malformed:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName: "{{resolve:secretsmanager:db:password}}"  # error: dynamic-reference
      TopicName: !If [Live, "{{resolve:ssm:a b}}", x]  # warning: dynamic-reference
      KmsMasterKeyId: "{{resolve:vault:key}}"  # warning: dynamic-reference
  Lookup:
    Type: Custom::Lookup
    Properties:
      ServiceToken: !Ref Provider
      Plain: "{{resolve:ssm:/app/name}}"
      Secure: !Sub "{{resolve:ssm-secure:/${Stage}/key}}"  # error: dynamic-reference
      Secret: "{{resolve:secretsmanager:db}}"  # warning: dynamic-reference
Outputs:
  Shown:
    Value: "{{resolve:secretsmanager:db}}"  # warning: dynamic-reference
