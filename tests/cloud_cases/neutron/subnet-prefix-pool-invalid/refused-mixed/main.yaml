heat_template_version: 2021-04-16
resources:
  pool:
    type: OS::Neutron::SubnetPool
    properties:
      prefixes:  # error: subnet-prefix-pool-invalid
        - 10.5.0.0/16
        - 2001:db8::/48
