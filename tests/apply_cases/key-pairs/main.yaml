heat_template_version: 2021-04-16
resources:
  key:
    type: OS::Nova::KeyPair
    properties:
      name: made
      save_private_key: true
      public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq
  group: {type: OS::Nova::ServerGroup, properties: {name: together, policies: [soft-affinity]}}
  default_group: {type: OS::Nova::ServerGroup}
outputs:
  key: {value: [get_attr: [key], get_attr: [key, show]]}
  group: {value: {get_attr: [group, show]}}
