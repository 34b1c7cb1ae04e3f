# Definitions of state machines.

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Pass}
  twin: {"Pass": "Succeed"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Skip, End: true}
  twin: {"Skip": "Pass"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {End: true}
  twin: {"{End": "{Type: Pass, End"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Pass, End: true, Next: Done}
              Done: {Type: Succeed}
  twin: {"End: true, ": ""}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Task, End: true}
  twin: {"Task,": "Task, Resource: !Ref Work,"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Task, Resource: work, End: true}
  twin: {"work": "\"arn:aws:states:::lambda:invoke\""}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Task, Resource: !Ref Work, End: true, Timeout: 5}
  twin: {"Timeout": "TimeoutSeconds"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Task, Resource: !Ref Work, End: true, TimeoutSeconds: 0}
  twin: {": 0": ": 1"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Task, Resource: !Ref Work, End: true, ResultPath: out}
  twin: {"out": "null"}

- code: bad-state
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Task, Resource: !Ref Work, End: true, Parameters: {id.$: id}}
  twin: {": id": ": $.id"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            QueryLanguage: JSONPath
            StartAt: First
            States:
              First: {Type: Task, Resource: !Ref Work, End: true, Arguments: {id: 1}}
  twin: {"JSONPath": "JSONata"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            QueryLanguage: JSONata
            StartAt: First
            States:
              First: {Type: Task, Resource: !Ref Work, End: true, InputPath: $.a}
  twin: {"InputPath: $.a": "TimeoutSeconds: \"{% $limit %}\""}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Task, Resource: !Ref Work, End: true, Retry: [{MaxAttempts: 2}]}
  twin: {"{Max": "{ErrorEquals: [States.ALL], Max"}

- code: bad-state
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Task, Resource: !Ref Work, End: true, Retry: [{ErrorEquals: [States.ALL]}, {ErrorEquals: [Busy]}]}
  twin: {"States.ALL": "Slow"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Choice, Choices: [{Variable: $.a, Next: Done}]}
              Done: {Type: Succeed}
  twin: {"$.a,": "$.a, IsPresent: true,"}

- code: bad-state
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Choice, Choices: [{Not: {IsNull: true}, Next: Done}]}
              Done: {Type: Succeed}
  twin: {"{IsNull": "{Variable: $.a, IsNull"}

- code: bad-state
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Wait, End: true}
  twin: {"Wait,": "Wait, Seconds: !Ref Work,"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Map, End: true, ItemProcessor: {StartAt: Each, States: {Each: {Type: Pass}}}}
  twin: {"Pass": "Succeed"}

- code: bad-state
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          StateMachineType: EXPRESS
          Definition:
            StartAt: First
            States:
              First: {Type: Task, Resource: "arn:aws:states:::lambda:invoke.waitForTaskToken", End: true}
  twin: {"EXPRESS": "STANDARD"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          DefinitionString: |
            {"StartAt": "First", "States": {
              "First": {"Type": "Task", "Resource": "arn:aws:states:::lambda:invoke", "Ends": true}}}
  twin: {"Ends": "End"}

- code: bad-state
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          DefinitionString: !Sub |
            {"StartAt": "First", "States": {
              "First": {"Type": "Task", "Resource": "${Work}", "Ends": true}}}
  twin: {"Ends": "End"}

- code: bad-state
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          DefinitionString: |
            {"StartAt": "First", "States": {
              "First": {"Type": "Task", "Resource": "arn:aws:states:::lambda:invoke", "End": true,}}}
  twin: {"true,": "true"}

- code: bad-state
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          StateMachineName: flow
          DefinitionString: |
            {"StartAt": "First", "States": {
              "First": {"Type": "Task", "Resource": "${Job}", "End": true}}}
  twin: {"StateMachineName: flow": "DefinitionSubstitutions: {Job: !Ref Work}"}

- code: bad-transition
  cfn_lint: E3601
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              Frist: {Type: Succeed}
  twin: {"Frist": "First"}

- code: bad-transition
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Pass, Next: Dome}
              Done: {Type: Succeed}
  twin: {"Dome": "Done"}

- code: bad-transition
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Task, Resource: !Ref Work, End: true, Catch: [{ErrorEquals: [Busy], Next: Dome}]}
              Done: {Type: Succeed}
  twin: {"Dome": "Done"}

- code: bad-transition
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Pass, End: true}
              Done: {Type: Succeed}
  twin: {"End: true": "Next: !Ref Work"}

- code: bad-transition
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Pass, Next: First}
  twin: {"Next: First": "End: true"}

- code: bad-transition
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Parallel, Next: Done, Branches: [{StartAt: Part, States: {Part: {Type: Pass, Next: "Done"}}}]}
              Done: {Type: Succeed}
  twin: {"Next: \"Done\"": "End: true"}

- code: bad-transition
  template: |
    Parameters:
      Role: {Type: String}
      Work: {Type: String}
    Resources:
      It:
        Type: AWS::StepFunctions::StateMachine
        Properties:
          RoleArn: !Ref Role
          Definition:
            StartAt: First
            States:
              First: {Type: Parallel, Next: Done, Branches: [{StartAt: "Done", States: {"Done": {Type: Succeed}}}]}
              Done: {Type: Succeed}
  twin: {"\"Done\"": "Part"}
