- code: scaling-sizes
  cfn_lint: E3706
  template: |
    Resources:
      Group:
        Type: AWS::AutoScaling::AutoScalingGroup
        Properties:
          LaunchConfigurationName: web
          AvailabilityZones: !GetAZs ""
          MinSize: "3"
          MaxSize: "2"
  twin:
    "MinSize: \"3\"": "MinSize: \"2\""

- code: scaling-sizes
  template: |
    Parameters:
      Count: {Type: Number, Default: 10}
    Resources:
      Group:
        Type: AWS::AutoScaling::AutoScalingGroup
        Properties:
          LaunchConfigurationName: web
          AvailabilityZones: !GetAZs ""
          MinSize: "1"
          MaxSize: "9"
          DesiredCapacity: !Ref Count
  twin:
    "Default: 10": "Default: 9"

- code: scaling-sizes
  template: |
    Resources:
      Target:
        Type: AWS::ApplicationAutoScaling::ScalableTarget
        Properties:
          ServiceNamespace: ecs
          ScalableDimension: ecs:service:DesiredCount
          ResourceId: service/shop/web
          MinCapacity: 5
          MaxCapacity: 4
  twin:
    "MinCapacity: 5": "MinCapacity: 4"

- code: scaling-without-room
  cfn_lint: E3712
  severity: warning
  template: |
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
  twin:
    "MaxSize: \"2\"": "MaxSize: \"4\""

- code: scaling-health-checks
  cfn_lint: E3056
  template: |
    Resources:
      Group:
        Type: AWS::AutoScaling::AutoScalingGroup
        Properties:
          LaunchConfigurationName: web
          AvailabilityZones: !GetAZs ""
          MinSize: "1"
          MaxSize: "2"
          HealthCheckType: EC2,ELB
  twin:
    "EC2,ELB": "EBS,ELB"

- code: elb-subnets
  cfn_lint: E3680
  template: |
    Resources:
      Front:
        Type: AWS::ElasticLoadBalancingV2::LoadBalancer
        Properties:
          Subnets: [subnet-0123456789abcdef0]
  twin:
    "[subnet-0123456789abcdef0]": "[subnet-0123456789abcdef0, subnet-0123456789abcdef1]"

- code: elb-subnets
  cfn_lint: E3680
  template: |
    Resources:
      Front:
        Type: AWS::ElasticLoadBalancingV2::LoadBalancer
        Properties:
          Type: application
          SubnetMappings: [{SubnetId: subnet-0123456789abcdef0}]
  twin:
    "application": "network"

- code: elb-subnets
  template: |
    Resources:
      Vpc:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/16
      Web:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Vpc
          CidrBlock: 10.0.1.0/24
          AvailabilityZone: !Select [0, !GetAZs ""]
      Data:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Vpc
          CidrBlock: 10.0.2.0/24
          AvailabilityZone: !Select [ 0, !GetAZs ""]
      Front:
        Type: AWS::ElasticLoadBalancingV2::LoadBalancer
        Properties:
          Subnets: [!Ref Web, !Ref Data]
  twin:
    "[ 0,": "[1,"

- code: elb-subnets
  cfn_lint: E3680
  differs: cfn-lint wants two subnets in a Local Zone too, where CreateLoadBalancer takes one
  template: |
    Resources:
      Vpc:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/16
      Web:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Vpc
          CidrBlock: 10.0.1.0/24
          AvailabilityZone: us-west-2a
      Front:
        Type: AWS::ElasticLoadBalancingV2::LoadBalancer
        Properties:
          Subnets: [!Ref Web]
  twin:
    "us-west-2a": "us-west-2-lax-1a"

- code: elb-name
  template: |
    Resources:
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          Name: shop_web
          TargetType: lambda
  twin:
    "shop_web": "shop-web"

- code: elb-name
  template: |
    Resources:
      Front:
        Type: AWS::ElasticLoadBalancing::LoadBalancer
        Properties:
          AvailabilityZones: !GetAZs ""
          Listeners: [{LoadBalancerPort: "443", InstancePort: "80", Protocol: HTTP}]
          LoadBalancerName: !Sub ${AWS::StackName}-balancer-in-front-of-the-shops-web
  twin:
    "-balancer-in-front-of-the-shops-web": "-web"

- code: elb-certificate
  cfn_lint: E3676
  template: |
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
  twin:
    "HTTPS": "HTTP"

