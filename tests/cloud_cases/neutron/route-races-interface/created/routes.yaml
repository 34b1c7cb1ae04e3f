heat_template_version: 2021-04-16
parameters:
  router:
    type: string
resources:
  route:
    type: OS::Neutron::ExtraRoute
    properties:
      router_id:
        get_param: router
      destination: 10.9.0.0/24
      nexthop: 10.5.0.9
