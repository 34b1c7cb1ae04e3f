heat_template_version: 2021-04-16
resources:
  volume:
    type: OS::Cinder::Volume
    properties:
      size: 1
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - allocate_network: none
      block_device_mapping_v2:
        - volume_id:
            get_resource: volume
          boot_index: -1
  other:
    type: OS::Nova::Server
    depends_on: server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - allocate_network: none
      block_device_mapping_v2:
        - volume_id:
            get_resource: volume  # error: attachment-volume-shared
          boot_index: -1
