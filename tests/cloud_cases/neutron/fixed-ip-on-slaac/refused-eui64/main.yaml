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
      mac_address: fa:16:3e:00:00:05
      fixed_ips:
        - ip_address: 2001:db8::f816:3eff:fe00:5  # warning: fixed-ip-on-slaac
