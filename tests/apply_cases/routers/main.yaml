heat_template_version: 2021-04-16
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.1.0.0/16}
  router:
    type: OS::Neutron::Router
    properties: {external_gateway_info: {network: public}, tags: [edge]}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
  inner_router:
    type: OS::Neutron::Router
    properties: {name: inner, admin_state_up: false, value_specs: {description: Inside}}
  leg:
    type: OS::Neutron::Port
    properties: {network: private}
  inner_interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: inner_router}, port: {get_resource: leg}}
  route:
    type: OS::Neutron::ExtraRoute
    depends_on: interface
    properties: {router_id: {get_resource: router}, destination: 10.7.0.0/24, nexthop: 10.1.200.9}
  one:
    type: OS::Neutron::Port
    properties: {network: {get_resource: net}, fixed_ips: [{subnet: {get_resource: subnet}}]}
  two:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: net}
      fixed_ips: [{ip_address: 10.1.200.1}, {ip_address: 10.1.200.2}]
  address:
    type: OS::Neutron::FloatingIP
    depends_on: interface
    properties:
      floating_network: public
      floating_subnet: public-subnet
      port_id: {get_resource: one}
      dns_name: www
      dns_domain: example.test.
  spare:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: public, value_specs: {description: Spare}}
  association:
    type: OS::Neutron::FloatingIPAssociation
    depends_on: interface
    properties:
      floatingip_id: {get_resource: spare}
      port_id: {get_resource: two}
      fixed_ip_address: 10.1.200.2
outputs:
  router: {value: [get_resource: router, get_attr: [router]]}
  interface: {value: [get_resource: interface, get_resource: inner_interface]}
  route: {value: {get_resource: route}}
  address: {value: [get_resource: address, get_attr: [address], get_attr: [address, show]]}
  association: {value: {get_resource: association}}
