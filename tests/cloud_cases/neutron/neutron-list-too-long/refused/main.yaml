heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
      dns_nameservers:  # warning: neutron-list-too-long
        - 192.0.2.1
        - 192.0.2.2
        - 192.0.2.3
        - 192.0.2.4
        - 192.0.2.5
        - 192.0.2.6
