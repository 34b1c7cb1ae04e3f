heat_template_version: 2021-04-16
parameters:
  data: {type: json, default: {inner: {get_param: gone}}}
resources:
  group:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def:
        type: OS::Heat::Value
        properties: {value: {get_param: data}}  # error: unknown-parameter
