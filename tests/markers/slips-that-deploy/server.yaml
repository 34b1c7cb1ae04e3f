heat_template_version: 2021-04-16
parameters:
  config: {type: string}
  format: {type: string}
resources:
  nic: {type: OS::Neutron::Port, properties: {network: private}}
  spare: {type: OS::Neutron::Port, properties: {network: private}}  # warning: unused-port
  read_by_parent: {type: OS::Neutron::Port, properties: {network: private}}
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks: [{port: {get_resource: nic}}]
      user_data_format: {get_param: format}
      user_data: {get_param: config}  # warning: config-not-loaded
