heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        port_range_min: 22
        port_range_max: 22
  rule:  # error: security-rule-duplicate
    type: OS::Neutron::SecurityGroupRule
    properties:
      security_group:
        get_resource: group
      port_range_min: 22
      port_range_max: 22
      description: ssh
