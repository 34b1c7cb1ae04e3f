heat_template_version: 2021-04-16
parameters:
  policies: {type: comma_delimited_list}
resources:
  link: {type: OS::Nova::ServerGroup, properties: {policies: {get_param: policies}}}
outputs:
  OS::stack_id: {value: {get_resource: link}}
