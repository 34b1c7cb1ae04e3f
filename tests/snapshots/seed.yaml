# What the project of cases.yaml holds, beside two images `twin` and one, `empty`, without data.
heat_template_version: 2021-04-16
outputs:
  ports: {value: [get_resource: double, get_resource: spare, get_resource: tiny_port]}
resources:
  private: {type: OS::Neutron::Net, properties: {name: private}}
  private_subnet:
    type: OS::Neutron::Subnet
    properties:
      name: private-subnet
      network: {get_resource: private}
      cidr: 10.0.0.0/24
      allocation_pools: [{start: 10.0.0.100, end: 10.0.0.254}]
  router:
    type: OS::Neutron::Router
    properties: {name: router1, external_gateway_info: {network: public}}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: private_subnet}}
  bound:
    type: OS::Neutron::Port
    depends_on: private_subnet
    properties:
      name: bound
      network: {get_resource: private}
      mac_address: fa:16:3e:00:00:10
      fixed_ips: [{ip_address: 10.0.0.10}]
  floating:
    type: OS::Neutron::FloatingIP
    depends_on: interface
    properties: {floating_network: public, port_id: {get_resource: bound}}
  double:
    type: OS::Neutron::Port
    depends_on: private_subnet
    properties:
      name: double
      network: {get_resource: private}
      fixed_ips: [{ip_address: 10.0.0.11}, {ip_address: 10.0.0.12}]
  spare:
    type: OS::Neutron::Port
    depends_on: private_subnet
    properties: {name: spare, network: {get_resource: private}, fixed_ips: [{ip_address: 10.0.0.13}]}

  lonely: {type: OS::Neutron::Net, properties: {name: lonely}}
  lonely_subnet:
    type: OS::Neutron::Subnet
    properties: {name: lonely-subnet, network: {get_resource: lonely}, cidr: 10.1.0.0/24}
  tiny: {type: OS::Neutron::Net, properties: {name: tiny}}
  tiny_subnet:
    type: OS::Neutron::Subnet
    properties:
      name: tiny-subnet
      network: {get_resource: tiny}
      cidr: 10.2.0.0/24
      allocation_pools: [{start: 10.2.0.2, end: 10.2.0.4}]
  tiny_port:
    type: OS::Neutron::Port
    depends_on: tiny_subnet
    properties: {name: tiny-port, network: {get_resource: tiny}}
  open: {type: OS::Neutron::Net, properties: {name: open, port_security_enabled: false}}
  open_subnet:
    type: OS::Neutron::Subnet
    properties: {name: open-subnet, network: {get_resource: open}, cidr: 10.3.0.0/24, gateway_ip: ""}
  six: {type: OS::Neutron::Net, properties: {name: six}}
  six_subnet:
    type: OS::Neutron::Subnet
    properties:
      name: six-subnet
      network: {get_resource: six}
      cidr: fd00:6::/64
      ip_version: 6
      ipv6_address_mode: slaac
  bare: {type: OS::Neutron::Net, properties: {name: bare}}
  twin_1: {type: OS::Neutron::Net, properties: {name: twin}}
  twin_2: {type: OS::Neutron::Net, properties: {name: twin}}

  web: {type: OS::Neutron::SecurityGroup, properties: {name: web}}
  twin_group_1: {type: OS::Neutron::SecurityGroup, properties: {name: twin}}
  twin_group_2: {type: OS::Neutron::SecurityGroup, properties: {name: twin}}

  data: {type: OS::Cinder::Volume, properties: {name: data, size: 2}}
  attached: {type: OS::Cinder::Volume, properties: {name: attached, size: 1}}
  used:
    type: OS::Neutron::Port
    depends_on: private_subnet
    properties: {name: used, network: {get_resource: private}, fixed_ips: [{ip_address: 10.0.0.14}]}
  old:
    type: OS::Nova::Server
    properties: {name: old, image: cirros, flavor: m1.tiny, networks: [{port: {get_resource: used}}]}
  attachment:
    type: OS::Cinder::VolumeAttachment
    properties: {instance_uuid: {get_resource: old}, volume_id: {get_resource: attached}}
