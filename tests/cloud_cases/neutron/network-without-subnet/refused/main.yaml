heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      fixed_ips:
        - ip_address: 10.5.0.5  # error: network-without-subnet
