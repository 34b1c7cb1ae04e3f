updates:
  - name: a group grows
    properties: {group.count: 4}
  - name: a removal policy takes a member from the middle
    properties: {group.count: 3, group.removal_policies: [{resource_list: ["1"]}]}
  - name: a group's members change in place
    properties: {group.resource_def.properties.tags: [member]}
  - name: the removal policies are replaced, so the member comes back
    properties: {group.removal_policies: [{resource_list: ["0"]}], group.removal_policies_mode: update}
  - name: a chain grows
    properties: {chain.resources: [My::Link, OS::Nova::ServerGroup, My::Link]}
  - name: a chain's first link goes
    properties: {chain.resources: [OS::Nova::ServerGroup, My::Link]}
  - name: a chain's properties change
    properties: {chain.resource_properties: {policies: [affinity]}}
  - name: a group shrinks to nothing
    properties: {group.count: 0}
