heat_template_version: 2021-04-16
description: Heat accepts this. Neutron refuses it, after the network and the subnet have been made.

resources:
  net:
    type: OS::Neutron::Net

  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: net}
      cidr: 10.0.0.0/24

  port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: subnet}
