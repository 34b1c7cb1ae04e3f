heat_template_version: 2021-04-16
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
  association:
    type: AWS::EC2::SubnetRouteTableAssociation
    properties: {RouteTableId: existing, SubnetId: {get_resource: subnet}}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_resource: net}, fixed_ips: [{subnet: {get_resource: subnet}}]}
  address:
    type: OS::Neutron::FloatingIP
    depends_on: association
    properties: {floating_network: public, port_id: {get_resource: port}}
