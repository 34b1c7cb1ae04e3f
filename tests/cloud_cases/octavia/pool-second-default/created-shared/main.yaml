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
      protocol: HTTP
      lb_algorithm: ROUND_ROBIN
  listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer:
        get_resource: lb
      protocol: HTTP
      protocol_port: 80
      default_pool:
        get_resource: pool
  second:
    type: OS::Octavia::Listener
    depends_on: listener
    properties:
      loadbalancer:
        get_resource: lb
      protocol: HTTP
      protocol_port: 81
      default_pool:
        get_resource: pool
