heat_template_version: 2021-04-16
resources:
  volume:
    type: OS::Cinder::Volume
    properties:
      size: 1
      name: logs
      description: The logs
      availability_zone: nova
      metadata: {role: logs, keep: "yes"}
  plain: {type: OS::Cinder::Volume, properties: {size: 1}}
  restored:
    type: OS::Cinder::Volume
    properties: {snapshot_id: $snapshot, size: 1, read_only: true}
  copy:
    type: OS::Cinder::Volume
    properties: {source_volid: $volume, size: 2}
  shared: {type: OS::Cinder::Volume, properties: {size: 1, volume_type: multiattach}}
  attachment:
    type: OS::Cinder::VolumeAttachment
    properties: {instance_uuid: $server, volume_id: {get_resource: plain}, mountpoint: /dev/vdc}
outputs:
  volume: {value: [get_resource: volume, get_attr: [volume]]}
  restored: {value: {get_attr: [restored]}}
  shared: {value: {get_attr: [shared, multiattach]}}
  attachment: {value: {get_resource: attachment}}
