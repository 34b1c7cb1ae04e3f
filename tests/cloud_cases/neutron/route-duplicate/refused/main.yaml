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
      destination: 10.9.0.0/24
      nexthop: 203.0.113.1
  again:
    type: OS::Neutron::ExtraRoute
    depends_on: route
    properties:
      router_id:
        get_resource: router
      destination: 10.9.0.0/24  # error: route-duplicate
      nexthop: 203.0.113.1
