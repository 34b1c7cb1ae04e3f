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
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      fixed_ips:
        - subnet:
            get_resource: subnet
          ip_address: 10.8.0.5
  lb:
    type: OS::Octavia::LoadBalancer
    depends_on: port
    properties:
      vip_subnet:
        get_resource: subnet
      vip_address: 10.8.0.5  # error: fixed-ip-twice
