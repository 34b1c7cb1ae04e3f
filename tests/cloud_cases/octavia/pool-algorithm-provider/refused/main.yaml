heat_template_version: 2021-04-16

resources:
  lb:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: private-subnet
      provider: amphora
  pool:
    type: OS::Octavia::Pool
    properties:
      loadbalancer:
        get_resource: lb
      protocol: TCP
      lb_algorithm: SOURCE_IP_PORT  # warning: pool-algorithm-provider
