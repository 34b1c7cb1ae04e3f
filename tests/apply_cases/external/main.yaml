heat_template_version: 2021-04-16
resources:
  group: {type: OS::Neutron::SecurityGroup, external_id: $security_group}
  theirs: {type: OS::Neutron::Net, external_id: $network}
  rule:
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_resource: group}, protocol: icmp}
outputs:
  group: {value: {get_resource: group}}
