heat_template_version: 2021-04-16
resources:
  router:
    type: OS::Neutron::Router
  r:
    type: OS::Neutron::ExtraRoute
    properties:
      router_id:
        get_resource: router
      destination: 10.9.0.0/24
      nexthop: gateway  # error: route-malformed
