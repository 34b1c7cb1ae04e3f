# The stack `web`, which was running when the snapshots beside this file were taken.
heat_template_version: wallaby
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.5.0.0/24}
  router:
    type: OS::Neutron::Router
    properties: {external_gateway_info: {network: public}}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      fixed_ips: [{ip_address: 10.0.0.50}]
      security_groups: [default]
  address:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: public}
  placement:
    type: OS::Nova::ServerGroup
    properties: {policies: [soft-affinity]}
  server:
    type: OS::Nova::Server
    properties:
      image: fedora
      flavor: m1.small
      availability_zone: nova
      networks: [{port: {get_resource: port}}, {subnet: {get_resource: subnet}}]
      scheduler_hints: {group: {get_resource: placement}}
  disks:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def: {type: OS::Cinder::Volume, properties: {size: 1, volume_type: multiattach}}
outputs:
  address: {value: {get_attr: [address, floating_ip_address]}}
