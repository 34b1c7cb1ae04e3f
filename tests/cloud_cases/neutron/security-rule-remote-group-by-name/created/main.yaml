heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
  rule:
    type: OS::Neutron::SecurityGroupRule
    properties:
      security_group:
        get_resource: group
      remote_group: default
