heat_template_version: 2021-04-16
resources:
  first:
    type: OS::Cinder::VolumeType
    properties:
      name: type-once-a
  second:
    type: OS::Cinder::VolumeType
    properties:
      name: type-once-b
