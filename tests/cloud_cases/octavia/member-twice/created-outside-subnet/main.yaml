heat_template_version: 2021-04-16

resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.8.0.0/24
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
      address: 10.9.0.10
      protocol_port: 80
      subnet:
        get_resource: subnet
      weight: 0
