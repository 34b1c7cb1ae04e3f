heat_template_version: 2021-04-16
resources:
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network: public
  route:
    type: OS::Neutron::ExtraRoute
    properties:
      router_id:
        get_resource: router
      destination: 10.9.0.1/24  # error: route-malformed
      nexthop: 203.0.113.1
