heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      value_specs:
        mtu: 1280
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      ip_version: 6
      cidr: 2001:db8::/64
