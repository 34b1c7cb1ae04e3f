heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        port_range_min: 81  # error: security-rule-range-reversed
        port_range_max: 80
