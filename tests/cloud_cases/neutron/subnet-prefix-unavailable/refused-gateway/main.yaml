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
  a:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      subnetpool:
        get_resource: pool
      gateway_ip: 10.6.0.1  # error: subnet-prefix-unavailable
