heat_template_version: 2021-04-16
parameters:
  net:
    type: string
  subnet:
    type: string
resources:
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
        get_param: subnet
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_param: net
      fixed_ips:
      - ip_address: 10.5.0.10
  address:  # warning: floating-ip-races-router
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id:
        get_resource: port
