heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: vrrp
        port_range_min: 112  # error: security-rule-protocol-without-ports
        port_range_max: 112
