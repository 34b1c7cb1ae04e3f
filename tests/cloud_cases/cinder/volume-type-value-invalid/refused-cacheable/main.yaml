heat_template_version: 2021-04-16
resources:
  kind:
    type: OS::Cinder::VolumeType
    properties:
      name:
        get_param: OS::stack_name
      metadata:
        multiattach: <is> True
        cacheable: <is> True  # error: volume-type-value-invalid
