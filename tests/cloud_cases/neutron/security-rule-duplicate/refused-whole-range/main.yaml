heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
      - protocol: tcp  # error: security-rule-duplicate
        port_range_min: 1
        port_range_max: 65535
