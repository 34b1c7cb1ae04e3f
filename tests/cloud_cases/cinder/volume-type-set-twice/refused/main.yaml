heat_template_version: 2021-04-16
resources:
  kind:
    type: OS::Cinder::VolumeType
    properties:
      name:
        get_param: OS::stack_name
  slow:
    type: OS::Cinder::QoSSpecs
    properties:
      specs:
        read_iops_sec: '100'
  fast:
    type: OS::Cinder::QoSSpecs
    properties:
      specs:
        read_iops_sec: '100'
  first:
    type: OS::Cinder::QoSAssociation
    properties:
      qos_specs:
        get_resource: slow
      volume_types:
        - get_resource: kind
  second:
    type: OS::Cinder::QoSAssociation
    depends_on: first
    properties:
      qos_specs:
        get_resource: fast
      volume_types:
        - get_resource: kind  # error: volume-type-set-twice
