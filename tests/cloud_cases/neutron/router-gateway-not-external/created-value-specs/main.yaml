heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      value_specs:
        router:external: true
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network:
          get_resource: net
        enable_snat: false
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network:
        get_resource: net
