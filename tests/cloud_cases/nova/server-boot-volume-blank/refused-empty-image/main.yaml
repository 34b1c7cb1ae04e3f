heat_template_version: 2021-04-16
resources:
  volume:
    type: OS::Cinder::Volume
    properties:
      size: 1
      image: ""
  server:
    type: OS::Nova::Server
    properties:
      flavor: m1.tiny
      networks:
        - allocate_network: none
      block_device_mapping_v2:
        - volume_id:
            get_resource: volume  # error: server-boot-volume-blank
