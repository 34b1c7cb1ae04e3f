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
        ip_address: 10.5.0.1
  interface:
    type: OS::Neutron::RouterInterface
    depends_on: port
    properties:
      router:
        get_resource: router
      subnet:
        get_resource: subnet  # error: router-gateway-address-taken
