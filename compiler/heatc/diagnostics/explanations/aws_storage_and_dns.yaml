# S3, KMS, Route 53 and CloudFront. `core.yaml` gives the form.

kms-alias-reserved:
  summary: A key's alias starts with `alias/aws/`
  why: >-
    Those are kept for the keys that AWS manages.
  files:
    main.yaml: |
      Resources:
        Alias:
          Type: AWS::KMS::Alias
          Properties:
            AliasName: alias/aws/files
            TargetKeyId: 1234abcd-12ab-34cd-56ef-1234567890ab
  replace:
    "alias/aws/files": "alias/files"

s3-bucket-name:
  summary: A bucket's name is not one that S3 gives out
  why: >-
    It has 3 to 63 small letters, digits, dots and hyphens, and must do as a host name. A name that
    `Fn::Sub` builds is checked as far as it is known.
  files:
    main.yaml: |
      Resources:
        Bucket:
          Type: AWS::S3::Bucket
          Properties:
            BucketName: team..reports
  replace:
    "team..reports": "team.reports"

s3-acl-disabled:
  summary: A bucket has an ACL, but ACLs are switched off
  why: >-
    Since April 2023 a new bucket has no ACLs unless its `OwnershipControls` switch them on, so a
    template that worked before then fails in a new stack.
  files:
    main.yaml: |
      Resources:
        Bucket:
          Type: AWS::S3::Bucket
          Properties:
            AccessControl: LogDeliveryWrite
  replace:
    "LogDeliveryWrite": "LogDeliveryWrite\n      OwnershipControls: {Rules: [{ObjectOwnership: ObjectWriter}]}"

s3-storage-rule:
  summary: A bucket's rule for tiers, lifecycle or replication is one that S3 refuses
  why: >-
    An archive tier starts at 90 days and the deep one at 180. Each lifecycle rule needs an action
    and an id of its own. Replication needs versioning.
  files:
    main.yaml: |
      Resources:
        Bucket:
          Type: AWS::S3::Bucket
          Properties:
            IntelligentTieringConfigurations:
              - Id: cold
                Status: Enabled
                Tierings: [{AccessTier: ARCHIVE_ACCESS, Days: 89}]
  replace:
    "89": "90"

kms-key-spec:
  summary: A key's use or rotation does not suit its `KeySpec`
  why: >-
    Each spec has its own uses, and `KeyUsage` is `ENCRYPT_DECRYPT` unless it is given. KMS rotates
    only symmetric encryption keys.
  files:
    main.yaml: |
      Resources:
        Key:
          Type: AWS::KMS::Key
          Properties:
            KeySpec: RSA_2048
            KeyUsage: SIGN_VERIFY
            EnableKeyRotation: true
  replace:
    "true": "false"

route53-record-value:
  summary: A DNS record's value does not have the form of its type
  why: >-
    `A` and `AAAA` take addresses; for another name, use `CNAME` or an alias. `TXT` takes strings of
    up to 255 characters, each between double quotes that are a part of the value.
  files:
    main.yaml: |
      Resources:
        RecordSet:
          Type: AWS::Route53::RecordSet
          Properties:
            HostedZoneName: example.com.
            Name: www.example.com
            Type: A
            TTL: 300
            ResourceRecords: [web.example.com]
  replace:
    "web.example.com": "192.0.2.1"

route53-record-form:
  summary: A DNS record mixes or lacks `AliasTarget`, `ResourceRecords` and `TTL`
  why: >-
    A record is an alias, or has values and a `TTL`. It has at most one way of routing, such as
    `Weight`, and then needs a `SetIdentifier`.
  files:
    main.yaml: |
      Resources:
        RecordSet:
          Type: AWS::Route53::RecordSet
          Properties:
            HostedZoneName: example.com.
            Name: www.example.com
            Type: A
            TTL: 300
            AliasTarget: {DNSName: d111111abcdef8.cloudfront.net, HostedZoneId: Z2FDTNDATAQYW2}
  replace:
    "TTL: 300\n      AliasTarget: {DNSName: d111111abcdef8.cloudfront.net, HostedZoneId: Z2FDTNDATAQYW2}": "AliasTarget: {DNSName: d111111abcdef8.cloudfront.net, HostedZoneId: Z2FDTNDATAQYW2}"

