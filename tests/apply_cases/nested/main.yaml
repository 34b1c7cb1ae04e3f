heat_template_version: 2021-04-16
resources:
  site: {type: site.yaml, properties: {cidr: 10.1.0.0/16}}
  reader:
    type: OS::Neutron::Net
    properties: {tags: [get_resource: site, get_attr: [site, network]]}
outputs:
  site: {value: [get_resource: site, get_attr: [site, network], get_attr: [site, resource.net, name]]}
  address: {value: {get_attr: [site, resource.port, fixed_ips]}}
