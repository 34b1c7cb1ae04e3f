- code: vpc-range-size
  template: |
    Resources:
      Vpc:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/8
  twin:
    "10.0.0.0/8": "10.0.0.0/16"

- code: vpc-range-size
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
          CidrBlock: 10.0.1.0/29
  twin:
    "/29": "/28"

- code: subnet-outside-vpc
  cfn_lint: E3059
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
          CidrBlock: 10.1.1.0/24
  twin:
    "10.1.1.0": "10.0.1.0"

- code: subnet-outside-vpc
  cfn_lint: E3059
  template: |
    Resources:
      Vpc:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/16
      More:
        Type: AWS::EC2::VPCCidrBlock
        Properties:
          VpcId: !GetAtt Vpc.VpcId
          CidrBlock: 10.2.0.0/16
      Web:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !GetAtt Vpc.VpcId
          CidrBlock: 10.1.1.0/24
  twin:
    "10.2.0.0/16": "10.1.0.0/16"

- code: subnet-outside-vpc
  cfn_lint: E3059
  template: |
    Resources:
      Vpc:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/16
      More:
        Type: AWS::EC2::VPCCidrBlock
        Properties:
          VpcId: !Ref Vpc
          CidrBlock: 10.2.0.0/16
      Web:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Vpc
          CidrBlock: 10.0.1.0/24
          Ipv6CidrBlock: 2001:db8::/64
  twin:
    "CidrBlock: 10.2.0.0/16": "AmazonProvidedIpv6CidrBlock: true"

- code: vpc-subnets-overlap
  cfn_lint: E3060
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
      Data:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Vpc
          CidrBlock: 10.0.1.128/25
  twin:
    "10.0.1.128/25": "10.0.2.0/25"

- code: vpc-subnets-overlap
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
          CidrBlock: !Select [0, !Cidr [!GetAtt Vpc.CidrBlock, 4, 8]]
      Data:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !GetAtt Vpc.VpcId
          CidrBlock: !Select [ 0, !Cidr [!GetAtt Vpc.CidrBlock, 4, 8]]
  twin:
    "[ 0,": "[1,"

- code: vpc-subnets-overlap
  cfn_lint: E3060
  severity: warning
  template: |
    Parameters:
      Size: {Type: String}
    Conditions:
      Large: !Equals [!Ref Size, large]
      Small: !Not [!Condition Large]
    Resources:
      Vpc:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/16
      Web:
        Type: AWS::EC2::Subnet
        Condition: Large
        Properties:
          VpcId: !Ref Vpc
          CidrBlock: 10.0.0.0/20
      Data:
        Type: AWS::EC2::Subnet
        Condition: Large # again
        Properties:
          VpcId: !Ref Vpc
          CidrBlock: 10.0.1.0/24
  twin:
    "Condition: Large # again": "Condition: Small"

- code: vpc-address-unusable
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
      Card:
        Type: AWS::EC2::NetworkInterface
        Properties:
          SubnetId: !Ref Web
          PrivateIpAddress: 10.0.1.3
  twin:
    "10.0.1.3": "10.0.1.4"

- code: vpc-address-unusable
  template: |
    Parameters:
      Image: {Type: "AWS::EC2::Image::Id"}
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
      Box:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: !Ref Image
          NetworkInterfaces: [{DeviceIndex: "0", SubnetId: !Ref Web, PrivateIpAddress: 10.0.2.9}]
  twin:
    "10.0.2.9": "10.0.1.254"

- code: prefix-list-too-long
  cfn_lint: E3732
  template: |
    Resources:
      Offices:
        Type: AWS::EC2::PrefixList
        Properties:
          PrefixListName: offices
          AddressFamily: IPv4
          MaxEntries: 1
          Entries: [{Cidr: 192.0.2.0/24}, {Cidr: 198.51.100.0/24}]
  twin:
    "MaxEntries: 1": "MaxEntries: 2"

