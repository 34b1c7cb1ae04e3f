heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  first:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
  second:
    type: OS::Neutron::Subnet
    depends_on: first
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.128/25  # error: subnet-overlap
