heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  pool:
    type: OS::Neutron::SubnetPool
    properties:
      prefixes:
        - 2001:db8::/48
  a:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      subnetpool:  # error: subnet-prefix-unavailable
        get_resource: pool
