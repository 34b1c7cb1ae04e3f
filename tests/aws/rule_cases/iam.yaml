- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Permit
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"Effect: Permit": "Effect: Allow"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"Effect: allow": "Effect: Allow"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"Sid: Read": "Sid: Read\n            Effect: Allow"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
  twin: {"s3:GetObject": "s3:GetObject\n            Resource: arn:aws:s3:::reports/*"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Actions: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"Actions:": "Action:"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-18"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"2012-10-18": "2012-10-17"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statements:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"Statements:": "Statement:"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Principal: "*"
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"Principal: \"*\"": "Sid: Read"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - NotAction: s3:PutObject
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"NotAction: s3:PutObject": "Sid: Read"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: []
                Resource: arn:aws:s3:::reports/*
  twin: {"[]": "s3:GetObject"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: [{s3: GetObject}]
                Resource: arn:aws:s3:::reports/*
  twin: {"[{s3: GetObject}]": "s3:GetObject"}

- code: iam-policy-grammar
  cfn_lint: E3510
  severity: warning
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: [[s3:GetObject]]
                Resource: arn:aws:s3:::reports/*
  twin: {"[[s3:GetObject]]": "s3:GetObject"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Read
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"- Read\n          - Sid: Read": "- Sid: Read"}

- code: iam-policy-action
  cfn_lint: W3037
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"GetObject": "s3:GetObject"}

- code: iam-policy-action
  cfn_lint: W3037
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3::GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"s3::GetObject": "s3:GetObject"}

- code: iam-policy-action
  cfn_lint: W3037
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3_api:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"s3_api:GetObject": "s3:GetObject"}

- code: iam-policy-resource
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: reports/*
  twin: {"reports/*": "arn:aws:s3:::reports/*"}

- code: iam-policy-resource
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${Reports}/*
  twin: {"!Sub ${Reports}/*": "!Sub ${Reports.Arn}/*"}

- code: iam-policy-resource
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: !Ref Reports
  twin: {"!Ref Reports": "!GetAtt Reports.Arn"}

- code: iam-policy-resource
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:s3:::reports/*
  twin: {"arn:s3:::": "arn:aws:s3:::"}

- code: iam-policy-resource
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws::s3::reports/*
  twin: {"arn:aws::s3::": "arn:aws:s3:::"}

- code: iam-policy-resource
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3::reports/*
  twin: {"s3::reports": "s3:::reports"}

- code: iam-policy-resource
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: !Sub arn:${AWS::Partition}:iam:${AWS::Region}:${AWS::AccountId}:role/app
  twin: {"iam:${AWS::Region}:": "iam::"}

- code: iam-policy-resource
  cfn_lint: E3510
  severity: warning
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:logs:us-east-1:log-group:app:*
  twin: {"arn:aws:logs:us-east-1:log-group:app:*": "arn:aws:s3:::reports/*"}

- code: iam-policy-condition
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
                Condition:
                  StringEqual: {"aws:PrincipalTag/team": sales}
  twin: {"StringEqual": "StringEquals"}

- code: iam-policy-condition
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
                Condition:
                  ForAnyValues:StringEquals: {"aws:PrincipalTag/team": sales}
  twin: {"ForAnyValues:StringEquals": "ForAnyValue:StringEquals"}

- code: iam-policy-condition
  cfn_lint: E3510
  severity: warning
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
                Condition:
                  stringEquals: {"aws:PrincipalTag/team": sales}
  twin: {"stringEquals": "StringEquals"}

- code: iam-policy-condition
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
                Condition:
                  StringEquals: sales
  twin: {"sales": "{\"aws:PrincipalTag/team\": sales}"}

- code: iam-policy-condition
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
                Condition:
                  StringEquals: {"aws:PrincipalTag/team": {is: sales}}
  twin: {"{is: sales}": "sales"}

- code: iam-policy-condition
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
                Condition: IsProduction
  twin: {" IsProduction": "\n              StringEquals: {\"aws:PrincipalTag/team\": sales}"}

- code: iam-policy-condition
  cfn_lint: E3510
  severity: warning
  differs: It reports nothing for this value
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
                Condition:
                  "Null": {"aws:PrincipalTag/team": sales}
  twin: {"\"Null\"": "StringEquals"}

- code: iam-policy-sid
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
              - {Sid: Read, Effect: Allow, Action: "s3:ListAllMyBuckets", Resource: "*"}
  twin: {"{Sid: Read": "{Sid: List"}

- code: iam-policy-sid
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: read-reports
                Effect: Allow
                Action: s3:GetObject
                Resource: arn:aws:s3:::reports/*
  twin: {"Sid: read-reports": "Sid: Read"}

- code: iam-policy-grammar
  cfn_lint: E3510
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::User
        Properties:
          Policies:
            - PolicyName: read
              PolicyDocument: |
                {"Version": "2012-10-17", "Statement": [
                  {"Effect": "Permit", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::reports/*"}
                ]}
  twin: {"\"Permit\"": "\"Allow\""}

- code: iam-policy-grammar
  template: |
    Parameters:
      Bucket: {Type: String}
    Resources:
      Reader:
        Type: AWS::IAM::User
        Properties:
          Policies:
            - PolicyName: read
              PolicyDocument: !Sub |
                {"Version": "2012-10-17", "Statement": [
                  {"Effect": "Permit", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::${Bucket}/*"}
                ]}
  twin: {"\"Permit\"": "\"Allow\""}

- code: iam-policy-grammar
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::User
        Properties:
          Policies:
            - PolicyName: read
              PolicyDocument: |
                {"Version": "2012-10-17", "Statement": [
                  {"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::reports/*"},
                ]}
  twin: {"/*\"},": "/*\"}"}

- code: iam-policy-resource
  template: |
    Parameters:
      Bucket: {Type: String}
    Resources:
      Reader:
        Type: AWS::IAM::User
        Properties:
          Policies:
            - PolicyName: read
              PolicyDocument: !Sub |
                {"Version": "2012-10-17", "Statement": [
                  {"Effect": "Allow", "Action": "s3:GetObject", "Resource": "s3://${Bucket}/*"}
                ]}
  twin: {"\"s3://$": "\"arn:aws:s3:::$"}

- code: iam-policy-too-large
  template: |
    Mappings:
      Paths:
        Reports: {Long: "quarterly/quarterly/quarterly/quarterly/quarterly/quarterly/quarterly/"}
    Resources:
      Reader:
        Type: AWS::IAM::User
        Properties:
          Policies:
            - PolicyName: read
              PolicyDocument:
                Version: "2012-10-17"
                Statement:
                  Effect: Allow
                  Action: s3:GetObject
                  Resource: !Sub
                    - arn:aws:s3:::reports/${A}${A}${A}${A}${A}${A}${A}${A}
                    - A: !Sub ["${B}${B}${B}${B}", {B: !FindInMap [Paths, Reports, Long]}]
  twin: {"\"${B}${B}${B}${B}\"": "\"${B}\""}

- code: iam-policy-grammar
  cfn_lint: E3530
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
  twin:
    ? "sts:AssumeRole"
    : "sts:AssumeRole\n            Principal: {AWS: \"arn:aws:iam::111122223333:root\"}"

- code: iam-policy-grammar
  cfn_lint: E3530
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {AWS: "arn:aws:iam::111122223333:root"}
                Resource: "*"
  twin:
    ? "{AWS: \"arn:aws:iam::111122223333:root\"}\n            Resource: \"*\""
    : "{AWS: \"arn:aws:iam::111122223333:root\"}"

- code: iam-policy-grammar
  cfn_lint: E3530
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                NotPrincipal: {AWS: "arn:aws:iam::111122223333:root"}
  twin: {" NotPrincipal": " Principal"}

- code: iam-policy-principal
  cfn_lint: E3530
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {AWS: "arn:aws::iam::111122223333:root"}
  twin: {"aws::iam::1": "aws:iam::1"}

- code: iam-policy-principal
  cfn_lint: E3530
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {AWS: "arn:aws:iam::111122223333:group/admins"}
  twin: {":group/admins": ":root"}

- code: iam-policy-principal
  cfn_lint: E3530
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {AWS: "arn:aws:iam::1111:root"}
  twin: {"1111": "111122223333"}

- code: iam-policy-principal
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {AWS: "arn:aws:iam::111122223333:role/*"}
  twin: {":role/*": ":root"}

- code: iam-policy-principal
  cfn_lint: E3530
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: "*"
  twin: {"\"*\"": "{AWS: \"arn:aws:iam::111122223333:root\"}"}

- code: iam-policy-principal
  cfn_lint: E3530
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: lambda.amazonaws.com
  twin: {"lambda.amazonaws.com": "{AWS: \"arn:aws:iam::111122223333:root\"}"}

- code: iam-policy-principal
  cfn_lint: E3530
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {AWS: lambda.amazonaws.com}
  twin: {"{AWS:": "{Service:"}

- code: iam-policy-principal
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {Services: lambda.amazonaws.com}
  twin: {"{Services:": "{Service:"}

- code: iam-policy-principal
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {Service: lambda}
  twin: {"lambda": "lambda.amazonaws.com"}

- code: iam-policy-principal
  template: |
    Resources:
      Admin: {Type: AWS::IAM::User}
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {AWS: !Ref Admin}
  twin: {"!Ref Admin": "!GetAtt Admin.Arn"}

- code: iam-policy-action
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: s3:GetObject
                Principal: {AWS: "arn:aws:iam::111122223333:root"}
  twin: {"s3:GetObject": "sts:AssumeRole"}

- code: role-name-hides-path
  cfn_lint: E3050
  template: |
    Resources:
      Worker:
        Type: AWS::IAM::Role
        Properties:
          Path: /build/
          AssumeRolePolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {Service: codebuild.amazonaws.com}
      Build:
        Type: AWS::CodeBuild::Project
        Properties:
          ServiceRole: !Ref Worker
          Artifacts: {Type: NO_ARTIFACTS}
          Source: {Type: NO_SOURCE, BuildSpec: "version: 0.2"}
          Environment:
            Type: LINUX_CONTAINER
            ComputeType: BUILD_GENERAL1_SMALL
            Image: aws/codebuild/standard:7.0
  twin: {"!Ref Worker": "!GetAtt Worker.Arn"}

- code: iam-policy-grammar
  cfn_lint: E3512
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Access:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${Reports.Arn}/*
  twin: {"Allow": "Allow\n            Principal: {AWS: \"111122223333\"}"}

- code: bucket-policy-resource
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Access:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action: s3:GetObject
                Resource: !GetAtt Reports.Arn
  twin: {"!GetAtt Reports.Arn": "!Sub ${Reports.Arn}/*"}

- code: bucket-policy-resource
  cfn_lint: E3514
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Access:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action: s3:GetObject
                Resource: "*"
  twin: {"\"*\"": "!Sub ${Reports.Arn}/*"}

- code: bucket-policy-resource
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Access:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action: s3:ListBucket
                Resource: !Sub ${Reports.Arn}/*
  twin: {"s3:ListBucket": "s3:GetObject"}

- code: bucket-policy-resource
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Access:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: reports
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action: s3:GetObject
                Resource: arn:aws:s3:::report/*
  twin: {":::report/": ":::reports/"}

- code: bucket-policy-resource
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Logs: {Type: AWS::S3::Bucket}
      Access:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action: s3:ListBucket
                Resource: !GetAtt Logs.Arn
  twin: {"!GetAtt Logs": "!GetAtt Reports"}

- code: iam-policy-resource
  cfn_lint: E3514
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Access:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action: s3:GetObject
                Resource: reports
  twin: {"reports": "!Sub ${Reports.Arn}/*"}

- code: iam-policy-action
  cfn_lint: W3037
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Access:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action: sqs:SendMessage
                Resource: !Sub ${Reports.Arn}/*
  twin: {"sqs:SendMessage": "s3:GetObject"}

- code: iam-policy-principal
  cfn_lint: E3512
  template: |
    Resources:
      Reports: {Type: AWS::S3::Bucket}
      Access:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Principal: ["111122223333"]
                Action: s3:GetObject
                Resource: !Sub ${Reports.Arn}/*
  twin: {"[\"111122223333\"]": "{AWS: \"111122223333\"}"}

- code: iam-policy-sid
  cfn_lint: E3512
  template: |
    Resources:
      Alerts: {Type: AWS::SNS::Topic}
      Access:
        Type: AWS::SNS::TopicPolicy
        Properties:
          Topics: [!Ref Alerts]
          PolicyDocument:
            Statement:
              - {Sid: a, Effect: Allow, Principal: "*", Action: "sns:Publish", Resource: !Ref Alerts}
              - {Sid: a, Effect: Deny, Principal: "*", Action: "sns:Subscribe", Resource: !Ref Alerts}
  twin: {"Alerts}\n          - {Sid: a": "Alerts}\n          - {Sid: b"}

- code: iam-policy-grammar
  cfn_lint: E3512
  severity: warning
  template: |
    Resources:
      Alerts: {Type: AWS::SNS::Topic}
      Access:
        Type: AWS::SNS::TopicPolicy
        Properties:
          Topics: [!Ref Alerts]
          PolicyDocument:
            Statement:
              - {Sid: a, Effect: Allow, Principal: "*", Action: "sns:Publish", Resource: !Ref Alerts}
              - {Sid: b, Effect: Deny, Principal: "*", Action: "sns:Subscribe"}
  twin: {"Subscribe\"": "Subscribe\", Resource: !Ref Alerts"}

- code: iam-policy-grammar
  cfn_lint: E3513
  template: |
    Resources:
      Images:
        Type: AWS::ECR::Repository
        Properties:
          RepositoryPolicyText:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: "ecr:BatchGetImage"}
  twin: {"\"ecr:BatchGetImage\"": "\"ecr:BatchGetImage\", Principal: {AWS: \"111122223333\"}"}
