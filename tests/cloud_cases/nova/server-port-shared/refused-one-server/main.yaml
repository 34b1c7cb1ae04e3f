heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - port:
            get_resource: port
        - port:
            get_resource: port  # error: server-port-shared
