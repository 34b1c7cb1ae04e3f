scaling-sizes:
  summary: The least, the desired and the greatest size of what is scaled are out of order
  why: >-
    Auto Scaling refuses a minimum above the maximum, and a desired size outside the two.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Group:
          Type: AWS::AutoScaling::AutoScalingGroup
          Properties:
            LaunchConfigurationName: web
            AvailabilityZones: !GetAZs ""
            MinSize: "3"
            MaxSize: "2"
  replace:
    "MinSize: \"3\"": "MinSize: \"2\""

scaling-without-room:
  summary: A target tracking policy is for a group whose size is fixed
  why: >-
    The policy can neither add an instance nor take one away. Nothing is said where a size comes
    from a parameter.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Group:
          Type: AWS::AutoScaling::AutoScalingGroup
          Properties:
            LaunchConfigurationName: web
            AvailabilityZones: !GetAZs ""
            MinSize: "2"
            MaxSize: "2"
        Policy:
          Type: AWS::AutoScaling::ScalingPolicy
          Properties:
            AutoScalingGroupName: !Ref Group
            PolicyType: TargetTrackingScaling
            TargetTrackingConfiguration:
              TargetValue: 50
              PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
  replace:
    "MaxSize: \"2\"": "MaxSize: \"4\""

scaling-health-checks:
  summary: A group lists the health check `EC2` beside others
  why: >-
    EC2's own checks are always made. Auto Scaling takes `EC2` only alone, to switch the others off.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Group:
          Type: AWS::AutoScaling::AutoScalingGroup
          Properties:
            LaunchConfigurationName: web
            AvailabilityZones: !GetAZs ""
            MinSize: "1"
            MaxSize: "2"
            HealthCheckType: EC2,ELB
  replace:
    "EC2,ELB": "EBS,ELB"

elb-subnets:
  summary: An application load balancer has only one subnet, or a load balancer has two in one zone
  why: >-
    An application load balancer needs two Availability Zones. One subnet is enough on an Outpost or
    in a Local Zone, which heatc sees if the stack makes the subnet; otherwise ignore this code
    there.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Front:
          Type: AWS::ElasticLoadBalancingV2::LoadBalancer
          Properties:
            Subnets: [subnet-0123456789abcdef0]
  replace:
    "[subnet-0123456789abcdef0]": "[subnet-0123456789abcdef0, subnet-0123456789abcdef1]"

elb-name:
  summary: The name of a load balancer or a target group is refused
  why: >-
    It has at most 32 letters, digits and hyphens, with no hyphen at either end. A load balancer's
    does not start with `internal-`.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Targets:
          Type: AWS::ElasticLoadBalancingV2::TargetGroup
          Properties:
            Name: shop_web
            TargetType: lambda
  replace:
    "shop_web": "shop-web"

elb-certificate:
  summary: A listener that ends TLS has no certificate
  why: >-
    Listeners for HTTPS, TLS and SSL need one from the start.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Parameters:
        Front: {Type: String}
      Resources:
        Door:
          Type: AWS::ElasticLoadBalancingV2::Listener
          Properties:
            LoadBalancerArn: !Ref Front
            Port: 443
            Protocol: HTTPS
            DefaultActions: [{Type: fixed-response, FixedResponseConfig: {StatusCode: "404"}}]
  replace:
    "HTTPS": "HTTP"

elb-protocol:
  summary: A listener's protocol, or that of its target group, is for another kind of load balancer
  why: >-
    Application load balancers speak HTTP and HTTPS, gateway load balancers GENEVE, and network load
    balancers the rest.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Parameters:
        Front: {Type: String}
      Resources:
        Door:
          Type: AWS::ElasticLoadBalancingV2::Listener
          Properties:
            LoadBalancerArn: !Ref Front
            Port: 443
            Protocol: TCP
            DefaultActions: [{Type: forward, TargetGroupArn: !Ref Targets}]
        Targets:
          Type: AWS::ElasticLoadBalancingV2::TargetGroup
          Properties:
            VpcId: vpc-0123456789abcdef0
            Protocol: HTTP
            Port: 80
  replace:
    "Protocol: HTTP": "Protocol: TCP"

elb-number-twice:
  summary: Two listeners of a load balancer have one port, or two rules of a listener one priority
  why: >-
    The second is refused with `DuplicateListener` or `PriorityInUse`.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Parameters:
        Door: {Type: String}
      Resources:
        Shop:
          Type: AWS::ElasticLoadBalancingV2::ListenerRule
          Properties:
            ListenerArn: !Ref Door
            Priority: 1
            Conditions: [{Field: path-pattern, Values: [/shop]}]
            Actions: [{Type: fixed-response, FixedResponseConfig: {StatusCode: "503"}}]
        Blog:
          Type: AWS::ElasticLoadBalancingV2::ListenerRule
          Properties:
            ListenerArn: !Ref Door
            Priority: "1"
            Conditions: [{Field: path-pattern, Values: [/blog]}]
            Actions: [{Type: fixed-response, FixedResponseConfig: {StatusCode: "404"}}]
  replace:
    "Priority: \"1\"": "Priority: 2"

target-group-settings:
  summary: A target group's settings do not suit the type of its targets or its protocol
  why: >-
    A group of Lambda functions has no port, protocol or VPC, and every other needs all three.
    GENEVE is on port 6081, and only HTTP and HTTPS have a `ProtocolVersion`.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Targets:
          Type: AWS::ElasticLoadBalancingV2::TargetGroup
          Properties:
            VpcId: vpc-0123456789abcdef0
            TargetType: ip
            Protocol: HTTP
  replace:
    "Protocol: HTTP": "Protocol: HTTP\n      Port: 80"

elb-health-check:
  summary: The settings of a load balancer's health check do not go together
  why: >-
    A check must time out before the next one starts. One over TCP has no answer for a `Matcher` to
    look at, and cannot be used for a group that speaks HTTP.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Targets:
          Type: AWS::ElasticLoadBalancingV2::TargetGroup
          Properties:
            VpcId: vpc-0123456789abcdef0
            Protocol: TCP
            Port: 80
            HealthCheckProtocol: TCP
            Matcher: {HttpCode: "200"}
  replace:
    "HealthCheckProtocol: TCP": "HealthCheckProtocol: HTTP"
