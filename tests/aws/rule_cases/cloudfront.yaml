- code: cloudfront-origin
  cfn_lint: E3057
  template: |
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
  twin: {"TargetOriginId: web": "TargetOriginId: site"}

- code: cloudfront-origin
  template: |
    Resources:
      Distribution:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Origins:
              - {Id: site, DomainName: site.s3.amazonaws.com, S3OriginConfig: {}}
              - {Id: site, DomainName: api.s3.amazonaws.com, S3OriginConfig: {}}
            DefaultCacheBehavior:
              TargetOriginId: site
              ViewerProtocolPolicy: https-only
              ForwardedValues: {QueryString: false, Cookies: {Forward: none}}
  twin: {"}}\n          - {Id: site": "}}\n          - {Id: api"}

- code: cloudfront-behavior
  cfn_lint: E3722
  template: |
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
  twin: {"some": "none"}

- code: cloudfront-behavior
  template: |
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
              Compress: true
  twin: {"Compress: true": "ForwardedValues: {QueryString: false, Cookies: {Forward: none}}"}

- code: cloudfront-behavior
  template: |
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
              AllowedMethods: [GET, HEAD, POST]
              ForwardedValues: {QueryString: false, Cookies: {Forward: none}}
  twin: {"POST]": "OPTIONS]"}

- code: cloudfront-alias
  cfn_lint: E3013
  template: |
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
  twin: {"www.*.example": "*.example"}

- code: cloudfront-alias
  cfn_lint: E3013
  severity: warning
  template: |
    Resources:
      Distribution:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Aliases: ["WWW.example.com"]
            ViewerCertificate:
              SslSupportMethod: sni-only
              AcmCertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd
            Origins:
              - {Id: site, DomainName: site.s3.amazonaws.com, S3OriginConfig: {}}
            DefaultCacheBehavior:
              TargetOriginId: site
              ViewerProtocolPolicy: https-only
              ForwardedValues: {QueryString: false, Cookies: {Forward: none}}
  twin: {"WWW.example": "*.example"}

- code: cloudfront-alias
  template: |
    Resources:
      Distribution:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Aliases: ["*.example.com"]
            ViewerCertificate:
              SslSupportMethod: sni-only
              AcmCertificateArn: arn:aws:acm:eu-west-1:111122223333:certificate/1234abcd
            Origins:
              - {Id: site, DomainName: site.s3.amazonaws.com, S3OriginConfig: {}}
            DefaultCacheBehavior:
              TargetOriginId: site
              ViewerProtocolPolicy: https-only
              ForwardedValues: {QueryString: false, Cookies: {Forward: none}}
  twin: {"eu-west-1": "us-east-1"}

- code: cloudfront-alias
  severity: warning
  template: |
    Resources:
      Distribution:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Aliases: ["*.example.com"]
            Origins:
              - {Id: site, DomainName: site.s3.amazonaws.com, S3OriginConfig: {}}
            DefaultCacheBehavior:
              TargetOriginId: site
              ViewerProtocolPolicy: https-only
              ForwardedValues: {QueryString: false, Cookies: {Forward: none}}
  twin:
    ? "\"*.example.com\"]"
    : "\"*.example.com\"]\n        ViewerCertificate:\n          SslSupportMethod: sni-only\n          AcmCertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd"
