heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      tenant_id: {get_param: OS::project_id}
      shared: false
      value_specs: {provider:network_type: vlan, provider:physical_network: physnet1}
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network_id: {get_resource: net}
      cidr: 10.1.0.0/16
      tenant_id: {get_param: OS::project_id}
  router:
    type: OS::Neutron::Router
    properties:
      tenant_id: {get_param: OS::project_id}
      external_gateway_info:
        network: public
        enable_snat: false
        external_fixed_ips: [{subnet: public-subnet}]
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router_id: {get_resource: router}, subnet_id: {get_resource: subnet}}
outputs:
  gateway: {value: {get_attr: [router, external_gateway_info]}}
  stack: {value: [get_param: OS::stack_name, get_param: OS::stack_id, get_param: OS::project_id]}
