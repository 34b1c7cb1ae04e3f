heat_template_version: 2021-04-16

resources:
  router:
    type: OS::Neutron::Router
  gateway:
    type: OS::Neutron::RouterGateway
    properties: {router_id: {get_resource: router}, network: public}
  route:
    type: OS::Neutron::ExtraRoute
    depends_on: gateway
    properties: {router_id: {get_resource: router}, destination: 10.74.0.0/24, nexthop: 203.0.113.254}
  nova_floating_ip:
    type: OS::Nova::FloatingIP
    properties: {pool: public}
  server:
    type: OS::Nova::Server
    properties: {image: cirros, flavor: m1.tiny, networks: [{network: private}]}
  association:
    type: OS::Nova::FloatingIPAssociation
    properties: {server_id: {get_resource: server}, floating_ip: {get_resource: nova_floating_ip}}
  port:
    type: OS::Neutron::Port
    properties: {network: private}
  floating_ip:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: public}
  forward:
    type: OS::Neutron::FloatingIPPortForward
    properties:
      floating_ip: {get_resource: floating_ip}
      internal_port: {get_resource: port}
      internal_ip_address: {get_attr: [port, fixed_ips, 0, ip_address]}
      internal_port_number: 22
      external_port: 2222
      protocol: tcp

# tools/record_attributes.py writes the rest. Heat gives null for an output that fails, so each
# value stands in a list, which tells that apart from an attribute that is null.
outputs:
  router: {value: [get_resource: router]}
  router.status: {value: [get_attr: [router, status]]}
  router.external_gateway_info: {value: [get_attr: [router, external_gateway_info]]}
  router.name: {value: [get_attr: [router, name]]}
  router.admin_state_up: {value: [get_attr: [router, admin_state_up]]}
  router.tenant_id: {value: [get_attr: [router, tenant_id]]}
  router.show: {value: [get_attr: [router, show]]}
  gateway: {value: [get_resource: gateway]}
  gateway.show: {value: [get_attr: [gateway, show]]}
  route: {value: [get_resource: route]}
  route.show: {value: [get_attr: [route, show]]}
  nova_floating_ip: {value: [get_resource: nova_floating_ip]}
  nova_floating_ip.pool: {value: [get_attr: [nova_floating_ip, pool]]}
  nova_floating_ip.ip: {value: [get_attr: [nova_floating_ip, ip]]}
  nova_floating_ip.show: {value: [get_attr: [nova_floating_ip, show]]}
  server: {value: [get_resource: server]}
  server.name: {value: [get_attr: [server, name]]}
  server.addresses: {value: [get_attr: [server, addresses]]}
  server.networks: {value: [get_attr: [server, networks]]}
  server.first_address: {value: [get_attr: [server, first_address]]}
  server.instance_name: {value: [get_attr: [server, instance_name]]}
  server.accessIPv4: {value: [get_attr: [server, accessIPv4]]}
  server.accessIPv6: {value: [get_attr: [server, accessIPv6]]}
  server.console_urls: {value: [get_attr: [server, console_urls]]}
  server.tags: {value: [get_attr: [server, tags]]}
  server.os_collect_config: {value: [get_attr: [server, os_collect_config]]}
  server.show: {value: [get_attr: [server, show]]}
  association: {value: [get_resource: association]}
  association.show: {value: [get_attr: [association, show]]}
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
  floating_ip: {value: [get_resource: floating_ip]}
  floating_ip.router_id: {value: [get_attr: [floating_ip, router_id]]}
  floating_ip.tenant_id: {value: [get_attr: [floating_ip, tenant_id]]}
  floating_ip.floating_network_id: {value: [get_attr: [floating_ip, floating_network_id]]}
  floating_ip.fixed_ip_address: {value: [get_attr: [floating_ip, fixed_ip_address]]}
  floating_ip.floating_ip_address: {value: [get_attr: [floating_ip, floating_ip_address]]}
  floating_ip.port_id: {value: [get_attr: [floating_ip, port_id]]}
  floating_ip.show: {value: [get_attr: [floating_ip, show]]}
  forward: {value: [get_resource: forward]}
  forward.show: {value: [get_attr: [forward, show]]}
