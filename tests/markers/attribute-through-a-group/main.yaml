heat_template_version: 2021-04-16
resources:
  port: {type: OS::Neutron::Port, properties: {network: private}}
  disks:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def:
        type: OS::Cinder::Volume
        properties:
          size: 1
          name: {get_attr: [port, fixed_ips]}  # error: type-mismatch
