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
    properties:
      external_gateway_info:
        network: public
  slow:
    type: OS::Heat::TestResource
    properties:
      action_wait_secs:
        create: 25
  interface:
    type: OS::Neutron::RouterInterface
    depends_on: slow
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
      fixed_ips:
      - subnet:
          get_resource: subnet
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id:
        get_resource: port
