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
  net2:
    type: OS::Neutron::Net
  other:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net2
      cidr: 10.5.1.0/25
  router:
    type: OS::Neutron::Router
  interface:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: router
      subnet:
        get_resource: subnet
  second:
    type: OS::Neutron::RouterInterface
    depends_on: interface
    properties:
      router:
        get_resource: router
      subnet:
        get_resource: other
