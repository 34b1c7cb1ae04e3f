heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      description: The web servers
      rules:
        - {protocol: tcp, port_range_min: 80, port_range_max: 81, remote_ip_prefix: 10.9.0.0/16}
        - {protocol: icmp, remote_mode: remote_group_id, description: Each other}
        - {direction: egress, ethertype: IPv6, protocol: udp}
  named_group:
    type: OS::Neutron::SecurityGroup
    properties: {name: admins}
  stateless:
    type: OS::Neutron::SecurityGroup
    properties: {stateful: false}
  rule:
    type: OS::Neutron::SecurityGroupRule
    properties:
      security_group: {get_resource: named_group}
      description: From the web servers
      port_range_min: 22
      port_range_max: 22
      remote_group: {get_resource: group}
  plain_rule:
    type: OS::Neutron::SecurityGroupRule
    properties:
      security_group: {get_resource: named_group}
      direction: egress
      ethertype: IPv6
      protocol: udp
      remote_ip_prefix: fd00::/8
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      fixed_ips: [{subnet: private-subnet, ip_address: 10.0.200.5}]
      security_groups: [get_resource: group, web]
      allowed_address_pairs:
        - {ip_address: 10.0.201.0/24}
        - {ip_address: 10.0.202.1, mac_address: "fa:16:3e:00:00:02"}
      mac_address: fa:16:3e:00:00:01
      dns_name: web
      qos_policy: gold
      device_id: appliance
      device_owner: test:appliance
      tags: [blue]
      value_specs: {extra_dhcp_opts: [{opt_name: mtu, opt_value: "1400"}]}
  open_port:
    type: OS::Neutron::Port
    properties:
      name: open
      network_id: $network
      port_security_enabled: false
      admin_state_up: false
      binding:vnic_type: direct
  bare_port:
    type: OS::Neutron::Port
    properties: {network: private, no_fixed_ips: true, security_groups: []}
outputs:
  port: {value: [get_resource: port, get_attr: [port], get_attr: [port, show]]}
  open_port: {value: {get_attr: [open_port, fixed_ips, 0, ip_address]}}
  group: {value: [get_resource: group, get_attr: [group, show, name]]}
  rule: {value: [get_resource: rule, get_attr: [rule, show]]}
