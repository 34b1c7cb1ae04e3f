heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - network:
            get_resource: net  # error: server-network-without-subnet
