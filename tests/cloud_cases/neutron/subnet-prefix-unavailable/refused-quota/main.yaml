heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  pool:
    type: OS::Neutron::SubnetPool
    properties:
      prefixes:
        - 10.5.0.0/24
      default_prefixlen: 25
      default_quota: 10  # error: subnet-prefix-unavailable
  a:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      subnetpool:
        get_resource: pool
