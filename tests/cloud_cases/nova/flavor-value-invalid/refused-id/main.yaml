heat_template_version: 2021-04-16
resources:
  flavor:
    type: OS::Nova::Flavor
    properties:
      ram: 64
      vcpus: 1
      disk: 1
      flavorid: a/b  # error: flavor-value-invalid
