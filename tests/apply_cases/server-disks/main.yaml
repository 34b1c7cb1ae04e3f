heat_template_version: 2021-04-16
resources:
  root: {type: OS::Cinder::Volume, properties: {size: 1, image: cirros}}
  old_style:
    type: OS::Nova::Server
    properties:
      flavor: m1.tiny
      networks: [{allocate_network: none}]
      user_data_format: RAW
      block_device_mapping:
        - {device_name: vda, volume_id: {get_resource: root}, delete_on_termination: false}
  new_style:
    type: OS::Nova::Server
    properties:
      flavor: m1.small
      networks: [{allocate_network: none}]
      user_data_format: RAW
      block_device_mapping_v2:
        - {image: cirros, volume_size: 2, boot_index: 0, delete_on_termination: true, disk_bus: virtio}
        - {volume_id: $volume, boot_index: -1, device_type: disk, device_name: vdb}
outputs:
  bootable: {value: {get_attr: [root, bootable]}}
