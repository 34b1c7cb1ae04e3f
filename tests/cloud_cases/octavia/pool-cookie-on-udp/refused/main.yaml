heat_template_version: 2021-04-16

resources:
  lb:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: private-subnet
  pool:
    type: OS::Octavia::Pool
    properties:
      loadbalancer:
        get_resource: lb
      protocol: UDP
      lb_algorithm: ROUND_ROBIN
      session_persistence:
        type: HTTP_COOKIE  # error: pool-cookie-on-udp
