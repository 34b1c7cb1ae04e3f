heat_template_version: 2021-04-16
resources:
  server:  # warning: server-without-networks
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
