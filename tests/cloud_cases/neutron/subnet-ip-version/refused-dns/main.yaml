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
      dns_nameservers:
        - 192.0.2.53  # error: subnet-ip-version
