heat_template_version: 2018-08-31

parameters:
  disk_size: {type: number, default: 10}

resources:
  disk:
    type: OS::Cinder::Volume
    properties:
      size: {get_param: disk_sise}
