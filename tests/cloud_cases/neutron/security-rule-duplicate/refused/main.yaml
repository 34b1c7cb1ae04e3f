heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        port_range_min: 22
        port_range_max: 22
      - protocol: 6  # error: security-rule-duplicate
        port_range_min: 22
        port_range_max: 22
        remote_ip_prefix: 0.0.0.0/0
