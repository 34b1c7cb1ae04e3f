heat_template_version: 2021-04-16
resources:
  flavor:
    type: OS::Nova::Flavor
    properties:
      ram: 1
      vcpus: 1
      disk: 0
      flavorid: least 1.a_b
      name: least/é
