heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      port_security_enabled: false
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.9.0.0/24
  group:
    type: OS::Neutron::SecurityGroup
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - network:
            get_resource: net
      security_groups:  # error: server-groups-without-port-security
        - get_resource: group
