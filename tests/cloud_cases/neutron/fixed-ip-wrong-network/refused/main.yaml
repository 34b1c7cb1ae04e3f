heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  other:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
  other_subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: other
      cidr: 10.6.0.0/24
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: other
      fixed_ips:
        - subnet:  # error: fixed-ip-wrong-network
            get_resource: subnet
