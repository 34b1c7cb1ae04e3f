fargate-size:
  summary: A Fargate task does not ask for one of the pairs of CPU and memory that Fargate has
  why: >-
    A task for Fargate needs both `Cpu` and `Memory`, and each size of CPU has its own sizes of
    memory. The message lists them.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "\"8192\"": "\"2048\""

fargate-settings:
  summary: A task or a service on Fargate has a setting that Fargate does not support
  why: >-
    Fargate has only the network mode `awsvpc` and the log drivers `awslogs`, `splunk` and
    `awsfirelens`. It has no hosts to place tasks on, and no privileged containers.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "bridge": "awsvpc"

task-log-options:
  summary: The log driver `awslogs` lacks an option that it needs, or has one that it does not know
  why: >-
    It needs `awslogs-group` and `awslogs-region`, and on Fargate `awslogs-stream-prefix` too. An
    option that only Docker documents is a warning.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "{awslogs-group: web}": "{awslogs-group: web, awslogs-region: !Ref \"AWS::Region\"}"

task-host-port:
  summary: A task that shares its network with its containers maps one port to another
  why: >-
    In the network modes `awsvpc` and `host` there is nothing between the two ports to translate.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Task:
          Type: AWS::ECS::TaskDefinition
          Properties:
            NetworkMode: awsvpc
            Cpu: "256"
            Memory: "512"
            ContainerDefinitions:
              - {Name: web, Image: nginx, PortMappings: [{ContainerPort: 80, HostPort: 8080}]}
  replace:
    "awsvpc": "bridge"

task-containers:
  summary: A task has no essential container, two of one name, or one with no sound limit on memory
  why: >-
    A container is essential unless it says otherwise. Where the task has no `Memory`, each
    container needs `Memory` or `MemoryReservation`, and the reservation cannot be the larger.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Task:
          Type: AWS::ECS::TaskDefinition
          Properties:
            Cpu: "256"
            Memory: "512"
            ContainerDefinitions:
              - {Name: web, Image: nginx, Essential: false}
  replace:
    "false": "true"

task-unknown-name:
  summary: A container or a service names a container, a volume or a port that the task lacks
  why: >-
    ECS looks these up when the task is registered, or when the service is created.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Task:
          Type: AWS::ECS::TaskDefinition
          Properties:
            Cpu: "256"
            Memory: "512"
            Volumes: [{Name: data}]
            ContainerDefinitions:
              - {Name: web, Image: nginx, MountPoints: [{SourceVolume: date, ContainerPath: /srv}]}
  replace:
    "SourceVolume: date": "SourceVolume: data"

service-daemon:
  summary: A service is a `DAEMON` on Fargate, or under a controller that only runs replicas
  why: >-
    A daemon runs once on each host. Fargate has no hosts, and the controllers `CODE_DEPLOY` and
    `EXTERNAL` need `REPLICA`.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Web:
          Type: AWS::ECS::Service
          Properties:
            TaskDefinition: web
            LaunchType: FARGATE
            SchedulingStrategy: DAEMON
  replace:
    "DAEMON": "REPLICA"

service-network:
  summary: A service's network or target group does not suit the network mode of its task
  why: >-
    A task in the mode `awsvpc` has an interface of its own. Its service must say in which subnets,
    and its target groups must take addresses. In other modes a service takes no
    `NetworkConfiguration`.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "awsvpc": "bridge"

service-health-port:
  summary: A container gets a new host port each time, but its target group checks a fixed one
  why: >-
    Unless something else on the host answers there, no target becomes healthy and the service never
    settles.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "HealthCheckPort: \"80\"": "HealthCheckPort: traffic-port"
