heat_template_version: 2021-04-16
resources:
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network: public
  routes:
    type: OS::Neutron::ExtraRouteSet
    properties:
      router:
        get_resource: router
      routes:
      - destination: 10.9.0.1/32
        nexthop: 203.0.113.1
      - destination: 0.0.0.0/0
        nexthop: 203.0.113.1
      - destination: fd00:9::/64
        nexthop: 203.0.113.1
