heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        ethertype: IPv6
        remote_ip_prefix: ::/0
      - protocol: icmp
        ethertype: IPv6
      - protocol: icmpv6
        ethertype: IPv6
        direction: egress
      - protocol: udp
        remote_ip_prefix: 10.1.2.3/24
