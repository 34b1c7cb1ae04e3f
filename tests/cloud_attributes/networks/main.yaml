heat_template_version: 2021-04-16

resources:
  net:
    type: OS::Neutron::Net
    properties: {dns_domain: example.test., tags: [blue]}
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: net}
      cidr: 10.71.0.0/24
      dns_nameservers: [10.71.0.53]
      host_routes: [{destination: 10.72.0.0/24, nexthop: 10.71.0.9}]
  group:
    type: OS::Neutron::SecurityGroup
  rule:
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_resource: group}, protocol: icmp}
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: net}
      fixed_ips: [{subnet: {get_resource: subnet}}]
      security_groups: [{get_resource: group}]
      allowed_address_pairs: [{ip_address: 10.71.0.200}]
      dns_name: web
  router:
    type: OS::Neutron::Router
    properties: {external_gateway_info: {network: public}}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
  routes:
    type: OS::Neutron::ExtraRouteSet
    depends_on: interface
    properties:
      router: {get_resource: router}
      routes: [{destination: 10.73.0.0/24, nexthop: 10.71.0.9}]
  floating_ip:
    type: OS::Neutron::FloatingIP
    depends_on: interface
    properties: {floating_network: public, port_id: {get_resource: port}}

# tools/record_attributes.py writes the rest. Heat gives null for an output that fails, so each
# value stands in a list, which tells that apart from an attribute that is null.
outputs:
  net: {value: [get_resource: net]}
  net.status: {value: [get_attr: [net, status]]}
  net.name: {value: [get_attr: [net, name]]}
  net.subnets: {value: [get_attr: [net, subnets]]}
  net.admin_state_up: {value: [get_attr: [net, admin_state_up]]}
  net.tenant_id: {value: [get_attr: [net, tenant_id]]}
  net.port_security_enabled: {value: [get_attr: [net, port_security_enabled]]}
  net.mtu: {value: [get_attr: [net, mtu]]}
  net.qos_policy_id: {value: [get_attr: [net, qos_policy_id]]}
  net.l2_adjacency: {value: [get_attr: [net, l2_adjacency]]}
  net.segments: {value: [get_attr: [net, segments]]}
  net.show: {value: [get_attr: [net, show]]}
  subnet: {value: [get_resource: subnet]}
  subnet.name: {value: [get_attr: [subnet, name]]}
  subnet.network_id: {value: [get_attr: [subnet, network_id]]}
  subnet.tenant_id: {value: [get_attr: [subnet, tenant_id]]}
  subnet.allocation_pools: {value: [get_attr: [subnet, allocation_pools]]}
  subnet.gateway_ip: {value: [get_attr: [subnet, gateway_ip]]}
  subnet.host_routes: {value: [get_attr: [subnet, host_routes]]}
  subnet.ip_version: {value: [get_attr: [subnet, ip_version]]}
  subnet.cidr: {value: [get_attr: [subnet, cidr]]}
  subnet.dns_nameservers: {value: [get_attr: [subnet, dns_nameservers]]}
  subnet.enable_dhcp: {value: [get_attr: [subnet, enable_dhcp]]}
  subnet.show: {value: [get_attr: [subnet, show]]}
  group: {value: [get_resource: group]}
  group.show: {value: [get_attr: [group, show]]}
  rule: {value: [get_resource: rule]}
  rule.show: {value: [get_attr: [rule, show]]}
  port: {value: [get_resource: port]}
  port.admin_state_up: {value: [get_attr: [port, admin_state_up]]}
  port.device_id: {value: [get_attr: [port, device_id]]}
  port.device_owner: {value: [get_attr: [port, device_owner]]}
  port.fixed_ips: {value: [get_attr: [port, fixed_ips]]}
  port.mac_address: {value: [get_attr: [port, mac_address]]}
  port.name: {value: [get_attr: [port, name]]}
  port.network_id: {value: [get_attr: [port, network_id]]}
  port.security_groups: {value: [get_attr: [port, security_groups]]}
  port.status: {value: [get_attr: [port, status]]}
  port.tenant_id: {value: [get_attr: [port, tenant_id]]}
  port.allowed_address_pairs: {value: [get_attr: [port, allowed_address_pairs]]}
  port.subnets: {value: [get_attr: [port, subnets]]}
  port.port_security_enabled: {value: [get_attr: [port, port_security_enabled]]}
  port.qos_policy_id: {value: [get_attr: [port, qos_policy_id]]}
  port.dns_assignment: {value: [get_attr: [port, dns_assignment]]}
  port.network: {value: [get_attr: [port, network]]}
  port.propagate_uplink_status: {value: [get_attr: [port, propagate_uplink_status]]}
  port.show: {value: [get_attr: [port, show]]}
  router: {value: [get_resource: router]}
  router.status: {value: [get_attr: [router, status]]}
  router.external_gateway_info: {value: [get_attr: [router, external_gateway_info]]}
  router.name: {value: [get_attr: [router, name]]}
  router.admin_state_up: {value: [get_attr: [router, admin_state_up]]}
  router.tenant_id: {value: [get_attr: [router, tenant_id]]}
  router.show: {value: [get_attr: [router, show]]}
  interface: {value: [get_resource: interface]}
  interface.show: {value: [get_attr: [interface, show]]}
  routes: {value: [get_resource: routes]}
  routes.show: {value: [get_attr: [routes, show]]}
  floating_ip: {value: [get_resource: floating_ip]}
  floating_ip.router_id: {value: [get_attr: [floating_ip, router_id]]}
  floating_ip.tenant_id: {value: [get_attr: [floating_ip, tenant_id]]}
  floating_ip.floating_network_id: {value: [get_attr: [floating_ip, floating_network_id]]}
  floating_ip.fixed_ip_address: {value: [get_attr: [floating_ip, fixed_ip_address]]}
  floating_ip.floating_ip_address: {value: [get_attr: [floating_ip, floating_ip_address]]}
  floating_ip.port_id: {value: [get_attr: [floating_ip, port_id]]}
  floating_ip.show: {value: [get_attr: [floating_ip, show]]}
