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
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      subnetpool:
        get_resource: pool
      prefixlen: 30  # error: subnet-exhausted
  a:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
  b:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
