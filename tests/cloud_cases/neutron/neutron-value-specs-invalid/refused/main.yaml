heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      value_specs:
        mtu: jumbo  # error: neutron-value-specs-invalid
