# AWS's policy documents, and ids that are written out. `core.yaml` gives the form.

iam-policy-grammar:
  summary: A policy document does not follow the grammar of IAM's policy language
  why: >-
    An identity policy's statement needs `Effect`, `Action` and `Resource`, and has no `Principal`.
    A trust policy's needs a `Principal`, and has no `Resource`. A resource's policy needs both.
    Documents in JSON text are read too. It is a warning where the service may take the document.
  files:
    main.yaml: |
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
  replace:
    "Effect: Permit": "Effect: Allow"

iam-policy-action:
  summary: A policy's action is malformed, or of the wrong service
  why: >-
    An action is `*` or `service:Name`. A trust policy takes only those of `sts`, and a bucket's, a
    queue's or a topic's only those of its own service. Whether the action exists is not checked, as
    IAM does not check it either.
  files:
    main.yaml: |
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
  replace:
    "GetObject": "s3:GetObject"

iam-policy-resource:
  summary: A policy's resource is neither an ARN nor `*`
  why: >-
    IAM and S3 refuse the policy. `Ref` of most resources gives a name, so use the attribute `Arn`.
    An ARN that `Fn::Sub` builds is checked as far as it is known.
  files:
    main.yaml: |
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
  replace:
    "reports/*": "arn:aws:s3:::reports/*"

iam-policy-condition:
  summary: A statement's `Condition` is malformed
  why: >-
    It is a map from operators, such as `StringEquals`, to maps from keys to values. It has nothing
    to do with the template's `Conditions`.
  files:
    main.yaml: |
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
  replace:
    "StringEqual": "StringEquals"

iam-policy-sid:
  summary: A `Sid` is used twice, or has a character that IAM refuses
  why: >-
    IAM and SNS want each `Sid` of a policy to differ, and IAM takes only letters and digits. S3
    demands neither.
  files:
    main.yaml: |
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
  replace:
    "{Sid: Read": "{Sid: List"

iam-policy-too-large:
  summary: A policy has more characters than AWS stores
  why: >-
    Without white space, a managed policy may have 6,144. The inline policies of a user may together
    have 2,048, those of a group 5,120, and those of a role 10,240. What is not known yet counts for
    nothing.
  files:
    main.yaml: |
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
  replace:
    "\"${B}${B}${B}${B}\"": "\"${B}\""

iam-policy-principal:
  summary: A policy's principal is not an account, a user, a role or a service
  why: >-
    Under `AWS` goes `*`, an account's 12 digits or the whole ARN of a user or a role. A group or an
    ARN with a wildcard cannot be a principal. A service goes under `Service`.
  files:
    main.yaml: |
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
  replace:
    "aws::iam::1": "aws:iam::1"

role-name-hides-path:
  summary: A build project names a role that has a path
  why: >-
    CodeBuild makes an ARN of the name, with the path `/`, and then cannot assume that role.
  files:
    main.yaml: |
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
  replace:
    "!Ref Worker": "!GetAtt Worker.Arn"

bucket-policy-resource:
  summary: A bucket's policy names something that it cannot apply to
  why: >-
    Each resource must be the bucket or objects in it. An action on objects needs an ARN with a
    path, and one on the bucket an ARN without.
  files:
    main.yaml: |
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
  replace:
    "!GetAtt Reports.Arn": "!Sub ${Reports.Arn}/*"

malformed-id:
  summary: An id, a name or an ARN does not have the form that its property takes
  why: >-
    `wrong-kind` knows what `Ref` and `Fn::GetAtt` give. This rule does the same for a text, by its
    form. It is a warning where the service may take the text, and fail only when it uses it.
  files:
    main.yaml: |
      Resources:
        RouteTable:
          Type: AWS::EC2::RouteTable
          Properties:
            VpcId: subnet-0a1b2c3d4e5f60718
  replace:
    "subnet-": "vpc-"
