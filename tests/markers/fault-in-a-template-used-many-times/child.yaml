heat_template_version: 2021-04-16
resources:
  disk:
    type: OS::Cinder::Volume
    properties: {size: 0}  # error: constraint
