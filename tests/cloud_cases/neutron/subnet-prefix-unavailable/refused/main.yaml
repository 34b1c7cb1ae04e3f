heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  pool:
    type: OS::Neutron::SubnetPool
    properties:
      prefixes:
        - 10.5.0.0/16
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      subnetpool:  # error: subnet-prefix-unavailable
        get_resource: pool
