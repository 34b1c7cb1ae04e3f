heat_template_version: 2021-04-16
parameters:
  group: {type: string}
resources:
  ssh:  # error: security-rule-duplicate
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_param: group}, port_range_min: 22, port_range_max: 22}
  web:
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_param: group}, port_range_min: 80, port_range_max: 80}
