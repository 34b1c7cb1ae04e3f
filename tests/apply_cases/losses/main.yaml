heat_template_version: 2021-04-16
resources:
  port: {type: OS::Neutron::Port, properties: {name: front, network: private}}
  address:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: public, port_id: {get_resource: port}}
  volume: {type: OS::Cinder::Volume, properties: {name: logs, size: 1}}
  server:
    type: OS::Nova::Server
    properties:
      name: worker
      image: cirros
      flavor: m1.tiny
      networks: [{network: private}]
      user_data_format: RAW
outputs:
  ids: {value: [get_resource: port, get_resource: volume, get_resource: server]}
