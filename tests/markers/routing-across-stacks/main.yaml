heat_template_version: 2021-04-16
parameters:
  is_routed: {type: boolean}
  port_number: {type: number}
conditions:
  routed: {get_param: is_routed}
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info: {network: public}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}

  # One message for all the members of a group.
  hasty:  # warning: floating-ip-races-router
    type: OS::Heat::ResourceGroup
    depends_on: subnet
    properties:
      count: 3
      resource_def:
        type: node.yaml
        properties: {network: {get_resource: net}}
  patient:
    type: OS::Heat::ResourceGroup
    depends_on: interface
    properties:
      count: 3
      resource_def:
        type: node.yaml
        properties: {network: {get_resource: net}}
  hastier:  # warning: port-races-subnet  # warning: floating-ip-races-router
    type: node.yaml
    properties: {network: {get_resource: net}}

  # Heat adds no edge for a port without `fixed_ips`, but any chain of written ones will do.
  port:
    type: OS::Neutron::Port
    properties: {network: {get_resource: net}}
  ready:
    type: OS::Heat::Value
    properties: {value: {get_resource: interface}}
  address:
    type: OS::Neutron::FloatingIP
    depends_on: ready
    properties: {floating_network: public, port_id: {get_resource: port}}

  # This subnet has a router only under a condition.
  back_net:
    type: OS::Neutron::Net
  back_subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: back_net}, cidr: 10.0.1.0/24}
  back_interface:
    type: OS::Neutron::RouterInterface
    condition: routed
    properties: {router: {get_resource: router}, subnet: {get_resource: back_subnet}}
  back_port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: back_net}
      fixed_ips: [{subnet: {get_resource: back_subnet}}]
  back_address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id: {get_resource: back_port}  # warning: floating-ip-unreachable

  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: 22, port_range_max: 22}
        - {protocol: udp, port_range_min: {get_param: port_number}}  # error: security-rule-half-range
        # This may be the whole range, which needs no protocol.
        - {port_range_min: 1, port_range_max: {get_param: port_number}}
        - {remote_mode: remote_group_id, remote_ip_prefix: 10.0.0.0/8}  # warning: security-rule-remote-prefix-dropped
  openings:
    type: opening.yaml
    properties: {group: {get_resource: group}}
