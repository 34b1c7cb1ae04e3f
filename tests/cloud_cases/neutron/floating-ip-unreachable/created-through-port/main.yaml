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
      gateway_ip: ''
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network: public
  leg:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
  interface:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: router
      port:
        get_resource: leg
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
  address:
    type: OS::Neutron::FloatingIP
    depends_on: interface
    properties:
      floating_network: public
      port_id:
        get_resource: port
