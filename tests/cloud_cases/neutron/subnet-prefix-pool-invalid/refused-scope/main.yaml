heat_template_version: 2021-04-16
resources:
  scope:
    type: OS::Neutron::AddressScope
  pool:
    type: OS::Neutron::SubnetPool
    properties:
      prefixes:
        - 2001:db8::/48
      address_scope:  # error: subnet-prefix-pool-invalid
        get_resource: scope
