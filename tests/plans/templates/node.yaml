heat_template_version: wallaby
parameters:
  name: {type: string}
  disk_count: {type: number}
  script: {type: string}
resources:
  disks:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: disk_count}
      index_var: <disk>
      resource_def:
        type: OS::Cinder::Volume
        properties:
          size: 1
          name: {list_join: ["-", [{get_param: name}, <disk>]]}
  server:
    type: OS::Nova::Server
    depends_on: disks
    properties:
      name: {get_param: name}
      image: debian
      flavor: small
      user_data: {get_param: script}
outputs:
  server: {value: {get_resource: server}}
