- code: fargate-size
  cfn_lint: E3047
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          RequiresCompatibilities: [FARGATE]
          NetworkMode: awsvpc
          Cpu: "256"
          Memory: "8192"
          ContainerDefinitions:
            - {Name: web, Image: nginx}
  twin:
    "\"8192\"": "\"2048\""

- code: fargate-size
  cfn_lint: E3047
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          RequiresCompatibilities: [FARGATE]
          NetworkMode: awsvpc
          Cpu: 8 vCPU
          Memory: 17 GB
          ContainerDefinitions:
            - {Name: web, Image: nginx}
  twin:
    "17 GB": "20 GB"

- code: fargate-size
  cfn_lint: E3048
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          RequiresCompatibilities: [FARGATE]
          NetworkMode: awsvpc
          Cpu: "300"
          Memory: 0.5GB
          ContainerDefinitions:
            - {Name: web, Image: nginx}
  twin:
    "\"300\"": ".25 vcpu"

- code: fargate-size
  cfn_lint: E3048
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          RequiresCompatibilities: [FARGATE]
          NetworkMode: awsvpc
          Cpu: "256"
          ContainerDefinitions:
            - {Name: web, Image: nginx}
  twin:
    "Cpu: \"256\"": "Cpu: \"256\"\n      Memory: \"512\""

- code: fargate-settings
  cfn_lint: E3048
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          RequiresCompatibilities: [FARGATE]
          NetworkMode: bridge
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx}
  twin:
    "bridge": "awsvpc"

- code: fargate-settings
  cfn_lint: E3048
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          RequiresCompatibilities: [FARGATE]
          NetworkMode: awsvpc
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx}
          PlacementConstraints: [{Type: memberOf, Expression: "attribute:zone == a"}]
  twin:
    "[FARGATE]": "[EC2]"

- code: fargate-settings
  cfn_lint: E3713
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          NetworkMode: awsvpc
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx, LogConfiguration: {LogDriver: syslog}}
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          LaunchType: FARGATE
          NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [subnet-0123456789abcdef0]}}
  twin:
    "syslog": "splunk"

- code: fargate-settings
  cfn_lint: E3054
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx}
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          LaunchType: FARGATE
  twin:
    "LaunchType: FARGATE": "LaunchType: EC2"

- code: task-log-options
  cfn_lint: E3046
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - Name: web
              Image: nginx
              LogConfiguration:
                LogDriver: awslogs
                Options: {awslogs-group: web}
  twin:
    "{awslogs-group: web}": "{awslogs-group: web, awslogs-region: !Ref \"AWS::Region\"}"

- code: task-log-options
  cfn_lint: E3046
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          RequiresCompatibilities: [FARGATE]
          NetworkMode: awsvpc
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx, LogConfiguration: {LogDriver: awslogs, Options: {awslogs-group: web, awslogs-region: eu-west-1, awslogs-prefix: web}}}
  twin:
    "awslogs-prefix": "awslogs-stream-prefix"

- code: task-host-port
  cfn_lint: E3053
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          NetworkMode: awsvpc
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx, PortMappings: [{ContainerPort: 80, HostPort: 8080}]}
  twin:
    "awsvpc": "bridge"

- code: task-containers
  cfn_lint: E3042
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx, Essential: false}
  twin:
    "false": "true"

- code: task-containers
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          ContainerDefinitions:
            - {Name: web, Image: nginx}
  twin:
    "nginx": "nginx, MemoryReservation: 128"

- code: task-containers
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          ContainerDefinitions:
            - {Name: web, Image: nginx, Memory: 256, MemoryReservation: 512}
  twin:
    "Reservation: 512": "Reservation: 256"

- code: task-containers
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx}
            - {Name: web, Image: redis}
  twin:
    "web, Image: redis": "cache, Image: redis"

- code: task-unknown-name
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Cpu: "256"
          Memory: "512"
          Volumes: [{Name: data}]
          ContainerDefinitions:
            - {Name: web, Image: nginx, MountPoints: [{SourceVolume: date, ContainerPath: /srv}]}
  twin:
    "SourceVolume: date": "SourceVolume: data"

- code: task-unknown-name
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx, PortMappings: [{ContainerPort: 80}]}
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          LoadBalancers: [{LoadBalancerName: front, ContainerName: app, ContainerPort: 80}]
  twin:
    "ContainerName: app": "ContainerName: web"

- code: task-unknown-name
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx, PortMappings: [{ContainerPort: 80}]}
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          LoadBalancers: [{LoadBalancerName: front, ContainerName: web, ContainerPort: 8080}]
  twin:
    "8080": "80"

- code: service-daemon
  cfn_lint: E3044
  template: |
    Resources:
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: web
          LaunchType: FARGATE
          SchedulingStrategy: DAEMON
  twin:
    "DAEMON": "REPLICA"

- code: service-daemon
  cfn_lint: E3044
  template: |
    Resources:
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: web
          DeploymentController: {Type: CODE_DEPLOY}
          SchedulingStrategy: DAEMON
  twin:
    "CODE_DEPLOY": "ECS"

- code: service-network
  cfn_lint: E3052
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          NetworkMode: awsvpc
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx}
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          DesiredCount: 1
  twin:
    "awsvpc": "bridge"

- code: service-network
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          NetworkMode: host
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx}
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [subnet-0123456789abcdef0]}}
  twin:
    "host": "awsvpc"

- code: service-network
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx, PortMappings: [{ContainerPort: 80}]}
          NetworkMode: awsvpc
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          Protocol: HTTP
          Port: 80
          TargetType: instance
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [subnet-0123456789abcdef0]}}
          LoadBalancers: [{TargetGroupArn: !Ref Targets, ContainerName: web, ContainerPort: 80}]
  twin:
    "TargetType: instance": "TargetType: ip"

- code: service-health-port
  cfn_lint: E3049
  severity: warning
  template: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions:
            - {Name: web, Image: nginx, PortMappings: [{ContainerPort: 80, HostPort: 0}]}
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          Protocol: HTTP
          Port: 80
          HealthCheckPort: "80"
      Web:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          LoadBalancers: [{TargetGroupArn: !Ref Targets, ContainerName: web, ContainerPort: 80}]
  twin:
    "HealthCheckPort: \"80\"": "HealthCheckPort: traffic-port"
