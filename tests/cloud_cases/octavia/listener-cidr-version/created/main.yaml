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
      protocol: HTTP
      protocol_port: 80
      allowed_cidrs:
        - 0.0.0.0/0
        - 10.8.0.5/24
