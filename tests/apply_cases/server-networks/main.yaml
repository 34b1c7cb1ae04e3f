heat_template_version: 2021-04-16
resources:
  address: {type: OS::Neutron::FloatingIP, properties: {floating_network: public}}
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      key_name: demo-key
      security_groups: [web]
      user_data_format: RAW
      networks:
        - subnet: private-subnet
          floating_ip: {get_resource: address}
          port_extra_properties: {allowed_address_pairs: [{ip_address: 10.0.201.1}]}
  plain:
    type: OS::Nova::Server
    properties:
      name: plain
      image: cirros
      flavor: "1"
      networks: [{network: private, fixed_ip: 10.0.200.7, tag: first}]
outputs:
  networks: {value: {get_attr: [plain, networks]}}
