heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      index_var: "%n%"
      resource_def:
        type: OS::Neutron::Net
        properties: {name: net-%n%}
  chain:
    type: OS::Heat::ResourceChain
    properties:
      resources: [My::Link, OS::Nova::ServerGroup]
      resource_properties: {policies: [soft-affinity]}
outputs:
  refs: {value: {get_attr: [group, refs]}}
  refs_map: {value: {get_attr: [group, refs_map]}}
  names: {value: [get_attr: [group, name], get_attr: [group, attributes, name]]}
  removed: {value: {get_attr: [group, removed_rsrc_list]}}
  chain: {value: {get_attr: [chain, refs]}}
