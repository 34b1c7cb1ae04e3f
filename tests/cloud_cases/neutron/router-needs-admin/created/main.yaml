heat_template_version: 2021-04-16
resources:
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network: public
