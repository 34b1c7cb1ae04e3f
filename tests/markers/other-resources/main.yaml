heat_template_version: 2021-04-16
resources:
  server: {type: OS::Nova::Server, properties: {image: debian, flavor: small, networks: [{network: private}]}}
  config:
    type: OS::Heat::StructuredConfig
    properties:
      config: {port: {get_input: port}}
      outputs: [{name: result}]
  deploy:
    type: OS::Heat::StructuredDeployment
    properties:
      server: {get_resource: server}  # error: resource-rule
      config: {get_resource: config}
      input_values_validate: STRICT  # error: resource-rule
  policy:
    type: OS::Heat::AccessPolicy
    properties:
      AllowedResources: [server, sever]  # error: unknown-resource
outputs:
  declared: {value: {get_attr: [deploy, result]}}
  undeclared: {value: {get_attr: [deploy, reslt]}}  # warning: unknown-attribute
