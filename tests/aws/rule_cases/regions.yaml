- code: unknown-region
  severity: warning
  region: eu-wset-1
  twin_region: eu-west-1
  differs: It stops at an unknown region, and checks nothing
  template: |
    Resources:
      Jobs: {Type: AWS::SQS::Queue}
  twin: {}

- code: type-not-in-region
  cfn_lint: E3006
  severity: warning
  region: cn-north-1
  template: |
    Resources:
      Address:
        Type: AWS::Lightsail::StaticIp
        Properties: {StaticIpName: shop}
  twin: {"Lightsail::StaticIp": "SQS::Queue", StaticIpName: QueueName}

- code: fixed-to-other-region
  region: eu-west-1
  template: |
    Resources:
      Audit:
        Type: AWS::Logs::LogGroup
        Properties:
          KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
  twin: {us-east-1: eu-west-1}
