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
  member:
    type: OS::Octavia::PoolMember
    properties:
      pool:
        get_resource: pool
      address: 10.0.0.10
      protocol_port: 80
      tags:
        - '2024'
        - 'a,b/c'
        - ttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttt
