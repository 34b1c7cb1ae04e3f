# The names are those of the fixtures, which must come to no harm.
heat_template_version: 2021-04-16
resources:
  net: {type: OS::Neutron::Net, properties: {name: private, tags: [blue]}}
  subnet:
    type: OS::Neutron::Subnet
    properties: {name: private-subnet, network: {get_resource: net}, cidr: 10.0.0.0/16}
  router:
    type: OS::Neutron::Router
    properties: {name: router1, external_gateway_info: {network: public}}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
  route:
    type: OS::Neutron::ExtraRoute
    depends_on: interface
    properties: {router_id: {get_resource: router}, destination: 10.7.0.0/24, nexthop: 10.0.200.9}
  group:
    type: OS::Neutron::SecurityGroup
    properties: {name: web, description: Ours, rules: [{protocol: icmp}]}
  rule:
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: $security_group, port_range_min: 22, port_range_max: 22}
  port:
    type: OS::Neutron::Port
    properties:
      name: spare
      network: {get_resource: net}
      fixed_ips: [{subnet: {get_resource: subnet}}]
      security_groups: [get_resource: group]
  address:
    type: OS::Neutron::FloatingIP
    depends_on: interface
    properties: {floating_network: public, port_id: {get_resource: port}}
outputs:
  address: {value: {get_attr: [address, floating_ip_address]}}
