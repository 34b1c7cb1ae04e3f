heat_template_version: 2021-04-16
parameters:
  index: {type: string}
  network: {type: string}
  volume: {type: string}
resources:
  port:
    type: OS::Neutron::Port
    properties: {network: {get_param: network}}
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - port: {get_resource: port}
  own:
    type: OS::Cinder::Volume
    properties: {size: 1}
  own_attachment:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid: {get_resource: server}
      volume_id: {get_resource: own}
      mountpoint: /dev/vdb
  shared_attachment:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid: {get_resource: server}
      volume_id: {get_param: volume}  # error: attachment-volume-shared
      mountpoint: /dev/vdc
  own_name:
    type: OS::Cinder::VolumeType
    properties:
      name: {list_join: ["-", [disks, {get_param: index}]]}
  same_name:
    type: OS::Nova::HostAggregate
    properties:
      name: members  # error: aggregate-name-twice
