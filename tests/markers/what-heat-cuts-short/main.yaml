heat_template_version: 2021-04-16
parameters:
  word: {type: string, default: ''}
conditions:
  unused: {not: nowhere}  # warning: unknown-condition
resources:
  nobody:
    type: OS::Heat::ResourceGroup
    properties: {count: 0, resource_def: {type: OS::Heat::Value, properties: {value: 1}}}
outputs:
  junction: {value: {if: [{and: [false, {get_param: word}]}, a, b]}}
  filter: {value: {filter: [{str_split: [',', a, 5]}, []]}}  # warning: bad-argument
  attribute_of_nobody: {value: {get_attr: [nobody, resource.0.value]}}  # warning: empty-lookup
  id_of_nobody: {value: {get_attr: [nobody, resource.0]}}  # error: unknown-resource
