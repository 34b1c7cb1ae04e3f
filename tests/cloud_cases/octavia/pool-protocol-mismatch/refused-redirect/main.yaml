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
      protocol: HTTP
      protocol_port: 80
  pool:
    type: OS::Octavia::Pool
    properties:
      loadbalancer:
        get_resource: lb
      protocol: TCP  # error: pool-protocol-mismatch
      lb_algorithm: ROUND_ROBIN
  policy:
    type: OS::Octavia::L7Policy
    properties:
      listener:
        get_resource: listener
      action: REDIRECT_TO_POOL
      redirect_pool:
        get_resource: pool
