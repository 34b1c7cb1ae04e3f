heat_template_version: 2021-04-16
resources:
  flavor:
    type: OS::Nova::Flavor
    properties:
      ram: 64
      vcpus: 1
      disk: 1
      swap: 2
      ephemeral: 2
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor:
        get_resource: flavor
      networks:
        - allocate_network: none
      block_device_mapping_v2:  # warning: server-local-disk-too-big
        - swap_size: 2
        - ephemeral_size: 1
        - ephemeral_size: 1
