heat_template_version: 2021-04-16
parameters:
  cidr: {type: string}
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: {get_param: cidr}}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_resource: net}, fixed_ips: [{subnet: {get_resource: subnet}}]}
outputs:
  network: {value: {get_resource: net}}
  OS::stack_id: {value: {get_resource: subnet}}
