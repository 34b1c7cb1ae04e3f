heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network:
          get_resource: net  # error: router-gateway-not-external