- code: subnet-routed-twice
  cfn_lint: E3022
  template: |
    Parameters:
      Web: {Type: "AWS::EC2::Subnet::Id"}
      Data: {Type: "AWS::EC2::Subnet::Id"}
      Public: {Type: String}
      Private: {Type: String}
    Resources:
      First:
        Type: AWS::EC2::SubnetRouteTableAssociation
        Properties: {SubnetId: !Ref Web, RouteTableId: !Ref Public}
      Second:
        Type: AWS::EC2::SubnetRouteTableAssociation
        Properties: {SubnetId: !Ref Web, RouteTableId: !Ref Private}
  twin:
    "SubnetId: !Ref Web, RouteTableId: !Ref Private": "SubnetId: !Ref Data, RouteTableId: !Ref Private"

- code: vpc-route-twice
  template: |
    Parameters:
      Table: {Type: String}
    Resources:
      Out:
        Type: AWS::EC2::Route
        Properties:
          RouteTableId: !Ref Table
          DestinationCidrBlock: 0.0.0.0/0
          GatewayId: igw-0123456789abcdef0
      Office:
        Type: AWS::EC2::Route
        Properties:
          RouteTableId: !Ref Table
          VpcPeeringConnectionId: pcx-0123456789abcdef0
          DestinationCidrBlock: "0.0.0.0/0"
  twin:
    "\"0.0.0.0/0\"": "10.8.0.0/16"

- code: vpc-route-incomplete
  template: |
    Resources:
      Out:
        Type: AWS::EC2::Route
        Properties:
          RouteTableId: rtb-0123456789abcdef0
          DestinationCidrBlock: 0.0.0.0/0
  twin:
    "0.0.0.0/0": "0.0.0.0/0\n      GatewayId: igw-0123456789abcdef0"

- code: vpc-route-incomplete
  template: |
    Resources:
      Out:
        Type: AWS::EC2::Route
        Properties:
          RouteTableId: rtb-0123456789abcdef0
          DestinationCidrBlock: 0.0.0.0/0
          GatewayId: igw-0123456789abcdef0
          NatGatewayId: nat-0123456789abcdef0
  twin:
    "nat-0123456789abcdef0": "!Ref AWS::NoValue"

- code: endpoint-dns-twice
  cfn_lint: E3064
  template: |
    Resources:
      Vpc:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/16
      First:
        Type: AWS::EC2::VPCEndpoint
        Properties:
          VpcId: !Ref Vpc
          VpcEndpointType: Interface
          ServiceName: !Sub com.amazonaws.${AWS::Region}.sqs
          PrivateDnsEnabled: true
      Second:
        Type: AWS::EC2::VPCEndpoint
        Properties:
          VpcId: !Ref Vpc
          VpcEndpointType: Interface
          ServiceName: !Sub com.amazonaws.${AWS::Region}.sqs
          PrivateDnsEnabled: True
  twin:
    "Enabled: True": "Enabled: false"

- code: security-group-ports
  cfn_lint: E3687
  template: |
    Resources:
      Gate:
        Type: AWS::EC2::SecurityGroup
        Properties:
          GroupDescription: web
          SecurityGroupIngress: [{IpProtocol: tcp, CidrIp: 10.0.0.0/16, FromPort: 443}]
  twin:
    "FromPort: 443": "FromPort: 443, ToPort: 443"

- code: security-group-ports
  cfn_lint: E3688
  template: |
    Resources:
      Ping:
        Type: AWS::EC2::SecurityGroupIngress
        Properties:
          GroupId: sg-0123456789abcdef0
          IpProtocol: icmp
          CidrIp: 10.0.0.0/16
          FromPort: -1
          ToPort: 0
  twin:
    "ToPort: 0": "ToPort: -1"

- code: security-group-ports
  cfn_lint: E3688
  template: |
    Resources:
      Out:
        Type: AWS::EC2::SecurityGroupEgress
        Properties:
          GroupId: sg-0123456789abcdef0
          IpProtocol: 6
          CidrIp: 10.0.0.0/16
          FromPort: 0
          ToPort: -1
  twin:
    "ToPort: -1": "ToPort: 65535"

