heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      device_owner: network:vip
      port_security_enabled: true
      security_groups:  # error: port-security-off
        - default
