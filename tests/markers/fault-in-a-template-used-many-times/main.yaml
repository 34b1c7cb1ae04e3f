heat_template_version: 2021-04-16
resources:
  one: {type: child.yaml}
  many:
    type: OS::Heat::ResourceGroup
    properties: {count: 3, resource_def: {type: child.yaml}}
