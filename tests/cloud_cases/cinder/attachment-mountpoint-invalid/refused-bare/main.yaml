heat_template_version: 2021-04-16
resources:
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - allocate_network: none
  volume:
    type: OS::Cinder::Volume
    properties:
      size: 1
  attachment:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid:
        get_resource: server
      volume_id:
        get_resource: volume
      mountpoint: vdb  # error: attachment-mountpoint-invalid
