# The names are those of the fixtures, which must come to no harm.
heat_template_version: 2021-04-16
resources:
  key:
    type: OS::Nova::KeyPair
    properties:
      name: ours
      public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq
  group: {type: OS::Nova::ServerGroup, properties: {name: apart, policies: [soft-anti-affinity]}}
  token: {type: OS::Heat::RandomString}
  server:
    type: OS::Nova::Server
    properties:
      name: guest
      image: cirros
      flavor: m1.tiny
      key_name: {get_resource: key}
      networks: [{subnet: $subnet}]
      scheduler_hints: {group: {get_resource: group}}
      metadata: {token: {get_attr: [token, value]}}
      user_data_format: RAW
      user_data: one
  volume: {type: OS::Cinder::Volume, properties: {name: data, size: 1}}
  attachment:
    type: OS::Cinder::VolumeAttachment
    properties: {instance_uuid: {get_resource: server}, volume_id: {get_resource: volume}}
outputs:
  token: {value: {get_attr: [token, value]}}