route53-name-outside-zone:
  summary: A DNS record's name is not one that its zone can hold
  why: >-
    Route 53 does not add the zone's name to a record's, and refuses a `CNAME` at the top of a zone.
    `HostedZoneName` ends with a dot.
  files:
    main.yaml: |
      Resources:
        RecordSet:
          Type: AWS::Route53::RecordSet
          Properties:
            HostedZoneName: example.com.
            Name: www.example.org
            Type: A
            TTL: 300
            ResourceRecords: [192.0.2.1]
  replace:
    "www.example.org": "www.example.com"

route53-health-check:
  summary: A health check lacks what its type needs
  why: >-
    One that follows an alarm needs `AlarmIdentifier`. One that connects needs an address or a name,
    and for TCP a port.
  files:
    main.yaml: |
      Resources:
        HealthCheck:
          Type: AWS::Route53::HealthCheck
          Properties:
            HealthCheckConfig:
              Type: CLOUDWATCH_METRIC
  replace:
    "CLOUDWATCH_METRIC": "CLOUDWATCH_METRIC\n        AlarmIdentifier: {Name: errors, Region: us-east-1}"

cloudfront-origin:
  summary: A distribution lacks an origin that it names, or has one twice
  why: >-
    `TargetOriginId` is the `Id` of one of the distribution's origins or groups of origins.
  files:
    main.yaml: |
      Resources:
        Distribution:
          Type: AWS::CloudFront::Distribution
          Properties:
            DistributionConfig:
              Enabled: true
              Origins:
                - {Id: site, DomainName: site.s3.amazonaws.com, S3OriginConfig: {}}
              DefaultCacheBehavior:
                TargetOriginId: web
                ViewerProtocolPolicy: https-only
                ForwardedValues: {QueryString: false, Cookies: {Forward: none}}
  replace:
    "TargetOriginId: web": "TargetOriginId: site"

cloudfront-behavior:
  summary: A cache behavior is not one that CloudFront takes
  why: >-
    It needs a cache policy or `ForwardedValues`. Its methods are one of three fixed sets. A
    Lambda@Edge function is a numbered version in `us-east-1`.
  files:
    main.yaml: |
      Resources:
        Distribution:
          Type: AWS::CloudFront::Distribution
          Properties:
            DistributionConfig:
              Enabled: true
              Origins:
                - {Id: site, DomainName: site.s3.amazonaws.com, S3OriginConfig: {}}
              DefaultCacheBehavior:
                TargetOriginId: site
                ViewerProtocolPolicy: https-only
                ForwardedValues: {QueryString: false, Cookies: {Forward: some}}
  replace:
    "some": "none"

cloudfront-alias:
  summary: A distribution's alias is not a domain name, or lacks a certificate
  why: >-
    Only an alias's first label can be `*`. Aliases need a certificate, and one from ACM must be in
    `us-east-1`.
  files:
    main.yaml: |
      Resources:
        Distribution:
          Type: AWS::CloudFront::Distribution
          Properties:
            DistributionConfig:
              Enabled: true
              Aliases: ["www.*.example.com"]
              ViewerCertificate:
                SslSupportMethod: sni-only
                AcmCertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd
              Origins:
                - {Id: site, DomainName: site.s3.amazonaws.com, S3OriginConfig: {}}
              DefaultCacheBehavior:
                TargetOriginId: site
                ViewerProtocolPolicy: https-only
                ForwardedValues: {QueryString: false, Cookies: {Forward: none}}
  replace:
    "www.*.example": "*.example"
