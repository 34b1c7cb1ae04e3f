heat_template_version: 2021-04-16

parameters:
  flavor: {type: string, default: m1.tiny}

resources:
  net:
    type: OS::Neutron::Net

  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: net}
      cidr: 10.1.0.0/24

  port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: net}
      fixed_ips:
        - subnet: {get_resource: subnet}
          ip_address: 10.0.0.10

  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: {get_param: flavor}
      networks:
        - port: {get_resource: port}

outputs:
  address:
    value: {get_attr: [port, fixed_ips, 0, ip_address]}
