heat_template_version: 2018-08-31
description: A name is not a reference, even with depends_on.

resources:
  web_config:
    type: AWS::AutoScaling::LaunchConfiguration
    properties: {ImageId: debian, InstanceType: m1.small}

  web:
    type: AWS::AutoScaling::AutoScalingGroup
    depends_on: web_config
    properties:
      AvailabilityZones: [nova]
      MinSize: 1
      MaxSize: 3
      LaunchConfigurationName: web_config
