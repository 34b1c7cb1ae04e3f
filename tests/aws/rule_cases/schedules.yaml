# Expressions of EventBridge and its Scheduler.

- code: bad-schedule
  cfn_lint: E3027
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: rate(1 hours)
  twin: {"rate(1 hours)": "rate(2 hours)"}

- code: bad-schedule
  cfn_lint: E3027
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: rate(5 minute)
  twin: {"rate(5 minute)": "rate(1 minute)"}

- code: bad-schedule
  cfn_lint: E3027
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: rate(0 days)
  twin: {"rate(0 days)": "rate(10 days)"}

- code: bad-schedule
  cfn_lint: E3027
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: rate(2 weeks)
  twin: {"rate(2 weeks)": "rate(14 days)"}

- code: bad-schedule
  cfn_lint: E3027
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: rate(5)
  twin: {"rate(5)": "rate(5 days)"}

- code: bad-schedule
  cfn_lint: E3027
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: rate(five minutes)
  twin: {"rate(five minutes)": "rate(5 minutes)"}

- code: bad-schedule
  cfn_lint: E3027
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: cron(0 1 * * *)
  twin: {"cron(0 1 * * *)": "cron(0/60 1 L * ? *)"}

- code: bad-schedule
  cfn_lint: E3027
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: cron(0 1 * * MON *)
  twin: {"cron(0 1 * * MON *)": "cron(0 1 ? JAN-MAR MON#2 *)"}

- code: bad-schedule
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: cron(0 1 ? * ? *)
  twin: {"cron(0 1 ? * ? *)": "cron(0 1 15W * ? 2030)"}

- code: bad-schedule
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: cron(0 24 * * ? *)
  twin: {"cron(0 24 * * ? *)": "cron(0 22-2,5 * * ? *)"}

- code: bad-schedule
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: cron(0 1 ? * 0 *)
  twin: {"cron(0 1 ? * 0 *)": "cron(0 1 ? * 6L *)"}

- code: bad-schedule
  template: |
    Parameters:
      Count: {Type: String}
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: !Sub rate(${Count} weeks)
  twin: {"weeks": "days"}

- code: bad-schedule
  template: |
    Parameters:
      Count: {Type: Number, Default: 1}
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: !Sub rate(${Count} days)
  twin: {"Default: 1": "Default: 2"}

- code: bad-schedule
  template: |
    Parameters:
      Target: {Type: String}
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::Scheduler::Schedule
        Properties:
          ScheduleExpression: hourly
          FlexibleTimeWindow: {Mode: "OFF"}
          Target: {Arn: !Ref Target, RoleArn: !Ref Role}
  twin: {"hourly": "rate(1 hours)"}

- code: bad-schedule
  template: |
    Parameters:
      Target: {Type: String}
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::Scheduler::Schedule
        Properties:
          ScheduleExpression: at(tomorrow)
          FlexibleTimeWindow: {Mode: "OFF"}
          Target: {Arn: !Ref Target, RoleArn: !Ref Role}
  twin: {"tomorrow": "2030-01-01T00:00:00"}

- code: bad-schedule
  template: |
    Parameters:
      Target: {Type: String}
      Role: {Type: String}
    Resources:
      It:
        Type: AWS::Scheduler::Schedule
        Properties:
          ScheduleExpression: rate(1 weeks)
          FlexibleTimeWindow: {Mode: "OFF"}
          Target: {Arn: !Ref Target, RoleArn: !Ref Role}
  twin: {"weeks": "days"}

- code: schedule-on-custom-bus
  template: |
    Resources:
      It:
        Type: AWS::Events::Rule
        Properties:
          ScheduleExpression: rate(1 day)
          EventBusName: !Ref Bus
      Bus:
        Type: AWS::Events::EventBus
        Properties:
          Name: shop
  twin: {"!Ref Bus": "default"}

- code: bad-schedule
  severity: warning
  template: |
    Resources:
      Nightly:
        Type: AWS::Events::Rule
        Properties: {ScheduleExpression: "cron(0 3 0/2 * ? *)"}
  twin: {"0/2": "1/2"}
