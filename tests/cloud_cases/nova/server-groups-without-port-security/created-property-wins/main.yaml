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
            port_security_enabled: true
            value_specs:
              port_security_enabled: false
      security_groups:
        - default
