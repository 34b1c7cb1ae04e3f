heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      dns_domain: example.test.
      port_security_enabled: true
      qos_policy: gold
      value_specs: {mtu: 1400}
      tags: [blue, large]
  subnet:
    type: OS::Neutron::Subnet
    properties:
      name: front
      network: {get_resource: net}
      cidr: 10.1.0.0/16
      gateway_ip: 10.1.0.9
      allocation_pools: [{start: 10.1.1.0, end: 10.1.9.255}]
      dns_nameservers: [10.1.0.53, 10.1.0.52]
      host_routes: [{destination: 10.72.0.0/24, nexthop: 10.1.0.8}]
      tags: [front]
  other_net:
    type: OS::Neutron::Net
    properties: {name: other, admin_state_up: false, port_security_enabled: false}
  pooled:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: other_net}
      subnetpool: ranges
      prefixlen: 20
      enable_dhcp: false
      gateway_ip: ""
      value_specs: {description: From the pool}
  six:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: other_net}
      cidr: fd00:1::/64
      ip_version: 6
      ipv6_ra_mode: dhcpv6-stateful
      ipv6_address_mode: dhcpv6-stateful
outputs:
  net: {value: [get_resource: net, get_attr: [net], get_attr: [net, show]]}
  subnet: {value: [get_resource: subnet, get_attr: [subnet], get_attr: [subnet, show]]}
  pooled: {value: {get_attr: [pooled, cidr]}}
