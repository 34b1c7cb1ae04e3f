- code: unknown-property
  cfn_lint: E3002
  template: |
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Properties: {Delay: 5}
  twin: {Delay: DelaySeconds}
