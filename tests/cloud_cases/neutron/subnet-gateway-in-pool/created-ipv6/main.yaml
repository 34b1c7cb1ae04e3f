heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      ip_version: 6
      cidr: 2001:db8::/64
      allocation_pools:
        - start: 2001:db8::1
          end: 2001:db8::ff
