heat_template_version: 2021-04-16
resources:
  scope:
    type: OS::Neutron::AddressScope
    properties:
      name: inner
  a:
    type: OS::Neutron::SubnetPool
    properties:
      prefixes:
        - 10.5.0.0/24
      default_prefixlen: 25
      address_scope:
        get_resource: scope
  b:
    type: OS::Neutron::SubnetPool
    depends_on: a
    properties:
      prefixes:  # error: subnet-prefix-pool-invalid
        - 10.5.0.0/16
      default_prefixlen: 25
      address_scope:
        get_resource: scope
