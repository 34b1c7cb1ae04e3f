- code: s3-bucket-name
  cfn_lint: E1161
  template: |
    Resources:
      Bucket:
        Type: AWS::S3::Bucket
        Properties:
          BucketName: team..reports
  twin: {"team..reports": "team.reports"}

- code: s3-bucket-name
  template: |
    Resources:
      Bucket:
        Type: AWS::S3::Bucket
        Properties:
          BucketName: !Sub ${AWS::AccountId}_Reports
  twin: {"_Reports": "-reports"}

- code: s3-acl-disabled
  cfn_lint: E3045
  template: |
    Resources:
      Bucket:
        Type: AWS::S3::Bucket
        Properties:
          AccessControl: LogDeliveryWrite
  twin:
    ? "LogDeliveryWrite"
    : "LogDeliveryWrite\n      OwnershipControls: {Rules: [{ObjectOwnership: ObjectWriter}]}"

- code: s3-acl-disabled
  cfn_lint: E3045
  template: |
    Resources:
      Bucket:
        Type: AWS::S3::Bucket
        Properties:
          AccessControl: LogDeliveryWrite
          OwnershipControls: {Rules: [{ObjectOwnership: BucketOwnerEnforced}]}
  twin: {"BucketOwnerEnforced": "ObjectWriter"}

- code: s3-storage-rule
  cfn_lint: E3061
  template: |
    Resources:
      Bucket:
        Type: AWS::S3::Bucket
        Properties:
          IntelligentTieringConfigurations:
            - Id: cold
              Status: Enabled
              Tierings: [{AccessTier: ARCHIVE_ACCESS, Days: 89}]
  twin: {"89": "90"}

- code: s3-storage-rule
  template: |
    Resources:
      Bucket:
        Type: AWS::S3::Bucket
        Properties:
          LifecycleConfiguration:
            Rules:
              - {Id: old, Status: Enabled}
              - {Id: parts, Status: Enabled, Prefix: parts/, ExpirationInDays: 1}
  twin: {"old, Status: Enabled": "old, Status: Enabled, ExpirationInDays: 30"}

- code: s3-storage-rule
  template: |
    Resources:
      Bucket:
        Type: AWS::S3::Bucket
        Properties:
          LifecycleConfiguration:
            Rules:
              - {Id: old, Status: Enabled, ExpirationInDays: 30}
              - {Id: old, Status: Enabled, Prefix: parts/, ExpirationInDays: 1}
  twin: {"30}\n          - {Id: old": "30}\n          - {Id: parts"}

- code: s3-storage-rule
  template: |
    Resources:
      Bucket:
        Type: AWS::S3::Bucket
        Properties:
          VersioningConfiguration: {Status: Suspended}
          ReplicationConfiguration:
            Role: arn:aws:iam::111122223333:role/copy
            Rules: [{Status: Enabled, Destination: {Bucket: "arn:aws:s3:::copies"}}]
  twin: {"{Status: Suspended}": "{Status: Enabled}"}

- code: kms-key-spec
  template: |
    Resources:
      Key:
        Type: AWS::KMS::Key
        Properties:
          KeySpec: RSA_2048
          KeyUsage: SIGN_VERIFY
          EnableKeyRotation: true
  twin: {"true": "false"}

- code: kms-key-spec
  template: |
    Resources:
      Key:
        Type: AWS::KMS::Key
        Properties:
          KeySpec: HMAC_256
          KeyUsage: SIGN_VERIFY
          EnableKeyRotation: false
  twin: {"HMAC_256": "RSA_2048"}
