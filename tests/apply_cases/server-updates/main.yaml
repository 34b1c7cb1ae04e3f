heat_template_version: 2021-04-16
resources:
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks: [{port: $port}]
      user_data_format: RAW
      user_data: one
outputs:
  server: {value: {get_resource: server}}
