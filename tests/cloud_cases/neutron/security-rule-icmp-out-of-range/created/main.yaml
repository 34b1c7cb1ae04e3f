heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: icmp
        port_range_min: 0
        port_range_max: 255
      - protocol: icmp
        port_range_min: 1
        port_range_max: 65535
