heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
      gateway_ip: 10.5.0.254
  router:
    type: OS::Neutron::Router
  interface:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: router
      subnet:
        get_resource: subnet
  routes:
    type: OS::Neutron::ExtraRouteSet
    properties:
      router:
        get_resource: router
      routes:
      - destination: 10.9.0.0/24
        nexthop: 10.5.0.1
