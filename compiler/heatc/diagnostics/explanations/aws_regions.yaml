unknown-region:
  summary: The stack is checked for a region that AWS is not known to have
  why: >-
    A misspelt region makes every lookup by region miss, and switches off the checks of what the
    region offers. This is a warning, since the region may be newer than heatc's list.
  check: .
  files:
    heatc.toml: |
      region = "us-eats-1"
    main.yaml: |
      Resources:
        Topic: {Type: AWS::SNS::Topic}
  replace:
    us-eats-1: us-east-1

type-not-in-region:
  summary: A resource's type is not known to be offered in the region
  why: >-
    CloudFormation refuses a type that the region lacks. This is a warning, since the region may
    have gained the type after heatc's list was made. It is given only if you name a region.
  check: .
  files:
    heatc.toml: |
      region = "cn-north-1"
    main.yaml: |
      Resources:
        Address:
          Type: AWS::Lightsail::StaticIp
          Properties: {StaticIpName: front}
  replace:
    cn-north-1: eu-west-1

fixed-to-other-region:
  summary: An ARN or a zone is written out for another region or partition than the stack's
  why: >-
    A layer, a key, a listener's certificate and a zone must be in the stack's own region, and no
    property takes an ARN of another partition. Where AWS may accept the ARN, this is a warning.
    Properties whose purpose is to reach another region, such as policies and replicas, are held
    only to the partition. It is given only if you name a region.
  check: .
  files:
    heatc.toml: |
      region = ["us-east-1", "eu-west-1"]
    main.yaml: |
      Resources:
        Log:
          Type: AWS::Logs::LogGroup
          Properties:
            KmsKeyId: !Sub arn:aws:kms:us-east-1:${AWS::AccountId}:alias/logs
  replace:
    "kms:us-east-1": "kms:${AWS::Region}"
