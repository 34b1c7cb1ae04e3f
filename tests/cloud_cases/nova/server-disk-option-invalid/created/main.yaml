heat_template_version: 2021-04-16
resources:
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - allocate_network: none
      block_device_mapping_v2:
        - image: cirros
          volume_size: 1
          boot_index: -1
          volume_type: __DEFAULT__
