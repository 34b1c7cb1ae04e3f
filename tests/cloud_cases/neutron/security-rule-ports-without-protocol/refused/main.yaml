heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - port_range_min: 1  # error: security-rule-ports-without-protocol
        port_range_max: 65534
