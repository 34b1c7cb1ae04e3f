heat_template_version: 2021-04-16
resources:
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - allocate_network: none
      scheduler_hints:
        different_host: db  # error: server-hint-invalid
