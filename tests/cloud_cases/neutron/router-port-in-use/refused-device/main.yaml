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
  p:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      device_id: abc
  i:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: router
      port:
        get_resource: p  # error: router-port-in-use
