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
      no_fixed_ips: true
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - port:
            get_resource: port
