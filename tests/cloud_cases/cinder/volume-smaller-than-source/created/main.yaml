heat_template_version: 2021-04-16
resources:
  source:
    type: OS::Cinder::Volume
    properties:
      size: 2
  clone:
    type: OS::Cinder::Volume
    properties:
      size: 2
      source_volid:
        get_resource: source
