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
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      fixed_ips:
      - subnet:
          get_resource: subnet
      - subnet:
          get_resource: subnet
  interface:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: router
      port:
        get_resource: port  # error: router-port-unfit
