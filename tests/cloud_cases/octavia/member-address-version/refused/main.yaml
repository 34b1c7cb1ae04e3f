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
      vip_subnet:
        get_resource: subnet
  listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer:
        get_resource: lb
      protocol: UDP
      protocol_port: 53
  pool:
    type: OS::Octavia::Pool
    properties:
      listener:
        get_resource: listener
      protocol: UDP
      lb_algorithm: ROUND_ROBIN
  member:
    type: OS::Octavia::PoolMember
    properties:
      pool:
        get_resource: pool
      address: fd00:8::a  # warning: member-address-version
      protocol_port: 53