- code: security-group-ports
  template: |
    Resources:
      Ping:
        Type: AWS::EC2::SecurityGroupIngress
        Properties:
          GroupId: sg-0123456789abcdef0
          IpProtocol: udp
          CidrIp: 10.0.0.0/16
          FromPort: 8
          ToPort: 0
  twin:
    "udp": "icmp"

- code: security-group-text
  cfn_lint: E3031
  template: |
    Resources:
      Gate:
        Type: AWS::EC2::SecurityGroup
        Properties:
          GroupDescription: The shop's gate
  twin:
    "The shop's gate": "The gate of the shop"

- code: security-group-text
  template: |
    Resources:
      Gate:
        Type: AWS::EC2::SecurityGroup
        Properties:
          GroupDescription: web
          SecurityGroupIngress: [{IpProtocol: "-1", CidrIp: 10.0.0.0/16, Description: !Sub "${AWS::StackName} -> web"}]
  twin:
    "->": "to"

- code: security-group-text
  template: |
    Resources:
      Gate:
        Type: AWS::EC2::SecurityGroup
        Properties:
          GroupDescription: web
          GroupName: sg-web
  twin:
    "sg-web": "web-sg"

- code: launch-without-image
  cfn_lint: E3673
  template: |
    Resources:
      Box:
        Type: AWS::EC2::Instance
        Properties:
          InstanceType: t3.micro
  twin:
    "t3.micro": "t3.micro\n      ImageId: \"{{resolve:ssm:/images/web}}\""

- code: launch-without-image
  cfn_lint: E3673
  template: |
    Parameters:
      Image: {Type: "AWS::EC2::Image::Id"}
    Resources:
      Plan:
        Type: AWS::EC2::LaunchTemplate
        Properties:
          LaunchTemplateData: {InstanceType: t3.micro}
      Box:
        Type: AWS::EC2::Instance
        Properties:
          LaunchTemplate: {LaunchTemplateId: !Ref Plan, Version: "1"}
  twin:
    "t3.micro": "t3.micro, ImageId: !Ref Image"

- code: launch-without-image
  template: |
    Parameters:
      Image: {Type: "AWS::EC2::Image::Id"}
    Resources:
      Plan:
        Type: AWS::EC2::LaunchTemplate
        Properties:
          LaunchTemplateData: {InstanceType: t3.micro}
      Group:
        Type: AWS::AutoScaling::AutoScalingGroup
        Properties:
          MinSize: "1"
          MaxSize: "2"
          AvailabilityZones: !GetAZs ""
          LaunchTemplate: {LaunchTemplateId: !Ref Plan, Version: "1"}
  twin:
    "t3.micro": "t3.micro, ImageId: !Ref Image"

- code: interface-setting-twice
  cfn_lint: E3674
  template: |
    Resources:
      Card:
        Type: AWS::EC2::NetworkInterface
        Properties:
          SubnetId: subnet-0123456789abcdef0
          PrivateIpAddress: 10.0.1.10
          PrivateIpAddresses: [{PrivateIpAddress: 10.0.1.11, Primary: true}]
  twin:
    "Primary: true": "Primary: false"

- code: interface-setting-twice
  cfn_lint: E3674
  template: |
    Parameters:
      Image: {Type: "AWS::EC2::Image::Id"}
    Resources:
      Box:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: !Ref Image
          PrivateIpAddress: 10.0.1.10
          NetworkInterfaces: [{DeviceIndex: "0", PrivateIpAddress: 10.0.1.11}]
  twin:
    "PrivateIpAddress: 10.0.1.10": "EbsOptimized: true"

