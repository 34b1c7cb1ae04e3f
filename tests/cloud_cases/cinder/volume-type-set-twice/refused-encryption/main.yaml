heat_template_version: 2021-04-16
resources:
  kind:
    type: OS::Cinder::VolumeType
    properties:
      name:
        get_param: OS::stack_name
  first:
    type: OS::Cinder::EncryptedVolumeType
    properties:
      provider: luks
      volume_type:
        get_resource: kind
  second:
    type: OS::Cinder::EncryptedVolumeType
    depends_on: first
    properties:
      provider: luks
      volume_type:
        get_resource: kind  # error: volume-type-set-twice
