heat_template_version: 2021-04-16
resources:
  flavor:
    type: OS::Nova::Flavor
    properties:
      ram: 0  # error: flavor-value-invalid
      vcpus: 1
      disk: 1
