heat_template_version: 2021-04-16

resources:
  lb:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: private-subnet
  listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer:
        get_resource: lb
      protocol: TCP
      protocol_port: 80
  pool:
    type: OS::Octavia::Pool
    properties:
      listener:
        get_resource: listener
      protocol: HTTP
      lb_algorithm: ROUND_ROBIN
