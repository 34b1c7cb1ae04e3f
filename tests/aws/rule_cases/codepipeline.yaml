# Stages, actions and artifacts.

- code: source-action-misplaced
  cfn_lint: E3700
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
                - Name: Ask
                  ActionTypeId: {Category: Approval, Owner: AWS, Provider: Manual, Version: "1"}
            - Name: Ship
              Actions:
                - Name: Make
                  ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                  InputArtifacts: [{Name: Code}]
                  OutputArtifacts: [{Name: Built}]
  twin: {"Approval, Owner: AWS, Provider: Manual": "Source, Owner: Custom, Provider: Feed"}

- code: source-action-misplaced
  cfn_lint: E3700
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: Ship
              Actions:
                - Name: More
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: ECR, Version: "1"}
                  OutputArtifacts: [{Name: Image}]
  twin: {"Source, Owner: AWS, Provider: ECR": "Invoke, Owner: AWS, Provider: Lambda"}

- code: artifact-twice
  cfn_lint: E3701
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: Ship
              Actions:
                - Name: Make
                  ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                  InputArtifacts: [{Name: Code}]
                  OutputArtifacts: [{Name: "Code"}]
  twin: {"\"Code\"": "Built"}

- code: artifact-not-produced
  cfn_lint: E3701
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: Ship
              Actions:
                - Name: Make
                  ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                  InputArtifacts: [{Name: Codes}]
                  OutputArtifacts: [{Name: Built}]
  twin: {"Codes": "Code"}

- code: artifact-not-produced
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: Ship
              Actions:
                - Name: Make
                  ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                  InputArtifacts: [{Name: Code}]
                  OutputArtifacts: [{Name: Built}]
                - Name: Put
                  ActionTypeId: {Category: Deploy, Owner: AWS, Provider: S3, Version: "1"}
                  InputArtifacts: [{Name: Built}]
                  RunOrder: 1
  twin: {"RunOrder: 1": "RunOrder: 2"}

- code: artifact-not-produced
  severity: warning
  template: |
    Parameters:
      Role: {Type: String}
      Stage: {Type: String}
    Conditions:
      Live: !Equals [!Ref Stage, live]
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: Ship
              Actions:
                - Name: Make
                  ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                  InputArtifacts: [{Name: !If [Live, Code, Draft]}]
                  OutputArtifacts: [{Name: Built}]
  twin: {"Draft": "Code"}

- code: artifact-count
  cfn_lint: E3702
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: Ship
              Actions:
                - Name: Make
                  ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                  RunOrder: 1
  twin: {"RunOrder: 1": "InputArtifacts: [{Name: Code}]"}

- code: artifact-count
  cfn_lint: E3702
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: Ship
              Actions:
                - Name: Put
                  ActionTypeId: {Category: Deploy, Owner: AWS, Provider: S3, Version: "1"}
                  InputArtifacts: [{Name: Code}]
                  OutputArtifacts: [{Name: Left}]
  twin: {"[{Name: Left}]": "[]"}

- code: action-configuration
  cfn_lint: E3703
  severity: warning
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: Ship
              Actions:
                - Name: Put
                  ActionTypeId: {Category: Deploy, Owner: AWS, Provider: CloudFormation, Version: "1"}
                  InputArtifacts: [{Name: Code}]
                  Configuration: {TemplatePath: "Built::app.yaml"}
  twin: {"Built": "Code"}

- code: action-configuration
  cfn_lint: E3703
  severity: warning
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: Ship
              Actions:
                - Name: Put
                  ActionTypeId: {Category: Deploy, Owner: AWS, Provider: CloudFormation, Version: "1"}
                  InputArtifacts: [{Name: Code}]
                  Configuration: {RoleArn: deployer}
  twin: {"deployer": "!Ref Role"}

- code: item-twice
  cfn_lint: E3002
  template: |
    Parameters:
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: !Ref Role
          ArtifactStore: {Type: S3, Location: releases}
          Stages:
            - Name: Get
              Actions:
                - Name: Get
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  OutputArtifacts: [{Name: Code}]
            - Name: "Get"
              Actions:
                - Name: Make
                  ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                  InputArtifacts: [{Name: Code}]
                  OutputArtifacts: [{Name: Built}]
  twin: {"\"Get\"": "Ship"}
