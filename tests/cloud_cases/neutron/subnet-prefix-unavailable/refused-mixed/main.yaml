heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  pool:
    type: OS::Neutron::SubnetPool
    properties:
      prefixes:
        - 10.6.0.0/16
  first:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      subnetpool:
        get_resource: pool
      prefixlen: 24
  second:
    type: OS::Neutron::Subnet
    depends_on: first
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24  # error: subnet-prefix-unavailable