- code: elb-certificate
  cfn_lint: E3679
  template: |
    Resources:
      Front:
        Type: AWS::ElasticLoadBalancing::LoadBalancer
        Properties:
          AvailabilityZones: !GetAZs ""
          Listeners: [{LoadBalancerPort: "443", InstancePort: "80", Protocol: SSL}]
  twin:
    "SSL": "TCP"

- code: elb-protocol
  template: |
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
  twin:
    "Protocol: HTTP": "Protocol: TCP"

- code: elb-protocol
  template: |
    Parameters:
      Subnets: {Type: "List<AWS::EC2::Subnet::Id>"}
    Resources:
      Front:
        Type: AWS::ElasticLoadBalancingV2::LoadBalancer
        Properties:
          Type: application
          Subnets: !Ref Subnets
      Door:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties:
          LoadBalancerArn: !Ref Front
          Port: 80
          Protocol: TCP
          DefaultActions: [{Type: forward, TargetGroupArn: !Ref Targets}]
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          Protocol: TCP
          Port: 80
  twin:
    "Type: application": "Type: network"

- code: elb-protocol
  cfn_lint: E3711
  template: |
    Parameters:
      Door: {Type: String}
    Resources:
      Shop:
        Type: AWS::ElasticLoadBalancingV2::ListenerRule
        Properties:
          ListenerArn: !Ref Door
          Priority: 1
          Conditions: [{Field: path-pattern, Values: [/shop]}]
          Actions: [{Type: forward, TargetGroupArn: !Ref Targets}]
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          Protocol: GENEVE
          Port: 6081
  twin:
    "GENEVE": "HTTP"

- code: elb-number-twice
  template: |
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
  twin:
    "Priority: \"1\"": "Priority: 2"

- code: elb-number-twice
  template: |
    Parameters:
      Front: {Type: String}
    Resources:
      Door:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties:
          LoadBalancerArn: !Ref Front
          Port: 443
          Protocol: HTTP
          DefaultActions: [{Type: fixed-response, FixedResponseConfig: {StatusCode: "404"}}]
      Again:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties:
          LoadBalancerArn: !Ref Front
          Port: "443"
          Protocol: HTTP
          DefaultActions: [{Type: fixed-response, FixedResponseConfig: {StatusCode: "503"}}]
  twin:
    "Port: \"443\"": "Port: 80"

- code: target-group-settings
  cfn_lint: E3681
  template: |
    Resources:
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          TargetType: ip
          Protocol: HTTP
  twin:
    "Protocol: HTTP": "Protocol: HTTP\n      Port: 80"

- code: target-group-settings
  cfn_lint: E3681
  template: |
    Resources:
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          TargetType: lambda
          Protocol: HTTP
          Port: 80
  twin:
    "lambda": "instance"

- code: target-group-settings
  cfn_lint: E3683
  template: |
    Resources:
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          Protocol: GENEVE
          Port: 80
  twin:
    "Port: 80": "Port: 6081"

- code: target-group-settings
  cfn_lint: E3683
  template: |
    Resources:
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          Protocol: TCP
          Port: 80
          ProtocolVersion: HTTP2
  twin:
    "TCP": "HTTP"

- code: elb-health-check
  cfn_lint: E3684
  template: |
    Resources:
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          Protocol: TCP
          Port: 80
          HealthCheckProtocol: TCP
          Matcher: {HttpCode: "200"}
  twin:
    "HealthCheckProtocol: TCP": "HealthCheckProtocol: HTTP"

- code: elb-health-check
  template: |
    Resources:
      Targets:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0123456789abcdef0
          Protocol: HTTP
          Port: 80
          HealthCheckIntervalSeconds: 10
          HealthCheckTimeoutSeconds: 10
  twin:
    "Protocol: HTTP": "Protocol: TCP"

- code: elb-health-check
  template: |
    Resources:
      Front:
        Type: AWS::ElasticLoadBalancing::LoadBalancer
        Properties:
          AvailabilityZones: !GetAZs ""
          Listeners: [{LoadBalancerPort: "443", InstancePort: "80", Protocol: HTTP}]
          HealthCheck: {Target: "TCP:80", Interval: "30", Timeout: "30", HealthyThreshold: "2", UnhealthyThreshold: "2"}
  twin:
    "Timeout: \"30\"": "Timeout: \"5\""
