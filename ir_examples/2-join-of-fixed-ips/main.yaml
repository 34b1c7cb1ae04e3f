HeatTemplateFormatVersion: 2012-12-12
Description: The MAC address can be joined. fixed_ips is a list of maps, and fails during the create.

Resources:
  Port:
    Type: OS::Neutron::Port
    Properties: {network: private}

  Host:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: debian
      InstanceType: m1.small
      UserData:
        Fn::Join:
          - ' '
          - - announce
            - Fn::GetAtt: [Port, mac_address]
            - Fn::GetAtt: [Port, fixed_ips]
