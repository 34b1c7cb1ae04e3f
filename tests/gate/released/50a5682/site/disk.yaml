heat_template_version: 2021-04-16
parameters:
  size: {type: number}
resources:
  volume:
    type: OS::Cinder::Volume
    properties: {size: {get_param: size}}
