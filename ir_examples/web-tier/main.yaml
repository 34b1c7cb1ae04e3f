heat_template_version: 2021-04-16
description: A network and a group of web servers, with a hidden parameter as the plan's one input.

parameters:
  servers: {type: number, default: 2}
  admin_password:
    type: string
    hidden: true
    constraints: [{length: {min: 8}}]

resources:
  net:
    type: OS::Neutron::Net

  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: net}
      cidr: 10.0.0.0/24

  web:
    type: OS::Heat::ResourceGroup
    depends_on: subnet
    properties:
      count: {get_param: servers}
      resource_def:
        type: server.yaml
        properties:
          name: web-%index%
          network: {get_resource: net}
          password: {get_param: admin_password}

outputs:
  addresses:
    value: {list_join: [', ', {get_attr: [web, address]}]}
