heat_template_version: 2021-04-16
parameters:
  more: {type: boolean, default: false}
conditions:
  has_extra: {get_param: more}
resources:
  theirs: {type: OS::Neutron::Net, external_id: $network}
  port: {type: OS::Neutron::Port, properties: {name: mine, network: {get_resource: theirs}}}
  kept: {type: OS::Neutron::Net, deletion_policy: Retain, properties: {name: kept}}
  dropped: {type: OS::Nova::ServerGroup, deletion_policy: retain, properties: {name: dropped}}
  replaced: {type: OS::Nova::ServerGroup, deletion_policy: Retain, properties: {name: first}}
  freed: {type: OS::Nova::ServerGroup, deletion_policy: Retain, properties: {name: freed}}
  extra: {type: OS::Nova::ServerGroup, condition: has_extra}
outputs:
  theirs: {value: [get_resource: theirs, get_attr: [theirs, name]]}
  extra: {condition: has_extra, value: {get_resource: extra}}
