heat_template_version: 2021-04-16
resources:
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - network: private
          port_extra_properties:
            port_security_enabled: false
            allowed_address_pairs:  # error: port-security-off
              - ip_address: 10.9.0.1
