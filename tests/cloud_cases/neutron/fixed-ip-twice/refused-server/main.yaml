heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
  port:  # warning: unused-port
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      fixed_ips:
        - ip_address: 10.5.0.5
  server:
    type: OS::Nova::Server
    depends_on: port
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - subnet:
            get_resource: subnet
          fixed_ip: 10.5.0.5  # error: fixed-ip-twice
