- code: route53-record-value
  cfn_lint: E3023
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: A
          TTL: 300
          ResourceRecords: [web.example.com]
  twin: {"web.example.com": "192.0.2.1"}

- code: route53-record-value
  cfn_lint: E3023
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: AAAA
          TTL: 300
          ResourceRecords: [192.0.2.1]
  twin: {"192.0.2.1]": "\"2001:db8::1\"]"}

- code: route53-record-value
  cfn_lint: E3023
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: TXT
          TTL: 300
          ResourceRecords: [hello]
  twin: {"hello]": "'\"hello\"']"}

- code: route53-record-value
  cfn_lint: E3023
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: MX
          TTL: 300
          ResourceRecords: [mail.example.com]
  twin: {"mail.example.com]": "10 mail.example.com]"}

- code: route53-record-value
  cfn_lint: E3023
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: MX
          TTL: 300
          ResourceRecords: [70000 mail]
  twin: {"70000 mail]": "10 mail]"}

- code: route53-record-value
  cfn_lint: E3023
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: CAA
          TTL: 300
          ResourceRecords: [0 issue ca.example]
  twin: {"0 issue ca.example]": "'0 issue \"ca.example\"']"}

- code: route53-record-value
  cfn_lint: E3023
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: CNAME
          TTL: 300
          ResourceRecords: [a.example.com, b.example.com]
  twin: {"a.example.com, b.example.com]": "a.example.com]"}

- code: route53-record-value
  cfn_lint: E3023
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: CNAME
          TTL: 300
          ResourceRecords: [not a name]
  twin: {"not a name]": "a.example.com]"}

- code: route53-record-value
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: SRV
          TTL: 300
          ResourceRecords: [443 a.example.com]
  twin: {"443 a.example.com]": "1 1 443 a.example.com]"}

- code: route53-record-form
  cfn_lint: E3029
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: A
          TTL: 300
          AliasTarget: {DNSName: d111111abcdef8.cloudfront.net, HostedZoneId: Z2FDTNDATAQYW2}
  twin:
    ? "TTL: 300\n      AliasTarget: {DNSName: d111111abcdef8.cloudfront.net, HostedZoneId: Z2FDTNDATAQYW2}"
    : "AliasTarget: {DNSName: d111111abcdef8.cloudfront.net, HostedZoneId: Z2FDTNDATAQYW2}"

- code: route53-record-form
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: A
          ResourceRecords: [192.0.2.1]
  twin: {"     Type: A": "     Type: A\n      TTL: 300"}

- code: route53-record-form
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.com
          Type: A
          TTL: 300
          Weight: 10
          ResourceRecords: [192.0.2.1]
  twin: {"TTL: 300\n      Weight: 10": "TTL: 300"}

- code: route53-name-outside-zone
  cfn_lint: E3041
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: www.example.org
          Type: A
          TTL: 300
          ResourceRecords: [192.0.2.1]
  twin: {"www.example.org": "www.example.com"}

- code: route53-name-outside-zone
  cfn_lint: E3041
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: wwwexample.com
          Type: A
          TTL: 300
          ResourceRecords: [192.0.2.1]
  twin: {"wwwexample": "www.example"}

- code: route53-name-outside-zone
  cfn_lint: E3041
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com
          Name: www.example.com
          Type: A
          TTL: 300
          ResourceRecords: [192.0.2.1]
  twin: {"HostedZoneName: example.com\n": "HostedZoneName: example.com.\n"}

- code: route53-name-outside-zone
  template: |
    Resources:
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: example.com
          Type: CNAME
          TTL: 300
          ResourceRecords: [web.example.org]
  twin: {" Name: example.com": " Name: www.example.com"}

- code: route53-name-outside-zone
  template: |
    Resources:
      Zone: {Type: AWS::Route53::HostedZone, Properties: {Name: example.com}}
      RecordSet:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneId: !Ref Zone
          Name: !Sub ${AWS::StackName}.example.org
          Type: A
          TTL: 300
          ResourceRecords: [192.0.2.1]
  twin: {"}.example.org": "}.example.com"}

- code: route53-health-check
  cfn_lint: E3661
  template: |
    Resources:
      HealthCheck:
        Type: AWS::Route53::HealthCheck
        Properties:
          HealthCheckConfig:
            Type: CLOUDWATCH_METRIC
  twin:
    ? "CLOUDWATCH_METRIC"
    : "CLOUDWATCH_METRIC\n        AlarmIdentifier: {Name: errors, Region: us-east-1}"

- code: route53-health-check
  template: |
    Resources:
      HealthCheck:
        Type: AWS::Route53::HealthCheck
        Properties:
          HealthCheckConfig:
            Type: HTTPS
            AlarmIdentifier: {Name: errors, Region: us-east-1}
  twin: {"HTTPS": "CLOUDWATCH_METRIC"}
