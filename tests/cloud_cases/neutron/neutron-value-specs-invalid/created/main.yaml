heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      value_specs:
        mtu: '1400'
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      value_specs:
        extra_dhcp_opts:
          - opt_name: mtu
            opt_value: '1400'
          - opt_name: mtu
            opt_value: '1400'
            ip_version: 6
