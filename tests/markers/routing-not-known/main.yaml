# An interface that may be on any subnet leaves nothing to conclude from an absence.
heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info: {network: public}
  interface:
    type: OS::Neutron::RouterInterface
    depends_on: subnet
    properties: {router: {get_resource: router}, subnet: {get_attr: [net, subnets, 0]}}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_resource: net}}
  address:
    type: OS::Neutron::FloatingIP
    depends_on: interface
    properties: {floating_network: public, port_id: {get_resource: port}}
  routes:
    type: OS::Neutron::ExtraRouteSet
    properties:
      router: {get_resource: router}
      routes: [{destination: 10.9.0.0/24, nexthop: 10.0.0.9}]
