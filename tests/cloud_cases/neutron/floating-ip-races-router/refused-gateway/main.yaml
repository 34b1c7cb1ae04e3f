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
  slow:
    type: OS::Heat::TestResource
    properties:
      action_wait_secs:
        create: 25
  gateway:
    type: OS::Neutron::RouterGateway  # warning: deprecated-type
    depends_on: slow
    properties:
      router_id:
        get_resource: router
      network: public
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      fixed_ips:
      - subnet:
          get_resource: subnet
  edge:  # warning: floating-ip-races-router
    type: edge.yaml
    depends_on: interface
    properties:
      port:
        get_resource: port
