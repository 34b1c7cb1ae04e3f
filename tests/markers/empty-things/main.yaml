heat_template_version: 2021-04-16
parameters:
  tags: {type: json, default: {}}
  keep: {type: boolean, default: false}
resources:
  empty: {type: empty.yaml}
  net:
    type: OS::Neutron::Net
    metadata: {get_param: [tags, web]}
    deletion_policy: {if: [{get_param: keep}, retain, null]}
  outside: {type: OS::Heat::None, external_id: net-1}
outputs:
  inner: {value: {get_attr: [empty, resource.port]}}  # warning: empty-lookup
  name: {value: {get_attr: [outside, name]}}
