heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      value_specs:
        extra_dhcp_opts:
          - opt_name: mtu
            opt_value: 1400  # error: neutron-value-specs-invalid
