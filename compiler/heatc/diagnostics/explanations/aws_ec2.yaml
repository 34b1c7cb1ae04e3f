vpc-range-size:
  summary: The IPv4 range of a VPC or a subnet is too large or too small
  why: >-
    EC2 takes ranges from /16, with 65,536 addresses, to /28, with 16. A VPC that needs more gets
    further ranges with `AWS::EC2::VPCCidrBlock`.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Vpc:
          Type: AWS::EC2::VPC
          Properties:
            CidrBlock: 10.0.0.0/8
  replace:
    "10.0.0.0/8": "10.0.0.0/16"

subnet-outside-vpc:
  summary: A subnet's range is in none of the ranges of its VPC
  why: >-
    EC2 refuses the subnet with `InvalidSubnet.Range`. Further ranges that the stack gives the VPC
    count. Nothing is said where AWS picks a range, or where the VPC is made elsewhere.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "10.1.1.0": "10.0.1.0"

vpc-subnets-overlap:
  summary: Two subnets of one VPC have addresses in common
  why: >-
    EC2 refuses the second with `InvalidSubnet.Conflict`. Ranges that are computed in the same way
    count as equal, even where their value is not known.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "10.0.1.128/25": "10.0.2.0/25"

vpc-address-unusable:
  summary: A fixed private address is outside its subnet, or is reserved
  why: >-
    AWS keeps the first four addresses of each subnet and the last one for itself.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "10.0.1.3": "10.0.1.4"

prefix-list-too-long:
  summary: A prefix list has more entries than its `MaxEntries`
  why: >-
    `MaxEntries` is what the list counts for against the quotas of those that use it, and EC2 holds
    the list to it.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Offices:
          Type: AWS::EC2::PrefixList
          Properties:
            PrefixListName: offices
            AddressFamily: IPv4
            MaxEntries: 1
            Entries: [{Cidr: 192.0.2.0/24}, {Cidr: 198.51.100.0/24}]
  replace:
    "MaxEntries: 1": "MaxEntries: 2"

subnet-routed-twice:
  summary: A subnet is associated with a route table twice
  why: >-
    A subnet has one route table, and EC2 refuses a second with `Resource.AlreadyAssociated`. The
    same table twice is a warning.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        First:
          Type: AWS::EC2::SubnetRouteTableAssociation
          Properties: {SubnetId: subnet-0a1b2c3d, RouteTableId: rtb-0a1b2c3d}
        Second:
          Type: AWS::EC2::SubnetRouteTableAssociation
          Properties: {SubnetId: subnet-0a1b2c3d, RouteTableId: rtb-4e5f6a7b}
  replace:
    "SubnetId: subnet-0a1b2c3d, RouteTableId: rtb-4e5f6a7b": "SubnetId: subnet-4e5f6a7b, RouteTableId: rtb-4e5f6a7b"

vpc-route-twice:
  summary: A route table has two routes to one destination
  why: >-
    EC2 refuses the second with `RouteAlreadyExists`. Two routes that also have one target are a
    warning.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "\"0.0.0.0/0\"": "10.8.0.0/16"

vpc-route-incomplete:
  summary: A route has no destination, or not exactly one target
  why: >-
    EC2 needs a range or a prefix list to match, and one gateway, interface or connection to send it
    to.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Out:
          Type: AWS::EC2::Route
          Properties:
            RouteTableId: rtb-0123456789abcdef0
            DestinationCidrBlock: 0.0.0.0/0
  replace:
    "0.0.0.0/0": "0.0.0.0/0\n      GatewayId: igw-0123456789abcdef0"

endpoint-dns-twice:
  summary: Two interface endpoints of one service in one VPC both have private DNS
  why: >-
    Each would make a private zone for the service's name in the VPC, and the second is refused.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "Enabled: True": "Enabled: false"

security-group-ports:
  summary: The ports of a security group's rule do not suit its protocol
  why: >-
    TCP and UDP need a range of ports from 0 to 65535, the lower one first. For ICMP the two are a
    type and a code, and -1 for every type needs -1 for every code. For other protocols EC2 ignores
    them.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Gate:
          Type: AWS::EC2::SecurityGroup
          Properties:
            GroupDescription: web
            SecurityGroupIngress: [{IpProtocol: tcp, CidrIp: 10.0.0.0/16, FromPort: 443}]
  replace:
    "FromPort: 443": "FromPort: 443, ToPort: 443"

security-group-text:
  summary: A security group's name or description, or a rule's, is refused
  why: >-
    EC2 takes at most 255 letters, digits, spaces and `._-:/()#,@[]+=&;{}!$*`, and no name that
    starts with `sg-`. An apostrophe is the usual cause. A line break at the very end is a warning.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Gate:
          Type: AWS::EC2::SecurityGroup
          Properties:
            GroupDescription: The shop's gate
  replace:
    "The shop's gate": "The gate of the shop"

launch-without-image:
  summary: An instance or a scaling group has no image to launch
  why: >-
    The image comes from the instance's `ImageId` or from its launch template. A template that is
    made elsewhere is taken to have one.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Box:
          Type: AWS::EC2::Instance
          Properties:
            InstanceType: t3.micro
  replace:
    "t3.micro": "t3.micro\n      ImageId: \"{{resolve:ssm:/images/web}}\""

interface-setting-twice:
  summary: An interface's primary address or its security groups are given in two places
  why: >-
    An interface has one primary address. An instance that lists `NetworkInterfaces` takes its
    addresses and groups there, and EC2 refuses them on the instance as well.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Card:
          Type: AWS::EC2::NetworkInterface
          Properties:
            SubnetId: subnet-0123456789abcdef0
            PrivateIpAddress: 10.0.1.10
            PrivateIpAddresses: [{PrivateIpAddress: 10.0.1.11, Primary: true}]
  replace:
    "Primary: true": "Primary: false"

ec2-user-data-size:
  summary: User data is larger than the 16 KiB that EC2 takes
  why: >-
    The limit is 16,384 bytes before base64. Parts that are not known yet count as empty.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "${Line}${Line}${Line}${Line}": "${Line}"

ebs-settings:
  summary: The settings of a volume or a block device do not go together
  why: >-
    Volumes of type `io1` and `io2` need `Iops`, and each type has its range of rates and its
    smallest size. A `VirtualName` names an instance store. In a launch template or a spot fleet
    these are warnings, as only a later launch fails.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Parameters:
        Image: {Type: "AWS::EC2::Image::Id"}
      Resources:
        Box:
          Type: AWS::EC2::Instance
          Properties:
            ImageId: !Ref Image
            BlockDeviceMappings: [{DeviceName: /dev/sdf, Ebs: {VolumeType: io1, VolumeSize: 20}}]
  replace:
    "io1": "gp3"

vpcs-mixed:
  summary: Subnets, security groups or route tables of different VPCs are used together
  why: >-
    They only work within their own VPC. A security group with no `VpcId` is in the account's
    default VPC, which is the usual cause. In a launch template this is a warning, as only a later
    launch fails.
  check: main.yaml --target aws
  files:
    main.yaml: |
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
  replace:
    "GroupDescription: web": "GroupDescription: web\n      VpcId: !Ref Vpc"
