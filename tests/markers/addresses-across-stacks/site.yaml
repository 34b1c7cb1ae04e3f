heat_template_version: 2021-04-16
parameters:
  cidr: {type: string}
resources:
  network: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: network}
      cidr: {get_param: cidr}
  spare_network: {type: OS::Neutron::Net}
  first_spare:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: spare_network}
      cidr: 10.9.1.0/24
  second_spare:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: spare_network}
      cidr: 10.9.2.0/24
outputs:
  network: {value: {get_resource: network}}
  subnet: {value: {get_resource: subnet}}
  spare_network: {value: {get_resource: spare_network}}
