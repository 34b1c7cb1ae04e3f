# The router is in a remote stack, so its absence from this one means nothing.
heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
  uplink:
    type: OS::Heat::Stack
    properties:
      template: {get_file: uplink.yaml}
      parameters: {subnet: {get_resource: subnet}}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_resource: net}}
  address:
    type: OS::Neutron::FloatingIP
    depends_on: uplink
    properties: {floating_network: public, port_id: {get_resource: port}}
