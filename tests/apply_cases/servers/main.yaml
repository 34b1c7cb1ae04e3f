heat_template_version: 2021-04-16
resources:
  key:
    type: OS::Nova::KeyPair
    properties:
      name: given
      type: ssh
      public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq
  group:
    type: OS::Nova::ServerGroup
    properties: {policies: [anti-affinity], rules: {max_server_per_host: 3}}
  port: {type: OS::Neutron::Port, properties: {network: private}}
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      key_name: {get_resource: key}
      availability_zone: nova
      networks: [{port: {get_resource: port}}]
      scheduler_hints: {group: {get_resource: group}}
      metadata: {role: web, count: 2, nested: {a: [1]}}
      tags: [blue]
      config_drive: true
      diskConfig: AUTO
      admin_pass: Example1
      user_data_format: RAW
      user_data: "#!/bin/sh\necho één\n"
outputs:
  key: {value: [get_resource: key, get_attr: [key]]}
  group: {value: {get_resource: group}}
  server: {value: [get_resource: server, get_attr: [server, name], get_attr: [server, tags]]}
  addresses: {value: {get_attr: [server, addresses]}}
  networks: {value: {get_attr: [server, networks]}}
  first_address: {value: {get_attr: [server, first_address]}}
  instance_name: {value: {get_attr: [server, instance_name]}}
  access: {value: [get_attr: [server, accessIPv4], get_attr: [server, accessIPv6]]}
  console: {value: {get_attr: [server, console_urls, novnc]}}
  status: {value: {get_attr: [server, show, status]}}
