heat_template_version: 2021-04-16
parameters:
  size: {type: number}
  banner: {type: string, default: hello}
  network: {type: string, default: inside}
  password: {type: string, hidden: true, default: example-only}
resources:
  disk:
    type: Site::Disk
    properties: {size: {get_param: size}}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_param: network}}
  script:
    type: OS::Heat::SoftwareConfig
    properties:
      config:
        list_join: [" ", [{get_file: "https://example.org/heat/setup.sh"}, {get_param: password}]]
outputs:
  banner: {value: {get_param: banner}}
  address: {value: {get_attr: [port, fixed_ips, 0, ip_address]}}
