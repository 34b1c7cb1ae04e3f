heat_template_version: 2021-04-16
resources:
  first:
    type: OS::Nova::Flavor
    properties:
      ram: 64
      vcpus: 1
      disk: 1
      name: flavor-once-a
  second:
    type: OS::Nova::Flavor
    properties:
      ram: 64
      vcpus: 1
      disk: 1
      name: flavor-once-b
