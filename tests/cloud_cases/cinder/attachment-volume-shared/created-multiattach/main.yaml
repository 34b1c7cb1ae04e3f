heat_template_version: 2021-04-16
resources:
  kind:
    type: OS::Cinder::VolumeType
    properties:
      name:
        get_param: OS::stack_name
      metadata:
        multiattach: <is> True
  volume:
    type: OS::Cinder::Volume
    properties:
      size: 1
      volume_type:
        get_resource: kind
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - allocate_network: none
  other:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - allocate_network: none
  first:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid:
        get_resource: server
      volume_id:
        get_resource: volume
  second:
    type: OS::Cinder::VolumeAttachment
    depends_on: first
    properties:
      instance_uuid:
        get_resource: other
      volume_id:
        get_resource: volume
