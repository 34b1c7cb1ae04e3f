# state-1.db is what applying this left, and state-1.json is what `heatc show` then printed.
heat_template_version: wallaby
parameters:
  key: {type: string, hidden: true}
resources:
  net:
    type: OS::Neutron::Net
    properties: {name: shop}
  ports:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: OS::Neutron::Port
        properties: {network: {get_resource: net}}
  suffix:
    type: OS::Heat::RandomString
    properties: {salt: {get_param: key}}
outputs:
  ports: {value: {get_attr: [ports, refs]}}
