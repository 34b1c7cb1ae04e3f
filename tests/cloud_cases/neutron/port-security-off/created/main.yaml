heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      port_security_enabled: false
      security_groups: []
      allowed_address_pairs: []
