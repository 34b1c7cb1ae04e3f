HeatTemplateFormatVersion: 2012-12-12
Description: A Ref has no value before the create, but it has a type, also inside a list.

Resources:
  Firewall:
    Type: AWS::EC2::SecurityGroup
    Properties: {GroupDescription: web}

  Deployer:
    Type: AWS::IAM::User

  Host:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: debian
      InstanceType: m1.small
      SecurityGroups: [{Ref: Firewall}]
      UserData:
        Fn::Join: ['=', [user, {Ref: Deployer}]]
