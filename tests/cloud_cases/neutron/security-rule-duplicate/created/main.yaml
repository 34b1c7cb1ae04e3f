heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        port_range_min: 22
        port_range_max: 22
      - protocol: tcp
        port_range_min: 22
        port_range_max: 23
      - protocol: tcp
        port_range_min: 22
        port_range_max: 22
        remote_ip_prefix: 10.1.0.0/24
      - protocol: tcp
        port_range_min: 22
        port_range_max: 22
        remote_ip_prefix: 10.1.0.1/24
