heat_template_version: 2021-04-16

parameters:
  pool: {type: string}

resources:
  port:
    type: OS::Neutron::Port
    properties: {network: private}
  member:
    type: OS::Octavia::PoolMember
    properties:
      pool: {get_param: pool}
      address: {get_attr: [port, fixed_ips, 0, ip_address]}
      protocol_port: 80