- code: interface-setting-twice
  template: |
    Parameters:
      Image: {Type: "AWS::EC2::Image::Id"}
    Resources:
      Box:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: !Ref Image
          SecurityGroupIds: [sg-0123456789abcdef0]
          NetworkInterfaces: [{DeviceIndex: "0"}]
  twin:
    "[sg-0123456789abcdef0]": "[]"

- code: ec2-user-data-size
  template: |
    Parameters:
      Line: {Type: String, Default: "echo one of a great many steps that set this machine up for its work"}
      Image: {Type: "AWS::EC2::Image::Id"}
    Resources:
      Box:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: !Ref Image
          UserData:
            Fn::Base64: !Sub
              - ${B}${B}${B}${B}${B}${B}${B}${B}
              - B: !Sub
                  - ${A}${A}${A}${A}${A}${A}${A}${A}
                  - A: !Sub ${Line}${Line}${Line}${Line}
  twin:
    "${Line}${Line}${Line}${Line}": "${Line}"

- code: ebs-settings
  cfn_lint: E3671
  template: |
    Parameters:
      Image: {Type: "AWS::EC2::Image::Id"}
    Resources:
      Box:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: !Ref Image
          BlockDeviceMappings: [{DeviceName: /dev/sdf, Ebs: {VolumeType: io1, VolumeSize: 20}}]
  twin:
    "io1": "gp3"

- code: ebs-settings
  cfn_lint: E3671
  template: |
    Parameters:
      Image: {Type: "AWS::EC2::Image::Id"}
    Resources:
      Plan:
        Type: AWS::AutoScaling::LaunchConfiguration
        Properties:
          ImageId: !Ref Image
          InstanceType: t3.micro
          BlockDeviceMappings: [{DeviceName: /dev/sdf, Ebs: {VolumeType: gp3, Iops: 1000}}]
  twin:
    "Iops: 1000": "Iops: 3000"

- code: ebs-settings
  cfn_lint: E3715
  template: |
    Parameters:
      Image: {Type: "AWS::EC2::Image::Id"}
    Resources:
      Box:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: !Ref Image
          BlockDeviceMappings: [{DeviceName: /dev/sdf, VirtualName: scratch}]
  twin:
    "scratch": "ephemeral23"

- code: ebs-settings
  cfn_lint: W3672
  severity: warning
  template: |
    Resources:
      Plan:
        Type: AWS::EC2::LaunchTemplate
        Properties:
          LaunchTemplateData: {BlockDeviceMappings: [{DeviceName: /dev/sdf, Ebs: {VolumeType: io2, Iops: 50}}]}
  twin:
    "Iops: 50": "Iops: 100"

- code: ebs-settings
  template: |
    Resources:
      Disk:
        Type: AWS::EC2::Volume
        Properties:
          AvailabilityZone: !Select [0, !GetAZs ""]
          VolumeType: st1
          Size: 100
  twin:
    "Size: 100": "Size: 125"

- code: vpcs-mixed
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
      Gate:
        Type: AWS::EC2::SecurityGroup
        Properties:
          GroupDescription: web
      Card:
        Type: AWS::EC2::NetworkInterface
        Properties:
          SubnetId: !Ref Web
          GroupSet: [!GetAtt Gate.GroupId]
  twin:
    "GroupDescription: web": "GroupDescription: web\n      VpcId: !Ref Vpc"

- code: vpcs-mixed
  cfn_lint: E3714
  severity: warning
  template: |
    Resources:
      Vpc:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/16
      Other:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.1.0.0/16
      Web:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Vpc
          CidrBlock: 10.0.1.0/24
      Gate:
        Type: AWS::EC2::SecurityGroup
        Properties:
          GroupDescription: web
          VpcId: !Ref Other
      Plan:
        Type: AWS::EC2::LaunchTemplate
        Properties:
          LaunchTemplateData: {SecurityGroupIds: [!Ref Gate], NetworkInterfaces: [{DeviceIndex: 0, SubnetId: !Ref Web}]}
  twin:
    "VpcId: !Ref Other": "VpcId: !Ref Vpc"
