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
      ipv6_address_mode: slaac
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      fixed_ips:
        - ip_address: 2001:db8::5  # error: fixed-ip-on-slaac
