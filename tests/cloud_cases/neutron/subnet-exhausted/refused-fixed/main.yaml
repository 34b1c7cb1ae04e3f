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
      allocation_pools:  # error: subnet-exhausted
        - start: 10.5.0.9
          end: 10.5.0.9
  a:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      fixed_ips:
        - ip_address: 10.5.0.9
  b:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      fixed_ips:
        - subnet:
            get_resource: subnet
