heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        port_range_min: 80
        port_range_max: 80
      - protocol: icmp
        port_range_min: 8
        port_range_max: 0
