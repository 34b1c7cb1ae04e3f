heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  router:
    type: OS::Neutron::Router
  port:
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
        get_resource: port  # error: router-port-unfit
