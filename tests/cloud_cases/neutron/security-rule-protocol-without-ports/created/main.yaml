heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: vrrp
        port_range_min: 1
        port_range_max: 65535
      - protocol: sctp
        port_range_min: 9
        port_range_max: 9
      - protocol: dccp
        port_range_min: 9
        port_range_max: 9
      - protocol: udplite
        port_range_min: 9
        port_range_max: 9
      - protocol: 6
        port_range_min: 9
        port_range_max: 9
