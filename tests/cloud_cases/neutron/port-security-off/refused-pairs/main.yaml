heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      port_security_enabled: false
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      allowed_address_pairs:  # error: port-security-off
        - ip_address: 10.9.0.1
