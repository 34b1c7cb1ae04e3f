heat_template_version: 2021-04-16
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        port_range_min: null  # error: security-rule-port-zero
        port_range_max: null
