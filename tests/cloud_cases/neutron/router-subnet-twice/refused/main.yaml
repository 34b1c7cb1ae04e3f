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
  router:
    type: OS::Neutron::Router
  interface:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: router
      subnet:
        get_resource: subnet
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
  second:
    type: OS::Neutron::RouterInterface
    depends_on: interface
    properties:
      router:
        get_resource: router
      port:
        get_resource: port  # error: router-subnet-twice
