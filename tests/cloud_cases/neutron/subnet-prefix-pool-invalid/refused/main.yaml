heat_template_version: 2021-04-16
resources:
  pool:
    type: OS::Neutron::SubnetPool
    properties:
      prefixes:
        - 2001:db8::/48
      default_prefixlen: 56  # error: subnet-prefix-pool-invalid
