heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - port:
            get_resource: port  # error: server-network-without-subnet
