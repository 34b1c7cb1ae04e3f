heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  first:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/30
      enable_dhcp: false
  second:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.1.0/30
      enable_dhcp: false
  a:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
  b:
    type: OS::Neutron::Port
    depends_on: a
    properties:
      network:
        get_resource: net
