heat_template_version: 2021-04-16
resources:
  first:
    type: OS::Cinder::VolumeType
    properties:
      name: type-twice
  second:
    type: OS::Cinder::VolumeType
    properties:
      name: type-twice  # error: volume-type-name-twice
    depends_on: first
