heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  pool:
    type: OS::Neutron::SubnetPool
    properties:
      prefixes:
        - 10.5.0.0/24
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      subnetpool:
        get_resource: pool
      prefixlen: 24
      allocation_pools:  # error: subnet-prefix-unavailable
        - start: 10.5.0.10
          end: 10.5.0.20
